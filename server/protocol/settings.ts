/** The settings that admins edit in the console. A key is a setting's path in holdline.yaml, joined with dots. */
import { z } from 'zod';
import { CHANGE_KINDS } from '../../tools/orders/order.ts';
import { instant } from './message.ts';

/** Every key but those of sentences. None holds a secret, and none is expanded from the environment. */
export const SETTING_KEYS = [
  ...['name', 'language', 'languages', 'tone', 'instructions'].map((name) => `shop.${name}`),
  'replies',
  ...['color', 'position', 'theme', 'title', 'greeting', 'suggestions', 'locale', 'files'].map(
    (name) => `widget.${name}`,
  ),
  ...['hours', 'closedOn', 'timeZone', 'replyWithinMs', 'answerWithinMs', 'autoAssign', 'maxPerPerson'].map(
    (name) => `desk.${name}`,
  ),
  ...['readOnly', 'approvalAbove', 'expireAfterMs'].map((name) => `changes.${name}`),
  ...CHANGE_KINDS.flatMap((kind) => [`changes.${kind}.enabled`, `changes.${kind}.statuses`]),
  'changes.cancel_order.reasons',
  'changes.swap_items.isFinal',
  'changes.return_items.withinDays',
  'changes.exchange_items.withinDays',
];

const SENTENCE_KEY = /^sentences(\.[a-z][\w-]{0,60}){2,4}$/i;

export const isSettingKey = (key: string) => SETTING_KEYS.includes(key) || SENTENCE_KEY.test(key);

const MAX_KEYS = 500;

const value = z.unknown().describe('As in holdline.yaml. Null means that it is not set.');
const values = z.record(z.string(), value);
const problem = z.object({ key: z.string(), message: z.string() });

export const settingsDraft = z.object({
  set: values
    .refine((given) => Object.keys(given).length <= MAX_KEYS, `expected at most ${MAX_KEYS} settings`)
    .default({})
    .describe('New values by key, such as `widget.color` or `sentences.en.greeting`.'),
  reset: z.array(z.string()).max(MAX_KEYS).default([]).describe("The keys that go back to the file's value."),
});

export const problemsSchema = z.object({ problems: z.array(problem) });

export const settingsSchema = z.object({
  version: z.string().describe('Changes with every save.'),
  values: values.describe('What is in force, by key.'),
  file: values.describe("What the file and the defaults say, by key. This is the answering node's file."),
  edited: z.array(z.string()).describe('The keys whose value was saved in the console, and is in force.'),
  setAside: z
    .array(problem)
    .describe('Saved values that are not in force, since they no longer fit the file.'),
  languages: z.array(z.string()).describe('The tag of every language pack.'),
});

const revisionSchema = z.object({
  id: z.string(),
  at: instant,
  by: z.string().nullable().describe("The admin's name; null for the API key."),
  changes: z.array(
    z.object({
      key: z.string(),
      before: value,
      after: value,
      wasEdited: z.boolean().describe('False if `before` came from the file.'),
      isEdited: z.boolean().describe('False if `after` comes from the file.'),
    }),
  ),
});

export const listedRevisionSchema = revisionSchema.extend({
  canUndo: z.boolean().describe('False once it has been undone, or one of its settings has changed again.'),
});

export const checklistSchema = z.object({
  steps: z.array(
    z.object({
      name: z.enum([
        'name',
        'orders',
        'articles',
        'origin',
        'widget',
        'hosting',
        'hours',
        'staff',
        'mail',
        'model',
      ]),
      isDone: z.boolean(),
      isOptional: z.boolean(),
      detail: z.string().describe('What was found and, unless it is done, what to do next.'),
    }),
  ),
});

export type SettingValues = z.output<typeof values>;
export type SettingProblem = z.output<typeof problem>;
export type SettingsDraft = z.output<typeof settingsDraft>;
export type SettingsView = z.output<typeof settingsSchema>;
export type Revision = z.output<typeof revisionSchema>;
export type ListedRevision = z.output<typeof listedRevisionSchema>;
export type ChecklistStep = z.output<typeof checklistSchema>['steps'][number];
