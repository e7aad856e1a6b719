import { causeOf } from '../../fallbacks/cause.ts';
import { versionNameOf } from '../../tools/knowledge/translation.ts';
import type { MeteredModels } from '../bot/models/metered-models.ts';
import { translate } from '../bot/translator.ts';
import { packsOf } from '../language/packs/packs.ts';
import { Refused } from '../protocol/refusal.ts';
import { differencesOf } from '../protocol/translation-check.ts';
import type { ReadShop } from '../settings/settings.ts';
import type { Articles } from './articles.ts';

const MAX_CHARACTERS = 24_000;

/** The link to the original, which is put before a translation as it is published. */
const FRONT_MATTER = /^---\nurl: .*\n---\n+/;

/** Translations of help articles. A model's draft is stored nowhere, so only what an admin publishes is served. */
export class ArticleTranslations {
  readonly #articles: Articles;
  readonly #models: MeteredModels | undefined;
  readonly #shop: ReadShop;

  constructor(articles: Articles, models: MeteredModels | undefined, shop: ReadShop) {
    this.#articles = articles;
    this.#models = models;
    this.#shop = shop;
  }

  /** An article as Markdown, with its published translation in each of the shop's languages. */
  async open(file: string) {
    const { markdown: original, version } = await this.#articles.asOriginal(file);
    const published = await this.#articles.translationsOf(file);
    const languages = this.#tags().map((tag) => ({
      tag,
      text: published.get(tag)?.replace(FRONT_MATTER, '') ?? null,
    }));
    return { original, version, languages };
  }

  async draft(file: string, tag: string) {
    this.#checkLanguage(tag);
    if (!this.#models)
      throw new Refused(
        'unavailable',
        'No model is set up, so nothing can be translated for you. Set OPENAI_API_KEY or models.',
      );

    const { markdown: original, version } = await this.#articles.asOriginal(file);
    if (original.length > MAX_CHARACTERS)
      throw new Refused(
        'invalid_payload',
        `A model translates up to ${MAX_CHARACTERS} characters, and this article has ${original.length}. Split it.`,
      );

    const text = await translate(this.#models, original, tag).catch((error) => {
      throw new Refused('unavailable', `Cannot translate ${file}: ${causeOf(error)}.`);
    });
    return { text, version, differences: differencesOf(original, text) };
  }

  /** Publishes a translation of the original as it was at `version`. Its citations link where the original's do. */
  async publish(original: string, language: string, text: string, version: string) {
    this.#checkLanguage(language);
    const { url } = await this.#articles.asOriginal(original);
    const linked = url ? `---\nurl: ${JSON.stringify(url)}\n---\n\n${text}` : text;
    const file = versionNameOf(original, language);
    return this.#articles.saveTranslation({ file, original, language, base: version }, linked);
  }

  #tags(): string[] {
    return packsOf(this.#shop()).on.map(({ tag }) => tag);
  }

  #checkLanguage(tag: string): void {
    if (!this.#tags().includes(tag))
      throw new Refused('invalid_payload', `The language must be one of ${this.#tags().join(', ')}.`);
  }
}
