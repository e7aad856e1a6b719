/** Tags and priority, by which staff sort conversations. */
import { z } from 'zod';
import { foldTag, MAX_TAG_LENGTH, MAX_TAGS, PRIORITIES } from './triage-limits.ts';

export const prioritySchema = z.enum(PRIORITIES);

export const tagSchema = z
  .string()
  .max(10 * MAX_TAG_LENGTH, { error: `a tag may have at most ${MAX_TAG_LENGTH} characters`, abort: true })
  .overwrite(foldTag)
  .min(1, 'a tag cannot be empty')
  .refine((tag) => [...tag].length <= MAX_TAG_LENGTH, `a tag may have at most ${MAX_TAG_LENGTH} characters`)
  .regex(/^\P{Cc}*$/u, 'a tag cannot hold control characters')
  .describe(`Up to ${MAX_TAG_LENGTH} characters. It is kept in lower case, with single spaces.`);

export const tagsSchema = z.array(tagSchema).max(MAX_TAGS, `at most ${MAX_TAGS} tags`);

export const tagChangeSchema = z
  .strictObject({ add: tagsSchema.default([]), remove: tagsSchema.default([]) })
  .refine(
    ({ add, remove }) => !add.some((tag) => remove.includes(tag)),
    'a tag cannot be both added and removed',
  );

export type Priority = z.output<typeof prioritySchema>;
export type TagChange = Partial<z.output<typeof tagChangeSchema>>;
