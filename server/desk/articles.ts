import { causeOf } from '../../fallbacks/cause.ts';
import { type Edit, hashOf, type Translation } from '../../tools/knowledge/article-overlay.ts';
import { readInBackground } from '../../tools/knowledge/background.ts';
import { textOf } from '../../tools/knowledge/documents/article-text.ts';
import type { Document } from '../../tools/knowledge/documents/document.ts';
import { isTextFormat } from '../../tools/knowledge/documents/read-document.ts';
import type { Knowledge } from '../../tools/knowledge/knowledge.ts';
import { markdownOf } from '../../tools/knowledge/markdown-of.ts';
import { titleFromName } from '../../tools/knowledge/passage.ts';
import type { Stored } from '../../tools/knowledge/stored-articles.ts';
import type { Article } from '../protocol/articles.ts';
import { Refused } from '../protocol/refusal.ts';
import { isValidName, readOrRefuse } from './article-upload.ts';

const PAGE_ARTICLES = 200;

function originOf(
  edit: Edit | undefined,
  hasOriginal: boolean,
  stored: Stored | undefined,
): Article['origin'] {
  if (!edit && stored) return stored.url ? 'site' : 'uploaded';
  if (!edit) return 'folder';
  if (edit.isWithdrawal) return 'withdrawn';
  return hasOriginal ? 'edited' : 'added';
}

