import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { packagePath } from '../../server/settings/package-path.ts';

/** The code blocks of one language in a page of the manual. */
export function blocksOf(page, language) {
  const text = readFileSync(packagePath(`docs/${page}`), 'utf8');
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(([, block]) => block);
}

/** Settings as a page or a sample gives them, with each made-up address replaced by that of a server on loopback. */
export function settingsIn(yaml, addresses = {}) {
  const local = Object.entries(addresses).reduce((text, [from, to]) => text.replaceAll(from, to), yaml);
  if (/(url|shop|health): "?(https?:\/\/(?!127\.0\.0\.1)|\S+\.myshopify)/.test(local))
    throw new Error(`an address in these settings is not on loopback:\n${local}`);
  return parse(local);
}
