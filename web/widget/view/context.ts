import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Conversation } from '../chat/conversation.ts';
import type { State } from '../chat/state.ts';
import type { Presentation } from './presentation.ts';

interface ChatView extends Presentation {
  state: State;
  conversation: Conversation;
}

/** The chat's context. It has no default, because nothing is drawn outside its provider. */
export const ChatContext = createContext(undefined as unknown as ChatView);

export const useChat = () => useContext(ChatContext);
