import { closestLanguage } from '../language/packs/closest-language.ts';
import { packsOf } from '../language/packs/packs.ts';
import { type Listed, listSentences } from '../language/rewording/listing.ts';
import { reworded } from '../language/rewording/rewording.ts';
import { rewordingsOf } from '../language/rewording/schema.ts';
import { savedContext } from './context.ts';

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
  const shop = savedContext().settings.shop();
  const languages = packsOf(shop).all;
  const pack = closestLanguage(language ?? shop.language, languages)?.language;
  if (!pack) {
    const tags = languages.map(({ tag }) => tag).join(', ');
    throw new Error(`--language must be one of ${tags}.`);
  }

  const rewording = rewordingsOf(shop)[pack.tag];
  const listed = listSentences(pack, rewording ? reworded(pack, rewording) : pack);
  console.log(json ? JSON.stringify({ language: pack.tag, sentences: listed }) : asYaml(pack.tag, listed));
}
