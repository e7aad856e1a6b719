import { useState } from 'preact/hooks';
import type { ReplyOf } from '../../../server/protocol/api.ts';
import { useUnsent } from '../service/use-unsent.ts';

export type Mode = 'reply' | 'note';

export type ModelDraft = ReplyOf<'POST /conversations/:id/draft'>;

/** A reply and a note each have their own text, so that switching cannot send a note to the customer. */
interface Stored extends Record<Mode, string> {
  /** The model's draft in the reply, stored so that its warnings last as long as its text. */
  fromModel?: ModelDraft;
}

const BLANK: Stored = { reply: '', note: '' };

const joined = (before: string, after: string) => (before.trim() ? `${before.trimEnd()}\n\n${after}` : after);

export type Draft = ReturnType<typeof useDraft>;

/** What one person has written and not yet sent in one conversation. */
export function useDraft(conversationId: string) {
  const [stored, update] = useUnsent(['draft', conversationId], BLANK);
  const [mode, setMode] = useState<Mode>(stored.note ? 'note' : 'reply');

  return {
    mode,
    text: stored[mode],
    hasReply: stored.reply.trim() !== '',
    fromModel: mode === 'reply' ? stored.fromModel : undefined,

    setMode,

    setText: (text: string) =>
      update((draft) => {
        const next = { ...draft, [mode]: text };
        return next.reply ? next : { ...next, fromModel: undefined };
      }),

    append(to: Mode, text: string) {
      setMode(to);
      update((draft) => ({ ...draft, [to]: joined(draft[to], text) }));
    },

    /** Appends the model's draft to the reply. The mode stays, as the writer may have begun a note meanwhile. */
    addFromModel: (added: ModelDraft) =>
      update((draft) => ({
        ...draft,
        reply: joined(draft.reply, added.text),
        fromModel: { ...added, unsupported: [...(draft.fromModel?.unsupported ?? []), ...added.unsupported] },
      })),
  };
}
