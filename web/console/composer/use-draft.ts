import { useState } from 'preact/hooks';
import type { ReplyOf } from '../../../server/protocol/api.ts';
import type { Filled } from '../../../server/protocol/desk.ts';
import type { Attachment } from '../../../server/protocol/message.ts';
import { type Effects, effectsOf } from '../saved-replies/effects.ts';
import { useUnsent } from '../service/use-unsent.ts';

export type Mode = 'reply' | 'note';

export type ModelDraft = ReplyOf<'POST /conversations/:id/draft'>;

/** What the service made of a text with order placeholders. `template` is that text, if another order may still fill it. */
export type Filling = Filled & { template?: string };

/** A finished reply or note. */
export interface Composed {
  mode: Mode;
  text: string;
  files?: Attachment[];
  /** The ids of the colleagues whom a note mentions. */
  mentions?: string[];
  effects?: Effects;
}

/** What goes with a text, stored so that it lasts as long as the text does. */
interface Extras {
  files?: Attachment[];
  pickedIds?: string[];
  filling?: Filling;
  effects?: Effects;
}

/** A reply and a note each have their own text and files, so that switching cannot send a note to the customer. */
interface Stored extends Record<Mode, string>, Partial<Record<`${Mode}Extras`, Extras>> {
  /** The model's draft in the reply, stored so that its warnings last as long as its text. */
  fromModel?: ModelDraft;
}

const BLANK: Stored = { reply: '', note: '' };

const joined = (before: string, after: string) =>
  before.trim() ? [before.trimEnd(), after].filter(Boolean).join('\n\n') : after;

function withExtras(draft: Stored, mode: Mode, change: (extras: Extras) => Extras): Stored {
  const extras = change(draft[`${mode}Extras`] ?? {});
  return { ...draft, [`${mode}Extras`]: Object.values(extras).some(Boolean) ? extras : undefined };
}

function withFiles(extras: Extras, added: Attachment[]): Extras {
  const files = new Map([...(extras.files ?? []), ...added].map((file) => [file.id, file]));
  return { ...extras, files: files.size > 0 ? [...files.values()] : undefined };
}

function withEffects(extras: Extras, { tags, resolves }: Effects): Extras {
  const effects = {
    tags: [...new Set([...(extras.effects?.tags ?? []), ...tags])],
    resolves: resolves || extras.effects?.resolves === true,
  };
  return { ...extras, effects: effectsOf(effects) ? effects : undefined };
}

export type Draft = ReturnType<typeof useDraft>;

/** What one person has written and not yet sent in one conversation. Each change goes to the mode that it was begun in. */
export function useDraft(conversationId: string) {
  const [stored, update] = useUnsent(['draft', conversationId], BLANK);
  const [mode, setMode] = useState<Mode>(stored.note || stored.noteExtras ? 'note' : 'reply');
  const { files = [], pickedIds = [], filling, effects } = stored[`${mode}Extras`] ?? {};
  const changeExtras = (change: (extras: Extras) => Extras) =>
    update((draft) => withExtras(draft, mode, change));

  return {
    mode,
    text: stored[mode],
    hasReply: stored.reply.trim() !== '' || stored.replyExtras?.files !== undefined,
    files,
    pickedIds,
    filling,
    effects,
    fromModel: mode === 'reply' ? stored.fromModel : undefined,

    setMode,

    /** Sets the text. Emptying it drops all that came with it, apart from files. */
    setText: (text: string) =>
      update((draft) => {
        const next = withExtras({ ...draft, [mode]: text }, mode, (extras) =>
          text ? extras : { files: extras.files },
        );
        return next.reply ? next : { ...next, fromModel: undefined };
      }),

    attach: (file: Attachment) => changeExtras((extras) => withFiles(extras, [file])),
    detach: (gone: Attachment[]) =>
      changeExtras((extras) =>
        withFiles(
          { ...extras, files: extras.files?.filter(({ id }) => !gone.some((file) => file.id === id)) },
          [],
        ),
      ),
    notePicked: (id: string) =>
      changeExtras((extras) => ({ ...extras, pickedIds: [...(extras.pickedIds ?? []), id] })),
    setFilling: (next: Filling) => changeExtras((extras) => ({ ...extras, filling: next })),
    addEffects: (added: Effects) => changeExtras((extras) => withEffects(extras, added)),
    dropEffects: () => changeExtras((extras) => ({ ...extras, effects: undefined })),

    /** Takes back something that could not be sent, after whatever has been written since. */
    takeBack({ mode: to, text, files: attached = [], mentions, effects: wanted }: Composed) {
      setMode(to);
      update((draft) =>
        withExtras({ ...draft, [to]: joined(draft[to], text) }, to, (extras) => ({
          ...withFiles(wanted ? withEffects(extras, wanted) : extras, attached),
          pickedIds: mentions ? [...(extras.pickedIds ?? []), ...mentions] : extras.pickedIds,
        })),
      );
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
