import { describe, inject } from 'vitest';

/** The path of `mongod`, `valkey`, `dovecot` or `chromium`; empty on a machine that cannot have it. */
export const program = (name) => inject(name);

/** A `describe` that runs only where these programs are: `needs('mongod')('title', () => {})`. */
export const needs = (...names) => describe.runIf(names.every(program));
