import { useDraft } from '../composer/use-draft.ts';
import { useWritten } from './use-outgoing.ts';

/** Whether the user has a reply for this conversation that the service lacks: in the box, on its way, or failed. */
export function useHasUnsentReply(conversationId: string): boolean {
  const [written] = useWritten(conversationId);
  return useDraft(conversationId).hasReply || written.some(({ mode }) => mode === 'reply');
}
