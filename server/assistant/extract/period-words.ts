import { z } from 'zod';

/** The `periods` section of a language file. */
export const periodWordsSchema = z.looseObject({}).prefault({});

export type PeriodWords = z.output<typeof periodWordsSchema>;
