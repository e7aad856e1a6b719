import { type DestinationStream, type Logger, pino } from 'pino';
import { causeOf } from '../../fallbacks/cause.ts';

const HIDDEN = '[hidden]';

const PRIVATE_FIELD =
  /^(text|body|payload|headers|cookie|authorization|identity|customer)$|(email|password|secret|token|apiKey)$/i;

const PRIVATE_TEXT: [pattern: RegExp, replacement: string][] = [
  // Errors quote the data that they failed on. A quotation may nest or be cut short, so its end cannot be told.
  [/["“].*/s, HIDDEN],
  // An address keeps its host. A path or a query may hold a key, but a stack's file paths hold none.
  [/(?<!file)(:\/\/)(?:[^\s/?#]*@)?([\w.-]*(?::\d+)?)\S*/g, '$1$2'],
  [/[^\s<>()/:=@]{1,64}(?:@|%40)[\p{L}\p{N}.-]+\.\p{L}{2,}/gu, HIDDEN],
  [/\b(?:Bearer +|eyJ|sk-|whsec_|shpat_)\S+/g, HIDDEN],
];

function withoutPrivate(field: string, value: unknown): unknown {
  if (PRIVATE_FIELD.test(field)) return HIDDEN;
  if (typeof value !== 'string') return value;
  return PRIVATE_TEXT.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), value);
}

/** Serialises an error. pino's serialiser copies every property, and clients put requests and settings on errors. */
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { type: typeof error };

  const frames = error.stack?.replace(error.message, '').match(/(?<=^ {4}at ).*/gm);
  return { type: error.constructor.name, cause: causeOf(error), stack: frames };
}

/** A line of the log as a person reads it: its level, its message, and then its fields. */
function inWords({ level, time, msg = '', ...fields }: Record<string, unknown>): string {
  const details = Object.entries(fields).map(
    ([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  const line = `${time} ${level}: ${msg}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
  // A terminal would act on control characters.
  return line.replace(/\p{Cc}/gu, ' ');
}

/**
 * Creates the log, on standard error, which leaves standard output to a command's result. It is JSON, except in a terminal.
 * Each finished line is filtered for private data, so no call, child logger or message can bypass the filter.
 */
export function createLog(
  level: string,
  destination: DestinationStream & { isTTY?: boolean } = process.stderr,
): Logger {
  const format = destination.isTTY ? inWords : JSON.stringify;
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
      hooks: { streamWrite: (line) => `${format(JSON.parse(line, withoutPrivate))}\n` },
    },
    destination,
  );
}