/** The help articles as staff see and edit them. A change is in the index when its call resolves. */
export class Articles {
  readonly #knowledge: Knowledge;
  #changing: Promise<unknown> = Promise.resolve();

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
  }

  async page({ q, after = '' }: { q: string; after?: string }) {
    const wanted = q.trim().toLowerCase();
    const found = (await this.#all()).filter(
      ({ file, title }) => file > after && `${file}\n${title}`.toLowerCase().includes(wanted),
    );
    const articles = found.slice(0, PAGE_ARTICLES);
    return { articles, next: (found.length > PAGE_ARTICLES ? articles.at(-1)?.file : undefined) ?? null };
  }

  async open(file: string) {
    const article = await this.#get(file);
    const text = await this.#textOf(article).catch(() => '');
    return {
      ...article,
      text,
      version: hashOf(article.origin === 'withdrawn' ? `withdrawn\0${text}` : text),
    };
  }

  /** Adds or edits an article. `version` is that of the text that was edited, or null for a new article. */
  save(file: string, text: string, version?: string | null) {
    return this.#change(async () => {
      if (!isValidName(file) || !isTextFormat(file))
        throw new Refused(
          'invalid_payload',
          'Name the article like returns.md. It may end in .md, .txt, .html or .csv.',
        );
      if (this.#knowledge.overlay.stored.list().has(file))
        throw new Refused('conflict', `${file} is an upload or a site's page, so it cannot be edited here.`);
      await readOrRefuse('readArticle', { file, bytes: new TextEncoder().encode(text) });
      await this.#checkVersion(file, version);

      this.#knowledge.overlay.edit(file, text, await this.#originalHash(file));
    }).then(() => this.open(file));
  }

  /** Publishes an uploaded file's `Document`, in place of any article with its name. `version` is as for `save`. */
  saveUpload(file: string, json: string, version?: string | null) {
    return this.#change(async () => {
      const { overlay } = this.#knowledge;
      await this.#checkVersion(file, version);
      if (overlay.edits().get(file)?.isWithdrawal === 0) overlay.undo(file);
      overlay.stored.putUpload(file, json);
    }).then(() => this.#get(file));
  }

  /** Publishes a translation. It replaces an earlier one, but never an article that the shop wrote itself. */
  saveTranslation(translation: Translation, text: string) {
    const { file, original } = translation;
    return this.#change(async () => {
      const existing = await this.find(file);
      if (existing && existing.translation?.original !== original)
        throw new Refused('conflict', `There is an article ${file} already. Edit that one.`);
      await readOrRefuse('readArticle', { file, bytes: new TextEncoder().encode(text) });

      this.#knowledge.overlay.edit(file, text, null);
      this.#knowledge.overlay.noteTranslation(translation);
    }).then(() => this.open(file));
  }

  /** An article as it is to be translated. `version` changes when the Markdown may have. */
  async asOriginal(file: string) {
    const { origin, translation } = await this.#get(file);
    if (origin === 'withdrawn') throw new Refused('conflict', `${file} has been withdrawn.`);
    if (translation)
      throw new Refused('conflict', `${file} is a translation. Translate ${translation.original}.`);

    const source = await this.#knowledge.overlay.read(file);
    const document: Document = JSON.parse(await readOrRefuse('readDocument', source));
    return { markdown: markdownOf(document), url: document.url, version: hashOf(source.bytes) };
  }

  /** The text of each translation of an article, by its language. */
  async translationsOf(file: string): Promise<Map<string, string>> {
    const own = (await this.#all()).filter(({ translation }) => translation?.original === file);
    const texts = own.map(async (one) => [one.translation?.language ?? '', await this.#textOf(one)] as const);
    return new Map(await Promise.all(texts));
  }

  async find(file: string): Promise<Article | undefined> {
    return (await this.#all()).find((article) => article.file === file);
  }

  /** Hides an article from the bot. One that staff added or uploaded has no other home, so it is deleted for good. */
  withdraw(file: string): Promise<void> {
    return this.#change(async () => {
      const { overlay } = this.#knowledge;
      const { origin } = await this.#get(file);
      if (origin === 'added') overlay.undo(file);
      else if (origin === 'uploaded') overlay.stored.removeUpload(file);
      else overlay.edit(file, null, await this.#originalHash(file));
    });
  }

  restore(file: string) {
    return this.#change(async () => {
      const { origin } = await this.#get(file);
      if (origin === 'added') throw new Refused('conflict', `The folder has no file ${file} to go back to.`);
      if (origin !== 'uploaded') this.#knowledge.overlay.undo(file);
    }).then(() => this.open(file));
  }

  /** Runs one edit at a time, so that the second of two people who save the same version gets a conflict. */
  #change(work: () => Promise<void>): Promise<void> {
    const changed = this.#changing.then(work).then(() => this.#knowledge.sync());
    this.#changing = Promise.allSettled([changed]);
    return changed;
  }

  async #checkVersion(file: string, version: string | null | undefined): Promise<void> {
    const exists = (await this.find(file)) !== undefined;
    if (version === null && exists) throw new Refused('conflict', `There is an article ${file} already.`);

    const current = version && exists ? await this.open(file) : undefined;
    if (!version || version === current?.version) return;
    const isGone = !current || current.origin === 'withdrawn';
    throw new Refused(
      'conflict',
      `${file} has ${isGone ? 'been withdrawn' : 'changed'} since you opened it.`,
    );
  }

  async #get(file: string): Promise<Article> {
    const article = await this.find(file);
    if (!article) throw new Refused('not_found', 'There is no such article.');
    return article;
  }

  async #all(): Promise<Article[]> {
    const originals = await this.#originals();
    const edits = this.#knowledge.overlay.edits();
    const stored = this.#knowledge.overlay.stored.list();
    const translations = this.#knowledge.overlay.translations();
    const indexed = this.#knowledge.indexed();
    const problems = new Map(this.#knowledge.summary().unreadable.map(({ file, cause }) => [file, cause]));
    const drafts = new Map(this.#knowledge.drafts().map(({ file, cause }) => [file, cause]));
    const written = [...edits.values()].filter(({ isWithdrawal }) => !isWithdrawal).map(({ file }) => file);

    const current = translations.size > 0 ? await this.#knowledge.overlay.current() : [];
    const served = new Set(current.map(({ file }) => file));

    const describe = async (file: string): Promise<Article> => {
      const edit = edits.get(file);
      const translation = translations.get(file);
      return {
        file,
        ...(indexed.get(file) ?? { title: titleFromName(file), passages: 0 }),
        origin: originOf(edit, originals.has(file), stored.get(file)),
        isStale:
          edit !== undefined && originals.has(file) && edit.base !== (await this.#hashOfOriginal(file)),
        isEditable: isTextFormat(file) && !stored.has(file),
        url: stored.get(file)?.url ?? undefined,
        translation: translation && {
          original: translation.original,
          language: translation.language,
          isOutdated: !served.has(file),
        },
        problem: problems.get(file),
        draft: drafts.get(file),
      };
    };
    return Promise.all([...new Set([...originals, ...written])].sort().map(describe));
  }

  async #originals(): Promise<Set<string>> {
    const listed = await this.#knowledge.overlay.originals().catch((error) => {
      throw new Refused('unavailable', `Cannot read the knowledge folder: ${causeOf(error)}.`);
    });
    return new Set(listed.map(({ file }) => file));
  }

  async #originalHash(file: string): Promise<string | null> {
    return (await this.#originals()).has(file) ? this.#hashOfOriginal(file) : null;
  }

  #hashOfOriginal(file: string): Promise<string | null> {
    return this.#knowledge.overlay.readOriginal(file).then(
      ({ bytes }) => hashOf(bytes),
      () => null,
    );
  }

  async #textOf({ file, isEditable }: Article): Promise<string> {
    const source = await this.#knowledge.overlay.read(file);
    return isEditable ? textOf(source.bytes) : readInBackground('readAsMarkdown', source);
  }
}
