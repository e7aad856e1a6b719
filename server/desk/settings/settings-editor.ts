import { isDeepStrictEqual } from 'node:util';
import type { Limiter, NewLimiter } from '../../../fallbacks/limiter.ts';
import { packsOf } from '../../language/packs/packs.ts';
import { Refused } from '../../protocol/refusal.ts';
import type { Revision, SettingProblem, SettingsDraft, SettingsView } from '../../protocol/settings.ts';
import { valuesOf } from '../../settings/shop-settings.ts';
import type { LiveSettings } from './live-settings.ts';
import { tryValues, without } from './overlay.ts';

/** How long the first save over a version keeps others off it, which is ample for that save to reach every node. */
const CLAIM_SECONDS = 10;

const MAX_NAMED = 20;

/** The first of a save's changes that is no longer in force. */
const overtakenOf = (changes: Revision['changes'], edits: Record<string, unknown>) =>
  changes.find(({ key, after, isEdited }) => !isDeepStrictEqual(edits[key], isEdited ? after : undefined));

/** What admins do with the settings. A save is in force on this node when its call resolves. */
export class SettingsEditor {
  readonly #live: LiveSettings;
  readonly #claims: Limiter;

  constructor(live: LiveSettings, limiter: NewLimiter) {
    this.#live = live;
    this.#claims = limiter('settings', 1, CLAIM_SECONDS);
  }

  view(): SettingsView {
    const { shop, edits, setAside } = this.#live.current();
    return {
      version: this.#live.revisions.version(),
      values: valuesOf(shop),
      file: valuesOf(this.#live.file.shop()),
      edited: Object.keys(edits),
      setAside,
      languages: packsOf(shop).all.map(({ tag }) => tag),
    };
  }

  check(draft: SettingsDraft): SettingProblem[] {
    return this.#try(draft).problems;
  }

  async save(draft: SettingsDraft, version: string, by: string | null): Promise<SettingsView> {
    this.#refuseOutdated(version);
    const changes = this.#changesOf(draft);
    if (changes.length === 0) return this.view();

    // Another node may have taken a save that has not arrived here yet.
    const isFirst = await this.#claims.consume(version).then(
      () => true,
      () => false,
    );
    this.#refuseOutdated(version);
    if (!isFirst) throw new Refused('conflict', 'Someone else is saving the settings at this moment.');

    this.#live.revisions.add(by, changes);
    return this.view();
  }

  /** A page of the saves, newest first. */
  history(after: string | undefined) {
    const edits = this.#live.revisions.edits();
    const { revisions, next } = this.#live.revisions.page(after);
    return {
      revisions: revisions.map((one) => ({ ...one, canUndo: !overtakenOf(one.changes, edits) })),
      next,
    };
  }

  /** Puts back what a save replaced, as a save of its own. */
  undo(id: string, by: string | null): Promise<SettingsView> {
    const { revisions } = this.#live;
    const changes = revisions.get(id)?.changes;
    if (!changes) throw new Refused('not_found', 'There is no such save.');

    const overtaken = overtakenOf(changes, revisions.edits());
    if (overtaken)
      throw new Refused(
        'conflict',
        `That save cannot be undone, since ${overtaken.key} has been changed again.`,
      );

    const set = changes.flatMap(({ key, before, wasEdited }) => (wasEdited ? [[key, before]] : []));
    const reset = changes.flatMap(({ key, wasEdited }) => (wasEdited ? [] : key));
    return this.save({ set: Object.fromEntries(set), reset }, revisions.version(), by);
  }

  #refuseOutdated(version: string): void {
    const { revisions } = this.#live;
    if (version === revisions.version()) return;
    const who = revisions.latest()?.by ?? 'Someone';
    throw new Refused('conflict', `${who} has changed the settings since you opened them.`);
  }

  #try({ set, reset }: SettingsDraft) {
    return tryValues(this.#live.file, { ...without(this.#live.current().edits, reset), ...set });
  }

  /** What a draft would change. A value that equals the file's is not kept, so it goes on following the file. */
  #changesOf(draft: SettingsDraft) {
    const { shop, problems } = this.#try(draft);
    if (!shop) {
      const named = problems.slice(0, MAX_NAMED).map(({ key, message }) => `${key}: ${message}`);
      throw new Refused('invalid_payload', `Nothing was saved. ${named.join('; ')}`);
    }

    const [file, wanted] = [valuesOf(this.#live.file.shop()), valuesOf(shop)];
    const saved = this.#live.revisions.edits();
    const keys = new Set([
      ...Object.keys(draft.set),
      ...draft.reset.filter((key) => Object.hasOwn(saved, key)),
    ]);

    return [...keys].flatMap((key) => {
      const wasEdited = Object.hasOwn(saved, key);
      const [before, after] = [(wasEdited ? saved : file)[key] ?? null, wanted[key] ?? null];
      const isEdited = !isDeepStrictEqual(after, file[key] ?? null);
      const isSame = isEdited === wasEdited && isDeepStrictEqual(before, after);
      return isSame ? [] : { key, before, after, wasEdited, isEdited };
    });
  }
}
