/** The types of webhook. Outside programs rely on them. */
export const EVENT_TYPES = [
  'conversation.handed_off',
  'conversation.resolved',
  'change.awaiting_approval',
  'change.with_staff',
  'change.queued',
  'change.done',
  'change.rejected',
  'source.down',
  'source.up',
] as const;
