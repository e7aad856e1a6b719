import { describe, expect, test } from 'vitest';
import { loadLanguages } from '../../../server/language/packs/packs.ts';
import { Voice } from '../../../server/language/packs/voice.ts';

/** Every sentence of a pack, by a name such as `greeting` or `cancel_order.can`. */
function sentencesOf({ says, statuses, changes }) {
  const grouped = Object.entries({ ...statuses, ...changes }).flatMap(([key, wordings]) =>
    Object.entries(wordings).map(([name, sentence]) => [`${key}.${name}`, sentence]),
  );
  return new Map([...Object.entries(says), ...grouped]);
}

const packs = loadLanguages();
const english = sentencesOf(packs.find(({ tag }) => tag === 'en'));
const chinese = packs.filter(({ tag }) => tag.startsWith('zh'));

const hasWords = (source) => /\p{L}/u.test(source.replace(/\{\{.*?\}\}|\{%.*?%\}/g, ''));

/** The values that the English wording tests before it uses them. */
const optionalIn = ({ source, uses }) =>
  uses.filter((value) => new RegExp(`(if|and|or) ${value} (%|and|or)`).test(source));

test.each(chinese)('$tag leaves no sentence in English', (pack) => {
  const left = [...sentencesOf(pack)].filter(
    ([name, { source }]) => hasWords(source) && source === english.get(name).source,
  );

  expect(left.map(([name]) => name)).toEqual([]);
});

test.each(packs)('every sentence of $tag renders cleanly, with and without its optional values', (pack) => {
  const texts = [...sentencesOf(pack)].flatMap(([name, sentence]) => {
    const optional = optionalIn(english.get(name));
    // A flag is never missing, and some may not be false together, so each is only turned off by itself.
    const printed = optional.filter((value) => english.get(name).source.includes(`{{ ${value} }}`));
    return [[], printed, ...optional.map((value) => [value])].map((missing) => {
      const values = sentence.uses.map((value) => [value, missing.includes(value) ? undefined : 'X']);
      return `${name}:${sentence(Object.fromEntries(values))}`;
    });
  });

  const flaw = / {2}|undefined|[(（“「]\s*[)）”」]|\p{sc=Han} \p{sc=Han}| [，。：？]|[，。：？] /u;
  expect(texts.filter((text) => flaw.test(text))).toEqual([]);
});

describe.each(chinese)('spaces in $tag', (pack) => {
  const voice = new Voice(pack, 'UTC');

  test('stand beside a Latin name, and not beside a Chinese one', () => {
    expect(voice.say('noPrice', { item: 'Tent' })).toMatch(/到 Tent 的/);
    expect(voice.say('noPrice', { item: '雨衣' })).toMatch(/到雨衣的/);
    expect(voice.say('noPrice', { item: '雨衣 女款（M）' })).toMatch(/到雨衣 女款（M）的/);
    expect(voice.list(['S', 'M', '大'])).toBe('S、M 和大');
  });

  test('end a link', () => {
    const url = 'https://example.com/物流';

    expect(voice.parcel({ trackingNumber: '1Z', trackingUrl: url })[0]).toContain(` ${url} `);
    expect(voice.parcel({ trackingUrl: url })[0]).toContain(` ${url} `);
    expect(voice.join(url, '您好！')).toBe(`${url} 您好！`);
  });

  test('follow an English sentence, and not a Chinese one', () => {
    expect(voice.join('One.', 'Two.', '三。', 'UPS')).toBe('One. Two. 三。UPS');
  });
});
