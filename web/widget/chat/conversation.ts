import type { Ack, Attachment } from '../../../server/protocol/chat.ts';
import { MAX_FILES_PER_MESSAGE } from '../../../server/protocol/files.ts';
import type { Form } from '../../../server/protocol/message.ts';
import { maskSecrets } from '../../../server/protocol/secrets.ts';
import { newId } from '../../messaging/new-id.ts';
import { throttleTyping } from '../../messaging/typing.ts';
import type { ChatHost } from '../bridge.ts';
import { prepareFile } from '../files/prepare.ts';
import { download } from '../files/transfer.ts';
import { credentialsOf } from '../link/credentials.ts';
import { createLink, type Link } from '../link/link.ts';
import { isWholeCode } from './code.ts';
import { createOutbox } from './outbox.ts';
import { type Draft, EMPTY_DRAFT, type Field, type Problem, type Unsent } from './state.ts';
import { createStore } from './store.ts';

/** A request's problem; undefined if it worked. Unlike a message, a request is never queued, as it may go stale. */
export type Outcome = Promise<Problem | undefined>;

/** What the customer can do. None of its functions throws. */
export type Conversation = ReturnType<typeof createConversation>;

const problemOf = (ack?: Ack<object>) => (ack?.ok ? undefined : (ack?.error.code ?? 'unanswered'));

/** Builds a conversation, which connects on the first call of `reconnect`. */
export function createConversation(host: ChatHost, locale: () => string, onChange: () => void) {
  const { origin, identity, memory } = host;
  const lifetime = new AbortController();
  let setTyping: ((isTyping: boolean) => void) | undefined;

  const store = createStore({
    ...host,
    signal: lifetime.signal,
    onChange() {
      onChange();
      void flush();
    },
    onResumeToken: () => link.connect(),
  });
  const { state, apply, setHolder } = store;

  const link: Link = createLink({
    origin,
    locale,
    credentials: credentialsOf(identity, memory, setHolder),
    on: {
      'conversation:opened'(opened) {
        setTyping = throttleTyping((isTyping) => link.session()?.emit('typing:set', { isTyping }));
        apply({ kind: 'opened', opened });
      },
      'message:created'(message) {
        apply({ kind: 'created', message });
        // Otherwise a person's reply or a change's outcome would be emailed too, if the tab closed soon after.
        if (message.author === 'human' || message.author === 'system')
          link.session()?.emit('message:received');
      },
      'activity:changed': ({ activity }) => apply({ kind: 'activity', activity }),
      'owner:changed': ({ owner }) => apply({ kind: 'owner', owner }),
      'standing:changed': (standing) => apply({ kind: 'standing', standing }),
    },
    onDown: (refusal, cause) => apply({ kind: 'down', refusal, cause }),
  });
  const flush = createOutbox(host, store, link);
  window.addEventListener('online', () => link.session() ?? link.connect(), { signal: lifetime.signal });

  function setDraft(draft: Partial<Draft>): void {
    apply({ kind: 'drafted', draft });
  }

  /** Sets the draft's text as the customer types it, and shows staff that they are typing. */
  function type(text: string): void {
    setDraft({ text });
    if (state().owner !== 'bot') setTyping?.(text.trim() !== '');
  }

  function write({ text, files }: Draft, clientId = newId()): void {
    // Never earlier than the one before it, whatever the clock does.
    const writtenAtMs = Math.max(Date.now(), (state().unsent.at(-1)?.writtenAtMs ?? 0) + 1);
    apply({ kind: 'written', message: { clientId, text: text.trim(), files, writtenAtMs } });
  }

  /** Adds the files that can be sent to the draft. */
  async function attach(chosen: File[]): Outcome {
    const uploads = store.files();
    let problem: Problem | undefined;

    for (const original of chosen) {
      const prepared = await prepareFile(original);
      // The customer may have changed while a photo was being scaled.
      if (lifetime.signal.aborted || uploads !== store.files()) return undefined;
      if (state().draft.files.length >= MAX_FILES_PER_MESSAGE) return 'too_many_files';

      if (typeof prepared === 'string') problem = prepared;
      else {
        const file = { ...prepared.about, id: newId() };
        uploads.put(file.id, prepared.bytes);
        setDraft({ files: [...state().draft.files, file] });
      }
    }
    return problem;
  }

  /** A file's bytes, from this browser or else from the service. */
  async function bytesOf({ id }: Attachment): Promise<Blob | undefined> {
    const uploads = store.files();
    const session = link.session();
    const bytes = (await uploads.get(id)) ?? (session && (await download(origin, session, id)));
    if (bytes) uploads.remember(id, bytes);
    return bytes;
  }

  /** Submits an emailed code. A wrong one gives no problem if the transcript has a notice about it. */
  async function submitCode(code: string): Outcome {
    // A slip of the finger should not cost one of the few tries.
    if (!isWholeCode(code)) return 'invalid_payload';

    const latestNotice = () => state().messages.findLast(({ author }) => author === 'system')?.id;
    const before = latestNotice();
    const problem = problemOf(await link.session()?.request('code:submit', { code }));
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
    send: (text: string) => write({ text, files: [] }),
    resend: (message: Unsent) => write(message, message.clientId),
    discard: ({ clientId }: Unsent) => apply({ kind: 'discarded', clientId }),
    bytesOf,
    markRead: () => apply({ kind: 'read', id: state().messages.at(-1)?.id ?? '' }),
    async loadEarlier(): Outcome {
      const ack = await link.session()?.request('messages:list', { before: state().messages[0]?.id ?? '' });
      if (ack?.ok) apply({ kind: 'listed', page: ack });
      return problemOf(ack);
    },
    resumeBot: async () => problemOf(await link.session()?.request('bot:resume', {})),
    fill: (field: Field, text: string) => apply({ kind: 'filled', field, text }),
    edit: (id: string, form: Form) => apply({ kind: 'edited', id, form }),
    leaveEmail: async (email: string) => problemOf(await link.session()?.request('email:leave', { email })),
    decide: async (actionId: string, approve: boolean) =>
      problemOf(await link.session()?.request('action:decide', { actionId, approve })),
    requestCode: async (email: string) => problemOf(await link.session()?.request('code:request', { email })),
    submitCode,
    /** Rates the conversation. A new score without a comment keeps the earlier comment. */
    async rate(score: number, comment?: string): Outcome {
      const ack = await link.session()?.request('rating:give', { score, comment });
      if (ack?.ok && comment !== undefined) apply({ kind: 'commented', comment: maskSecrets(comment) });
      return problemOf(ack);
    },
    reconnect: link.connect,
    close() {
      lifetime.abort();
      link.close();
    },
  };
}
