import { z } from 'zod';

/** The `router` section of a language file. */
export const vocabularySchema = z
  .object({ examples: z.record(z.string(), z.array(z.string())).default({}) })
  .prefault({});

export type Vocabulary = z.output<typeof vocabularySchema>;
