import { useEffect, useRef } from 'preact/hooks';
import { TYPING_LASTS_MS } from '../../../server/protocol/chat.ts';
import { useDesk } from '../service/desk.ts';

/** Gives a function to call on every key. It tells the server only as often as keeps the sign alive. */
export function useTypingSignal(conversationId: string): (isTyping: boolean) => void {
  const { socket } = useDesk();
  const toldAt = useRef<number>(undefined);

  function signal(isTyping: boolean): void {
    const isShowing = toldAt.current !== undefined;
    const isFresh = Date.now() - (toldAt.current ?? 0) < TYPING_LASTS_MS / 2;
    if (!socket.connected || (isTyping ? isFresh : !isShowing)) return;

    toldAt.current = isTyping ? Date.now() : undefined;
    socket.emit('typing:set', { conversationId, isTyping });
  }

  useEffect(() => () => signal(false), [conversationId]);
  return signal;
}
