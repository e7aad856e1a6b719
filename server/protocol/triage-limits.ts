/** The values and limits of tags, priority and bulk actions. They are apart from the schemas so that the console can load them. */
import { foldProse } from '../../tools/unicode.ts';

/** A tag as it is stored, so that case, width and spacing do not make two. */
export const foldTag = (text: string) => foldProse(text.toWellFormed()).trim();

/** From the front of the queue to its back. */
export const PRIORITIES = ['urgent', 'high', 'normal', 'low'] as const;

export const MAX_TAG_LENGTH = 40;

/** The most tags on one conversation. */
export const MAX_TAGS = 20;

/** The most conversations in one bulk action. */
export const MAX_BULK = 100;

export const MAX_VIEW_NAME_LENGTH = 60;
