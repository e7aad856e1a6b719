import type { Effects } from '../saved-replies/effects.ts';
import { Refusal } from '../service/client.ts';
import { useDesk } from '../service/desk.ts';

/** Returns a function that tags and resolves after a reply has been stored. It never rejects: a failure is a notice. */
export function useEffects(id: string) {
  const { call, notify } = useDesk();
  const params = { id };
  const warn = (left: string, cause: string) =>
    notify(`Your reply was sent, but the conversation was not ${left}. ${cause}`, 'bad');

  async function resolve(seenId: string): Promise<void> {
    // The reply counts as answering all that came before it, so the service would not refuse on account of those.
    const { items } = await call('GET /conversations/:id/timeline', { params });
    const isUnseen = items.some(
      (item) => item.type === 'message' && item.message.author === 'customer' && item.id > seenId,
    );
    if (isUnseen) warn('resolved', 'The customer has just written again.');
    else await call('POST /conversations/:id/resolve', { params, body: { upTo: seenId } });
  }

  return async ({ tags, resolves }: Effects, seenId: string): Promise<void> => {
    const failed = (left: string) => (error: unknown) => warn(left, Refusal.from(error).message);
    if (tags.length > 0)
      await call('POST /conversations/:id/tags', { params, body: { add: tags } }).catch(failed('tagged'));
    if (resolves) await resolve(seenId).catch(failed('resolved'));
  };
}
