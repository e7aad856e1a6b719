import { z } from 'zod';
import { oneLine } from '../protocol/inputs.ts';
import { WIDGET_LANGUAGES } from '../protocol/widget.ts';

/** A value, or a table of values by language. A zod union would only report that neither form fits. */
function translated<Value>(value: z.ZodType<Value>) {
  const byLanguage = z.partialRecord(z.enum(WIDGET_LANGUAGES), value);
  return z.unknown().transform((given, context) => {
    const isTable = typeof given === 'object' && given !== null && !Array.isArray(given);
    const parsed = (isTable ? byLanguage : value).safeParse(given);
    for (const { path, message } of parsed.error?.issues ?? [])
      context.addIssue({ code: 'custom', path, message });
    return parsed.data;
  });
}

const COLOR_HINT = 'expected a colour such as "#0f766e", in quotes, since # starts a comment in YAML';

const choice = <const Word extends string>(...words: [Word, ...Word[]]) =>
  z.string().trim().toLowerCase().pipe(z.enum(words));

export const widgetShape = {
  color: z
    .string(COLOR_HINT)
    .trim()
    .regex(/^#?([\da-f]{3}){1,2}$/i, 'expected a colour such as "#0f766e"')
    .transform((hex) => hex.replace(/^#?/, '#'))
    .optional(),
  position: choice('right', 'left').optional(),
  theme: choice('auto', 'light', 'dark').optional(),
  title: translated(oneLine(60)).optional(),
  greeting: translated(z.string().trim().min(1).max(500)).optional(),
  suggestions: translated(z.array(oneLine(120)).max(6)).optional(),
  locale: z
    .string()
    .transform((tag) => tag.trim().replaceAll('_', '-'))
    .pipe(
      z
        .string()
        .refine(
          (tag) =>
            /^[a-z]{2}(-[a-z\d]{2,8})*$/i.test(tag) &&
            WIDGET_LANGUAGES.some((one) => one.startsWith(tag.slice(0, 2).toLowerCase())),
          `expected one of ${WIDGET_LANGUAGES.join(', ')}, or a tag such as en-GB`,
        ),
    )
    .optional(),
  files: z.boolean().default(true),
  filesMaxMb: z.int().positive().default(2_000),
};
