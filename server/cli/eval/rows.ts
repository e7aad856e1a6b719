import { z } from 'zod';
import { causeOf } from '../../../fallbacks/cause.ts';
import { problemsOf } from '../../../tools/problems.ts';
import { readText } from '../../settings/text-file.ts';

/** The rows of a JSON Lines file. A score must not rest on part of a file, so one bad row refuses it all. */
export function readRows<Row>(file: string, schema: z.ZodType<Row>, example: Row): Row[] {
  const advice = `Each line should be like ${JSON.stringify(example)}.`;

  const rows = readText(file)
    .split('\n')
    .flatMap((line, index) => {
      try {
        return line.trim() === '' ? [] : [schema.parse(JSON.parse(line))];
      } catch (error) {
        const cause = error instanceof z.ZodError ? problemsOf(error) : causeOf(error);
        throw new Error(`${file}, line ${index + 1}: ${cause}. ${advice}`);
      }
    });

  if (rows.length === 0) throw new Error(`${file} has no rows. ${advice}`);
  return rows;
}
