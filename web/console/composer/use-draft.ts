import type { ReplyOf } from '../../../server/protocol/api.ts';
import { useStored } from '../browser/use-stored.ts';
import { useDesk } from '../service/desk.ts';

export type Mode = 'reply' | 'note';

export type ModelDraft = ReplyOf<'POST /conversations/:id/draft'>;

/** A reply and a note each have their own text, so that switching cannot send a note to the customer. */
interface Stored extends Record<Mode, string> {
  mode: Mode;
  /** What the model added to the reply. It is stored too, so that its warnings last as long as its words. */
  fromModel?: ModelDraft;
}

const BLANK: Stored = { mode: 'reply', reply: '', note: '' };

const joined = (before: string, after: string) => (before.trim() ? `${before.trimEnd()}\n\n${after}` : after);

export type Draft = ReturnType<typeof useDraft>;

/** What one person has written and not yet sent in one conversation. */
export function useDraft(conversationId: string) {
  const { me } = useDesk();
  const [stored, update] = useStored([me.id, 'draft', conversationId], BLANK);
  const { mode } = stored;

  return {
    mode,
    text: stored[mode],
    fromModel: mode === 'reply' ? stored.fromModel : undefined,

    setMode: (next: Mode) => update((draft) => ({ ...draft, mode: next })),

    setText: (text: string) =>
      update((draft) => {
        const next = { ...draft, [draft.mode]: text };
        return next.reply ? next : { ...next, fromModel: undefined };
      }),

    append: (to: Mode, text: string) =>
      update((draft) => ({ ...draft, mode: to, [to]: joined(draft[to], text) })),

    /** It leaves the mode alone: the writer may have begun a note while the model was working. */
    addFromModel: (added: ModelDraft) =>
      update((draft) => ({
        ...draft,
        reply: joined(draft.reply, added.text),
        fromModel: { ...added, unsupported: [...(draft.fromModel?.unsupported ?? []), ...added.unsupported] },
      })),
  };
}
