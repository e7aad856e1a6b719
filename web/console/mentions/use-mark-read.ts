import { useDesk } from '../service/desk.ts';

/** Returns a function that marks a mention as read. If that fails it stays unread, which is all the notice that it needs. */
export function useMarkRead(): (noteId: string) => void {
  const { call } = useDesk();
  return (id) => void call('POST /mentions/:id/read', { params: { id } }).catch(() => {});
}
