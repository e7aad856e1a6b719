import { z } from 'zod';
import { valueAt } from '../../../fallbacks/paths.ts';
import { inLanguage } from '../../../tools/custom/custom.ts';
import { labelledLines, labelOf } from '../../../tools/custom/labelled.ts';
import { fillText, placeholdersIn } from '../../../tools/template.ts';
import { optional, type ToolResult } from '../../../tools/tool.ts';
import { nfkc } from '../../../tools/unicode.ts';
import type { Voice } from '../../language/packs/voice.ts';
import { unfounded } from './evidence.ts';
import { few, pointer } from './fields.ts';
import { definePart, type Speaking } from './part.ts';

const MAX_LINES = 30;
const MAX_LENGTH = 3_000;

type Data = NonNullable<ToolResult['data']>;

/** The fields whose values are words. Anywhere else, `FREE_SHIP` may be a code that has to be typed as it is. */
const STATUS_FIELD = /(status|state|stage|phase|tier|level|type|reason)$/i;

/** A value as a customer reads it: a status such as `OUT_FOR_DELIVERY` in words, and a time in their own zone. */
function readable(value: unknown, name: string, voice: Voice): string {
  if (typeof value === 'boolean') return voice.say(value ? 'valueYes' : 'valueNo');
  const text = String(value);
  if (z.iso.date().safeParse(text).success) return voice.day(text, 'UTC') ?? text;
  if (z.iso.datetime({ offset: true }).safeParse(text).success) return voice.moment(Date.parse(text));
  return STATUS_FIELD.test(name) && /^[a-z]+(_[a-z]+)+$/i.test(text) ? labelOf(text) : text;
}

/** The tool's own sentence; undefined if it has none, or the result lacks a value that it needs. */
function templated({ says, value }: Data, voice: Voice): string | undefined {
  const template = says && inLanguage(says, voice.language.tag);
  if (!template) return undefined;

  const isPlain = (found: unknown) => found != null && typeof found !== 'object';
  const places = placeholdersIn(template);
  if (!places.every((place) => isPlain(valueAt({ data: value }, place)))) return undefined;
  return fillText(template, { data: value }, (found, place) => readable(found, place, voice));
}

/** A path as a label. It keeps every step, since "Status" alone could be taken for that of something else. */
const nameOf = (path: string) =>
  path
    .replace(/^data\./, '')
    .split('.')
    .map((step) => (/^\d{1,3}$/.test(step) ? `#${Number(step) + 1}` : step))
    .join(' ');

function labelled({ tool, value }: Data, paths: string[], voice: Voice): string {
  const chosen = paths.map((path) => {
    const found = valueAt(value, path) ?? valueAt({ data: value }, path);
    return found == null ? unfounded(`The result of ${tool} has no "${path}".`) : { path, found };
  });
  const format = (one: unknown, name: string) => readable(one, name, voice);
  const lines =
    chosen.length > 0
      ? chosen.flatMap(({ path, found }) => labelledLines({ [nameOf(path)]: found }, format))
      : labelledLines(value, format);

  const shown = lines.slice(0, MAX_LINES).map((line) => line.slice(0, MAX_LENGTH).toWellFormed());
  const more = lines.length > MAX_LINES ? [voice.say('moreItems', { count: lines.length - MAX_LINES })] : [];
  if (shown.length === 0) return voice.say('noData');
  return typeof value === 'string'
    ? shown.join('\n')
    : voice.bullets(voice.say('dataFound'), [...shown, ...more]);
}

/** A system may repeat what it was sent, which would carry a model's own words to the customer. */
function refuseEchoes(text: string, data: Data, { turn, evidence }: Speaking): void {
  const fold = (words: string) => words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const holds = ({ orders, products, data: other }: ToolResult, argument: string) => {
    const mayEcho = other?.freeTexts.some((sent) => fold(sent).includes(fold(argument)));
    return JSON.stringify([orders, products, !mayEcho && other?.value]).includes(argument);
  };
  const isKnown = (argument: string) =>
    turn.ownWords.find(argument)?.toLowerCase() === nfkc(argument).toLowerCase() ||
    evidence.results.some((result) => holds(result, argument));
  const isRepeated = (argument: string) =>
    fold(argument) ? fold(text).includes(fold(argument)) : text.includes(argument);

  const echo = data.freeTexts.find((argument) => isRepeated(argument) && !isKnown(argument));
  if (echo)
    unfounded(
      `That would repeat your argument "${echo}", which the customer did not type. Choose other fields, or use their words.`,
    );
}

export const dataPart = definePart({
  schema: z
    .object({
      type: z.literal('data'),
      tool: pointer,
      fields: optional(few(pointer)).describe(
        'Paths inside its data, such as "parcels.0.status"; leave out for all',
      ),
    })
    .describe("What one of the shop's own tools returned, or that it found nothing."),

  say({ tool, fields = [] }, speaking) {
    const { evidence, voice } = speaking;
    const all = evidence.results.filter(({ data }) => data?.tool === tool);
    if (all.length === 0) unfounded(`${tool} gave no data in this turn.`);

    return all.map((result) => {
      const data = evidence.find((one) => one === result && one.data);
      if (data?.value === undefined) return { text: voice.say('noData'), needsPerson: true };

      const own = templated(data, voice);
      const text = own ?? labelled(data, fields, voice);
      refuseEchoes(text, data, speaking);
      return { text, isBlock: !own };
    });
  },
});
