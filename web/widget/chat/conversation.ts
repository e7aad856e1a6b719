import type { Ack, Attachment } from '../../../server/protocol/chat.ts';
import { MAX_FILES_PER_MESSAGE } from '../../../server/protocol/files.ts';
import { maskSecrets } from '../../../server/protocol/secrets.ts';
import { newId } from '../../messaging/new-id.ts';
import { throttleTyping } from '../../messaging/typing.ts';
import type { ChatHost } from '../bridge.ts';
import { prepareFile } from '../files/prepare.ts';
import { download } from '../files/transfer.ts';
import { credentialsOf } from '../link/credentials.ts';
import { createLink } from '../link/link.ts';
import { isWholeCode } from './code.ts';
import { createOutbox } from './outbox.ts';
import { type Draft, EMPTY_DRAFT, type Field, type Problem, type State, type Unsent } from './state.ts';
import { createStore } from './store.ts';

/** Nothing, if it worked. Unlike a message, a request is not kept for later, when its moment may have passed. */
export type Outcome = Promise<Problem | undefined>;

/** What the customer can do. None of these throws. */
export interface Conversation {
  state(): State;
  setDraft(draft: Partial<Draft>): void;
  /** As `setDraft`, by the customer's own hand, so staff are shown that they are typing. */
  type(text: string): void;
  /** Adds to the draft those of the files that can be sent. */
  attach(files: File[]): Outcome;
  sendDraft(): void;
  send(text: string): void;
  resend(message: Unsent): void;
  discard(message: Unsent): void;
  /** A file's bytes, from this browser or else from the service. */
  bytesOf(file: Attachment): Promise<Blob | undefined>;
  markRead(): void;
  loadEarlier(): Outcome;
  resumeBot(): Outcome;
  fill(field: Field, text: string): void;
  leaveEmail(email: string): Outcome;
  decide(actionId: string, approve: boolean): Outcome;
  requestCode(email: string): Outcome;
  /** A wrong code is no problem here if the transcript has been told of it. */
  submitCode(code: string): Outcome;
  /** A new score keeps the comment that went with the last one. */
  rate(score: number, comment?: string): Outcome;
  reconnect(): void;
  close(): void;
}

const problemOf = (ack?: Ack<object>) => (ack?.ok ? undefined : (ack?.error.code ?? 'unanswered'));

