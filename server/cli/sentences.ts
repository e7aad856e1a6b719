import { closestLanguage } from '../language/packs/closest-language.ts';
import type { Language } from '../language/packs/language.ts';
import { packsOf } from '../language/packs/packs.ts';
import type { Sentence } from '../language/packs/sentence-template.ts';
import { CHANGE_WORDINGS, SENTENCES, STATUS_WORDINGS } from '../language/packs/sentences.ts';
import { reworded } from '../language/rewording/rewording.ts';
import { rewordingsOf } from '../language/rewording/schema.ts';
import { commandContext } from './context.ts';

interface Listed {
  /** Its path under the language in `sentences`, such as `statuses.shipped.label`. */
  name: string;
  values: readonly string[];
  wording: string;
  builtIn: string;
}

type Table = Record<string, Sentence>;

function listOf(pack: Language, spoken: Language): Listed[] {
  const rows = (prefix: string, wordings: Record<string, readonly string[]>, builtIn: Table, own?: Table) =>
    Object.entries(builtIn).map(([name, { source }]) => ({
      name: prefix + name,
      values: wordings[name] ?? [],
      wording: own?.[name]?.source ?? source,
      builtIn: source,
    }));
  const group = (name: 'statuses' | 'changes', wordings: Record<string, readonly string[]>) => {
    const own: Record<string, Table> = spoken[name];
    return Object.entries<Table>(pack[name]).flatMap(([key, builtIn]) =>
      rows(`${name}.${key}.`, wordings, builtIn, own[key]),
    );
  };

  return [
    ...rows('', SENTENCES, pack.says, spoken.says),
    ...group('statuses', STATUS_WORDINGS),
    ...group('changes', CHANGE_WORDINGS),
  ];
}

/** The list as a section of holdline.yaml, so that any of its lines can be copied there. */
function asYaml(tag: string, listed: Listed[]): string {
  const lines: string[] = [];
  let above: string[] = [];

  for (const { name, values, wording, builtIn } of listed) {
    const path = ['sentences', tag, ...name.split('.')];
    const shared = path.findIndex((key, depth) => key !== above[depth]);
    const notes = [
      values.length > 0 && `Values: ${values.join(', ')}`,
      wording !== builtIn && `Built in: ${JSON.stringify(builtIn)}`,
    ];

    for (const [depth, key] of [...path.entries()].slice(shared)) {
      const own =
        depth < path.length - 1
          ? [`${key}:`]
          : [...notes.flatMap((note) => (note ? `# ${note}` : [])), `${key}: ${JSON.stringify(wording)}`];
      lines.push(...own.map((line) => '  '.repeat(depth) + line));
    }
    above = path;
  }
  return lines.join('\n');
}

/** `holdline sentences`: every sentence of one language, with its values and its present wording. */
export function sentences({ language, json }: { language?: string; json?: boolean }): void {
  const shop = commandContext().settings.shop();
  const languages = packsOf(shop).all;
  const pack = closestLanguage(language ?? shop.language, languages)?.language;
  if (!pack) {
    const tags = languages.map(({ tag }) => tag).join(', ');
    throw new Error(`--language must be one of ${tags}.`);
  }

  const rewording = rewordingsOf(shop)[pack.tag];
  const listed = listOf(pack, rewording ? reworded(pack, rewording) : pack);
  console.log(json ? JSON.stringify({ language: pack.tag, sentences: listed }) : asYaml(pack.tag, listed));
}
