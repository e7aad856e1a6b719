/** Tells "there is no such order" from a failure that looks like it, which would empty the backup too. */
import { type HttpReply, hasStatus } from '../../../fallbacks/clients/http.ts';
import { valueAt } from '../../../fallbacks/paths.ts';
import { readField } from '../mapped.ts';
import type { HttpSettings, ReadRoute } from './settings.ts';

/** An API may also turn down a number that is not of its form. That must not count as an outage. */
const NO_SUCH = [400, 404, 410, 422];

const REMEDY = 'If that is how it says "no such order", set trustMisses: true';

/** Throws unless the API itself has said no. A proxy in front of a missing one answers 404 too, with a page. */
export function checkMiss(error: unknown, { trustMisses }: HttpSettings): void {
  if (!hasStatus(error, ...NO_SUCH)) throw error;
  if (!trustMisses && typeof error.body !== 'object' && error.body !== '')
    throw new Error(`${error.message}, and not in JSON. Check url. ${REMEDY}`);
}

/** Throws for a 200 that holds an error and no order. */
export function checkReply(reply: HttpReply, route: ReadRoute, settings: HttpSettings): HttpReply {
  const { body } = reply;
  const field = ['error', 'errors'].find((name) => [valueAt(body, name)].flat().some(Boolean));
  if (!field) return reply;

  const records = [route.path ? valueAt(body, route.path) : body].flat();
  if (records.some((record) => readField(record, settings.mapping.id) !== undefined)) return reply;

  const isScan = route === settings.list || route === settings.changed;
  if (settings.trustMisses && !isScan) return reply;
  throw new Error(
    `${new URL(route.url).host} answered with "${field}" and no order${isScan ? '' : `. ${REMEDY}`}`,
  );
}
