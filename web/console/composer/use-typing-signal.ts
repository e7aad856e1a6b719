import { useEffect, useMemo } from 'preact/hooks';
import { throttleTyping } from '../../messaging/typing.ts';
import { useDesk } from '../service/desk.ts';

/** Returns a function that reports typing, to call on every key. Leaving the conversation reports a stop. */
export function useTypingSignal(conversationId: string): (isTyping: boolean) => void {
  const { socket } = useDesk();

  const signal = useMemo(
    () =>
      throttleTyping((isTyping) => {
        // socket.io would otherwise keep it for the next connection, when it is no longer true.
        if (socket.connected) socket.emit('typing:set', { conversationId, isTyping });
      }),
    [socket, conversationId],
  );

  useEffect(() => () => signal(false), [signal]);
  return signal;
}
