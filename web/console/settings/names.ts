/** What the settings and their values are called on the screen. */
import { inWords } from '../format/names.ts';
import { span } from '../format/time.ts';

export const CHANGE_NAMES = {
  cancel_order: 'Cancel an order',
  change_address: 'Change the address',
  swap_items: 'Swap items before shipping',
  return_items: 'Return items',
  exchange_items: 'Exchange items',
};

const NAMES: Record<string, string> = {
  'shop.name': 'Shop name',
  'shop.language': 'Main language',
  'shop.languages': 'Languages that the bot speaks',
  'shop.tone': 'Tone',
  'shop.instructions': 'Instructions for the model',
  replies: "The bot's replies",
  'widget.color': 'Colour',
  'widget.position': 'Position',
  'widget.theme': 'Theme',
  'widget.title': 'Title',
  'widget.greeting': 'Greeting',
  'widget.suggestions': 'Suggested questions',
  'widget.locale': "The widget's language",
  'widget.files': 'Customers may attach files',
  'desk.hours': 'Opening hours',
  'desk.closedOn': 'Closed days',
  'desk.timeZone': 'Time zone',
  'desk.replyWithinMs': 'Reply target',
  'desk.answerWithinMs': 'Tell a waiting customer of a delay after',
  'desk.autoAssign': 'Assign the queue automatically',
  'desk.maxPerPerson': 'Most conversations assigned to one person',
  'changes.readOnly': 'Staff make every change by hand',
  'changes.approvalAbove': 'Staff approve amounts above',
  'changes.expireAfterMs': 'A customer must confirm within',
};

const RULE_NAMES: Record<string, string> = {
  enabled: 'Customers may ask for this',
  statuses: 'While the order is',
  reasons: 'Accepted reasons',
  isFinal: 'A swap is the last change to an order',
  withinDays: 'Days after delivery',
};

const tags = new Intl.DisplayNames('en', { type: 'language' });

export const languageName = (tag: string) => tags.of(tag) ?? tag;

/** A setting's label, within the card that it stands in. */
export const labelOf = (key: string) => NAMES[key] ?? RULE_NAMES[key.split('.')[2] ?? ''] ?? key;

/** A setting's name where nothing around it says what it belongs to. */
export function fullNameOf(key: string): string {
  const [section, group = '', ...rest] = key.split('.');
  if (section === 'sentences') return `Sentence ${rest.join('.')} (${group})`;
  const kind = Object.entries(CHANGE_NAMES).find(([name]) => name === group);
  return kind ? `${kind[1]}: ${labelOf(key).toLowerCase()}` : labelOf(key);
}

export function describeValue(key: string, value: unknown): string {
  if (value == null) return key.startsWith('sentences.') ? 'the built-in text' : 'not set';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (typeof value === 'number' && key.endsWith('Ms')) return span(value);
  if (Array.isArray(value))
    return (key.endsWith('.statuses') ? value.map(inWords) : value).join(', ') || 'none';
  if (typeof value !== 'object') return String(value);
  return Object.entries(value)
    .map(([name, inner]) => `${name}: ${describeValue(key, inner)}`)
    .join('; ');
}
