import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { packagePath } from '../server/settings/package-path.ts';

const markdown = new MarkdownIt({ html: true });
const tokensOf = (file) => markdown.parse(readFileSync(file, 'utf8'), {});

/** The targets of a page's links and pictures, in Markdown or in HTML. */
function targetsOf(file) {
  return tokensOf(file)
    .flatMap((token) => token.children ?? [token])
    .flatMap((token) =>
      token.type.startsWith('html')
        ? [...token.content.matchAll(/(?:href|src|srcset)="([^"]+)"/g)].map(([, target]) => target)
        : (token.attrGet('href') ?? token.attrGet('src') ?? []),
    );
}

/** The anchors that GitHub gives a page's headings. A repeated heading gets a number. */
function anchorsOf(file) {
  const slugs = tokensOf(file)
    .filter((_, index, tokens) => tokens[index - 1]?.type === 'heading_open')
    .map(({ children }) => children.map(({ content }) => content).join(''))
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_ -]/gu, '')
        .replaceAll(' ', '-'),
    );

  return slugs.map((slug, index) => {
    const repeats = slugs.slice(0, index).filter((earlier) => earlier === slug).length;
    return repeats > 0 ? `${slug}-${repeats}` : slug;
  });
}

function resolves(target, from) {
  const [path, anchor] = target.split('#').map(decodeURIComponent);
  const file = path ? join(dirname(from), path) : from;
  return existsSync(file) && (!anchor || (file.endsWith('.md') && anchorsOf(file).includes(anchor)));
}

test('every relative link and anchor in the README, the changelog and the manual resolves', () => {
  const manual = readdirSync(packagePath('docs'), { recursive: true }).filter((name) => name.endsWith('.md'));
  const links = ['README.md', 'CHANGELOG.md', ...manual.map((name) => `docs/${name}`)].flatMap((page) =>
    targetsOf(packagePath(page))
      .filter((target) => !URL.canParse(target))
      .map((target) => ({ page, target })),
  );

  const broken = links.filter(({ page, target }) => !resolves(target, packagePath(page)));

  expect(links).not.toEqual([]);
  expect(broken.map(({ page, target }) => `${page}: ${target}`)).toEqual([]);
});