/** Connects on the first call of `reconnect`. */
export function createConversation(host: ChatHost, locale: () => string, onChange: () => void): Conversation {
  const { origin, identity, memory } = host;
  const life = new AbortController();
  let setTyping: ((isTyping: boolean) => void) | undefined;

  const store = createStore({
    ...host,
    signal: life.signal,
    onChange() {
      onChange();
      void flush();
    },
    onResumeToken: () => link.connect(),
  });
  const { state, apply, setHolder } = store;

  const link = createLink({
    origin,
    locale,
    credentials: credentialsOf(identity, memory, setHolder),
    on: {
      'conversation:opened'(opened) {
        setTyping = throttleTyping((isTyping) => link.line()?.tell('typing:set', { isTyping }));
        apply({ kind: 'opened', opened });
      },
      'message:created'(message) {
        apply({ kind: 'created', message });
        // Otherwise a person's reply or a change's outcome would be emailed too, if the tab closed soon after.
        if (message.author === 'human' || message.author === 'system') link.line()?.tell('message:received');
      },
      'reply:streamed': ({ replyTo, text }) => apply({ kind: 'streamed', replyTo, text }),
      'reply:withdrawn': ({ replyTo }) => apply({ kind: 'withdrawn', replyTo }),
      'activity:changed': ({ activity }) => apply({ kind: 'activity', activity }),
      'owner:changed': ({ owner }) => apply({ kind: 'owner', owner }),
      'standing:changed': (standing) => apply({ kind: 'standing', standing }),
    },
    onDown: (refusal) => apply({ kind: 'down', refusal }),
  });
  const flush = createOutbox(host, store, link);
  window.addEventListener('online', () => link.line() ?? link.connect(), { signal: life.signal });

  function setDraft(draft: Partial<Draft>): void {
    apply({ kind: 'drafted', draft });
  }

  function type(text: string): void {
    setDraft({ text });
    if (state().owner !== 'bot') setTyping?.(text.trim() !== '');
  }

  function write({ text, files }: Draft, clientId = newId()): void {
    // Never earlier than the one before it, whatever the clock does.
    const writtenAtMs = Math.max(Date.now(), (state().unsent.at(-1)?.writtenAtMs ?? 0) + 1);
    apply({ kind: 'written', message: { clientId, text: text.trim(), files, writtenAtMs } });
  }

  async function attach(chosen: File[]): Outcome {
    const shelf = store.shelf();
    let problem: Problem | undefined;

    for (const original of chosen) {
      const prepared = await prepareFile(original);
      // The customer may have changed while a photo was being scaled.
      if (life.signal.aborted || shelf !== store.shelf()) return undefined;
      if (state().draft.files.length >= MAX_FILES_PER_MESSAGE) return 'too_many_files';

      if (typeof prepared === 'string') problem = prepared;
      else {
        const file = { ...prepared.about, id: newId() };
        shelf.put(file.id, prepared.bytes);
        setDraft({ files: [...state().draft.files, file] });
      }
    }
    return problem;
  }

  async function bytesOf({ id }: Attachment): Promise<Blob | undefined> {
    const shelf = store.shelf();
    const line = link.line();
    const bytes = (await shelf.get(id)) ?? (line && (await download(origin, line, id)));
    if (bytes) shelf.remember(id, bytes);
    return bytes;
  }

  async function submitCode(code: string): Outcome {
    // A slip of the finger should not cost one of the few tries.
    if (!isWholeCode(code)) return 'invalid_payload';

    const latestNotice = () => state().messages.findLast(({ author }) => author === 'system')?.id;
    const before = latestNotice();
    const problem = problemOf(await link.line()?.ask('code:submit', { code }));
    if (problem !== 'wrong_code') return problem;

    apply({ kind: 'filled', field: 'code', text: '' });
    // A notice comes ahead of the refusal, but none is written for a code that has expired.
    return latestNotice() === before ? problem : undefined;
  }

  return {
    state,
    setDraft,
    type,
    attach,
    sendDraft() {
      write(state().draft);
      type('');
      setDraft(EMPTY_DRAFT);
    },
    send: (text) => write({ text, files: [] }),
    resend: (message) => write(message, message.clientId),
    discard: ({ clientId }) => apply({ kind: 'discarded', clientId }),
    bytesOf,
    markRead: () => apply({ kind: 'read', id: state().messages.at(-1)?.id ?? '' }),
    async loadEarlier() {
      const ack = await link.line()?.ask('messages:list', { before: state().messages[0]?.id ?? '' });
      if (ack?.ok) apply({ kind: 'listed', page: ack });
      return problemOf(ack);
    },
    resumeBot: async () => problemOf(await link.line()?.ask('bot:resume', {})),
    fill: (field, text) => apply({ kind: 'filled', field, text }),
    leaveEmail: async (email) => problemOf(await link.line()?.ask('email:leave', { email })),
    decide: async (actionId, approve) =>
      problemOf(await link.line()?.ask('action:decide', { actionId, approve })),
    requestCode: async (email) => problemOf(await link.line()?.ask('code:request', { email })),
    submitCode,
    async rate(score, comment) {
      const ack = await link.line()?.ask('rating:give', { score, comment });
      if (ack?.ok && comment !== undefined) apply({ kind: 'commented', comment: maskSecrets(comment) });
      return problemOf(ack);
    },
    reconnect: link.connect,
    close() {
      life.abort();
      link.close();
    },
  };
}
