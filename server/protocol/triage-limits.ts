/** The values and limits of tags, priority and bulk actions. They are apart from the schemas so that the console can load them. */

/** From the front of the queue to its back. */
export const PRIORITIES = ['urgent', 'high', 'normal', 'low'] as const;

export const MAX_TAG_LENGTH = 40;

/** The most tags on one conversation. */
export const MAX_TAGS = 20;

/** The most conversations in one bulk action. */
export const MAX_BULK = 100;

export const MAX_VIEW_NAME_LENGTH = 60;
