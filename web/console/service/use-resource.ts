import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { ReplyOf, RouteName } from '../../../server/protocol/api.ts';
import type { Arguments } from './client.ts';
import { useDesk } from './desk.ts';
import { paged } from './pages.ts';
import { type Reader, Resource } from './resource.ts';
import { useEvent } from './use-event.ts';

/**
 * Loads a resource at once and on every connection, since the socket replays nothing. Each `subject` gets its own, so a
 * late answer about one is never shown as another's.
 */
export function useResource<Data>(subject: unknown[], reader: Reader<Data>): Resource<Data> {
  const [, redraw] = useState({});
  const resource = useMemo(() => new Resource(reader, () => redraw({})), [JSON.stringify(subject)]);

  useLayoutEffect(() => void resource.reload(), [resource]);
  useEvent('connect', resource.reload);
  return resource;
}

export function usePages<Item>(subject: unknown[], ...list: Parameters<typeof paged<Item>>) {
  return useResource(subject, paged(...list));
}

export function useQuery<Name extends RouteName>(
  name: Name,
  ...input: Arguments<Name>
): Resource<ReplyOf<Name>> {
  const { call } = useDesk();
  return useResource([name, input], { read: () => call(name, ...input) });
}
