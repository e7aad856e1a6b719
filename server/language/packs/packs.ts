/** Finds the language packs, built in and the shop's own. A built-in one is parsed only when it is first used. */
import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { tryOr } from '../../../fallbacks/try-or.ts';
import { packagePath } from '../../settings/package-path.ts';
import { type ShopSettings, WrongSetting } from '../../settings/shop-settings.ts';
import { readText } from '../../settings/text-file.ts';
import { closestLanguage } from './closest-language.ts';
import { type Language, readBuiltInLanguage, readLanguage } from './language.ts';
import { wordsOfFile } from './words-of-file.ts';

/** These languages are read together, since their customers mix them. Any other is read with its own words alone. */
const POOLED = ['en', 'zh-Hans', 'zh-Hant'];

export const isPooled = ({ tag }: { tag: string }) => POOLED.includes(tag);

export class Pack {
  readonly tag: string;
  readonly #paths: string[];
  #language: Language | undefined;
  #words: Set<string> | undefined;

  /** `paths` are the pack's file, and then the one that amends it, if any. */
  constructor(tag: string, paths: string[]) {
    this.tag = tag;
    this.#paths = paths;
  }

  /** The parsed pack. It is shared, so callers must not change it. */
  get language(): Language {
    const [path = ''] = this.#paths;
    this.#language ??=
      builtInPack(this.tag) === this
        ? readBuiltInLanguage(this.tag, path)
        : readLanguage(this.tag, this.#paths, () => (builtInPack('en') as Pack).language);
    return this.#language;
  }

  /** Every word that the pack has, for detecting its language. */
  get words(): Set<string> {
    this.#words ??= new Set(this.#paths.flatMap((path) => wordsOfFile(readText(path))));
    return this.#words;
  }

  amendedBy(path: string): Pack {
    return new Pack(this.tag, [...this.#paths, path]);
  }
}

const filesIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => /^[^.].*\.ya?ml$/i.test(name))
    .sort()
    .map((name) => ({ name: parse(name).name, path: join(folder, name) }));

let builtIn: Pack[] | undefined;

function builtInPacks(): Pack[] {
  builtIn ??= filesIn(packagePath('server/language/packs')).map(({ name, path }) => new Pack(name, [path]));
  return builtIn;
}

export const builtInPack = (tag: string) => builtInPacks().find((pack) => pack.tag === tag);

/** The built-in packs with those of a shop's folder, which are parsed at once so that a fault stops the start. */
function withOwn(folder: string): Pack[] {
  const packs = new Map(builtInPacks().map((pack) => [pack.tag, pack]));
  for (const { name, path } of filesIn(folder)) {
    const tag = tryOr(() => Intl.PluralRules.supportedLocalesOf(name)[0], undefined);
    if (!tag) throw new Error(`${path}: a language pack is named after its language's tag, such as it.yaml.`);

    const near = closestLanguage(tag, [...packs.values()]);
    if (near && near.tag !== tag)
      throw new Error(
        `${path}: this language has the pack ${near.tag}. To amend it, name the file ${near.tag}.yaml.`,
      );
    const pack = near?.amendedBy(path) ?? new Pack(tag, [path]);
    packs.set(pack.language.tag, pack);
  }
  return [...packs.values()];
}

interface ShopPacks {
  all: Pack[];
  /** The packs that the shop speaks. */
  on: Pack[];
  /** The pack of `shop.language`. */
  main: Pack;
}

const inFolder = new WeakMap<object, Pack[]>();

/** Every pack of a shop's. Its folder is read once, since the detector and the routers keep the packs of the start. */
function allPacks({ packFolder }: ShopSettings): Pack[] {
  if (!packFolder) return builtInPacks();
  const packs = inFolder.get(packFolder) ?? withOwn(packFolder.path);
  inFolder.set(packFolder, packs);
  return packs;
}

const found = new WeakMap<ShopSettings, ShopPacks>();

/** A shop's packs, found once for each version of its settings. Throws if a setting or one of its own packs is wrong. */
export function packsOf(shop: ShopSettings): ShopPacks {
  const known = found.get(shop);
  if (known) return known;

  const all = allPacks(shop);
  const named = (key: string, tag: string, among: Pack[], subject = key) => {
    const pack = closestLanguage(tag, among);
    if (pack) return pack;
    throw new WrongSetting(
      key,
      `${subject} must be one of ${among.map((one) => one.tag).join(', ')}. It is "${tag}".`,
    );
  };
  const on = shop.languages
    ? [...new Set(shop.languages.map((tag) => named('shop.languages', tag, all, 'Each of shop.languages')))]
    : all;
  const packs = { all, on, main: named('shop.language', shop.language, on) };
  found.set(shop, packs);
  return packs;
}

/** Every built-in language, parsed. */
export const loadLanguages = () => builtInPacks().map(({ language }) => language);

/** The languages that are read together, parsed. */
export const pooledLanguages = (packs = builtInPacks()) =>
  packs.filter(isPooled).map(({ language }) => language);
