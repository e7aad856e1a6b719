/**
 * Loads the large client packages on first use, so that a shop or a command that needs none does not wait for them.
 * They are required, not imported, because settings are checked and clients are built synchronously.
 */
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

export const mongoose = (): typeof import('mongoose') => require('mongoose');
export const ioredis = (): typeof import('ioredis') => require('ioredis');
export const nodemailer = (): typeof import('nodemailer') => require('nodemailer');
export const imapflow = (): typeof import('imapflow') => require('imapflow');
export const openai = (): typeof import('openai') => require('openai');
export const htmlToText = (): typeof import('html-to-text') => require('html-to-text');
export const jschardet = (): typeof import('jschardet') => require('jschardet');
export const encodings = (): typeof import('@exodus/bytes/encoding.js') =>
  require('@exodus/bytes/encoding.js');
