import { createHash } from 'node:crypto';

/** An id in the form of a UUID that is the same for the same parts, so that a retry on any node finds what it made. */
export const derivedId = (...parts: string[]) =>
  createHash('sha256')
    .update(JSON.stringify(parts))
    .digest('hex')
    .replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
