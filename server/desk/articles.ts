import { createHash } from 'node:crypto';
import { causeOf } from '../../fallbacks/cause.ts';
import { WorkFailed } from '../../fallbacks/worker-thread.ts';
import type { Edit } from '../../tools/knowledge/article-overlay.ts';
import { readInBackground } from '../../tools/knowledge/background.ts';
import { isTextFormat, textOf } from '../../tools/knowledge/documents/read-document.ts';
import type { Knowledge } from '../../tools/knowledge/knowledge.ts';
import { isArticleName } from '../../tools/knowledge/list-files.ts';
import { titleFromName } from '../../tools/knowledge/passage.ts';
import type { Article } from '../protocol/articles.ts';
import { Refused } from '../protocol/refusal.ts';

const PAGE_ARTICLES = 200;
const MAX_NAME_LENGTH = 200;

const hashOf = (content: Uint8Array | string) => createHash('sha256').update(content).digest('base64url');

function originOf(edit: Edit | undefined, isInFolder: boolean): Article['origin'] {
  if (!edit) return 'folder';
  if (edit.isWithdrawal) return 'withdrawn';
  return isInFolder ? 'edited' : 'added';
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
      if (
        !isArticleName(file) ||
        !isTextFormat(file) ||
        file.length > MAX_NAME_LENGTH ||
        /[\p{Cc}\\]/u.test(file)
      )
        throw new Refused(
          'invalid_payload',
          'Name the article like returns.md. It may end in .md, .txt, .html or .csv.',
        );
      await readInBackground('readArticle', { file, bytes: new TextEncoder().encode(text) }).catch(
        (error) => {
          if (!(error instanceof WorkFailed)) throw error;
          throw new Refused('invalid_payload', `Cannot save ${file}: ${causeOf(error)}.`);
        },
      );

      const exists = (await this.#all()).some((article) => article.file === file);
      if (version === null && exists) throw new Refused('conflict', `There is an article ${file} already.`);
      const current = version && exists ? await this.open(file) : undefined;
      if (version && version !== current?.version) {
        const isGone = !current || current.origin === 'withdrawn';
        throw new Refused(
          'conflict',
          `${file} has ${isGone ? 'been withdrawn' : 'changed'} since you opened it.`,
        );
      }

      this.#knowledge.overlay.edit(file, text, await this.#originalHash(file));
    }).then(() => this.open(file));
  }

  /** Hides an article from the bot. One that staff added has no file in the folder, so it is deleted for good. */
  withdraw(file: string): Promise<void> {
    return this.#change(async () => {
      const { overlay } = this.#knowledge;
      if ((await this.#get(file)).origin === 'added') overlay.undo(file);
      else overlay.edit(file, null, await this.#originalHash(file));
    });
  }

  restore(file: string) {
    return this.#change(async () => {
      if ((await this.#get(file)).origin === 'added')
        throw new Refused('conflict', `The folder has no file ${file} to go back to.`);
      this.#knowledge.overlay.undo(file);
    }).then(() => this.open(file));
  }

  /** Runs one edit at a time, so that the second of two people who save the same version gets a conflict. */
  #change(work: () => Promise<void>): Promise<void> {
    const changed = this.#changing.then(work).then(() => this.#knowledge.sync());
    this.#changing = Promise.allSettled([changed]);
    return changed;
  }

  async #get(file: string): Promise<Article> {
    const article = (await this.#all()).find((candidate) => candidate.file === file);
    if (!article) throw new Refused('not_found', 'There is no such article.');
    return article;
  }

  async #all(): Promise<Article[]> {
    const inFolder = await this.#originals();
    const edits = this.#knowledge.overlay.edits();
    const indexed = this.#knowledge.indexed();
    const problems = new Map(this.#knowledge.summary().unreadable.map(({ file, cause }) => [file, cause]));
    const written = [...edits.values()].filter(({ isWithdrawal }) => !isWithdrawal).map(({ file }) => file);

    const describe = async (file: string): Promise<Article> => {
      const edit = edits.get(file);
      return {
        file,
        ...(indexed.get(file) ?? { title: titleFromName(file), passages: 0 }),
        origin: originOf(edit, inFolder.has(file)),
        isStale: edit !== undefined && inFolder.has(file) && edit.base !== (await this.#hashInFolder(file)),
        isEditable: isTextFormat(file),
        problem: problems.get(file),
      };
    };
    return Promise.all([...new Set([...inFolder, ...written])].sort().map(describe));
  }

  async #originals(): Promise<Set<string>> {
    const listed = await this.#knowledge.overlay.originals().catch((error) => {
      throw new Refused('unavailable', `Cannot read the knowledge folder: ${causeOf(error)}.`);
    });
    return new Set(listed.map(({ file }) => file));
  }

  async #originalHash(file: string): Promise<string | null> {
    return (await this.#originals()).has(file) ? this.#hashInFolder(file) : null;
  }

  #hashInFolder(file: string): Promise<string | null> {
    return this.#knowledge.overlay.readOriginal(file).then(hashOf, () => null);
  }

  async #textOf({ file, isEditable }: Article): Promise<string> {
    const bytes = await this.#knowledge.overlay.read(file);
    return isEditable ? textOf(bytes) : readInBackground('readPlainText', { file, bytes });
  }
}
