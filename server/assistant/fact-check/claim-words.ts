import { z } from 'zod';

/** The `claims` section of a language file. The English file explains each list. */
export const claimWordsSchema = z.strictObject({ actions: z.array(z.string()).default([]) }).prefault({});

export type ClaimWords = z.output<typeof claimWordsSchema>;
