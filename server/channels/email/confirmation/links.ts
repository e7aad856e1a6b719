/** The links by which a change is confirmed. A link is derived from its change and a secret, so none is stored. */
import { createHmac, timingSafeEqual } from 'node:crypto';
import { MASK } from '../../../protocol/secrets.ts';

export const CONFIRM_PATH = '/confirm';

const TOKEN = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}_[\da-f]{32}/g;

export function tokenOf(actionId: string, secret: string): string {
  return `${actionId}_${createHmac('sha256', secret).update(`confirm:${actionId}`).digest('hex').slice(0, 32)}`;
}

/** The token is in the query, since the log names a request's path. */
export const linkOf = (publicUrl: string, token: string) =>
  `${publicUrl.replace(/\/+$/, '')}${CONFIRM_PATH}?t=${token}`;

/** The id of the action that a token opens; undefined if it is not one of ours. */
export function actionIdOf(token: string, secret: string): string | undefined {
  const [actionId = ''] = token.split('_');
  const [given, expected] = [Buffer.from(token), Buffer.from(tokenOf(actionId, secret))];
  return given.length === expected.length && timingSafeEqual(given, expected) ? actionId : undefined;
}

/** Hides the tokens in a text that quotes a letter, so that nobody who reads it can confirm for the customer. */
export const withoutLinks = (text: string) => text.replace(TOKEN, MASK);
