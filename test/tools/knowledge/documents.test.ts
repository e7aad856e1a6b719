import { describe, expect, test } from 'vitest';
import { parseDocument, readBytes } from '../../../tools/knowledge/documents/read-document.ts';
import { pdf } from '../../support/files.ts';
import { scratchFile } from '../../support/scratch.ts';

const read = async (name, content) => parseDocument(name, await readBytes(scratchFile(name, content)));

describe('Markdown', () => {
  const article =
    '---\ntitle: Shipping\nurl: https://shop.example/shipping\n---\n\n## Costs\n\nIt is **free**.\n\n### Canada\n\n| Size | Fee |\n|-|-|\n| S | $5 |\n';

  test.for([
    ['as written', article],
    ['saved on Windows', `\uFEFF${article.replaceAll('\n', '\r\n')}`],
    ['pasted with no-break spaces', article.replaceAll(' ', '\u00A0')],
  ])('%s, it becomes plain sections', async ([, source]) => {
    expect(await read('a.MD', source)).toEqual({
      title: 'Shipping',
      url: 'https://shop.example/shipping',
      sections: [
        { heading: 'Costs', text: 'It is free.' },
        { heading: 'Costs: Canada', text: 'Size: S · Fee: $5' },
      ],
    });
  });

  test('an opening rule is not front matter, and a comment in code is not a heading', async () => {
    const document = await read('a.md', '---\n\n# Care\n\n```\n# wash cold\n```\n\n---\n');
    expect(document).toEqual({ title: 'Care', sections: [{ text: '# wash cold' }] });
  });

  test('two ranges with a tilde are not struck-out text', async () => {
    expect((await read('a.md', 'It takes 3~5 days, or 7~10.')).sections).toEqual([
      { text: 'It takes 3~5 days, or 7~10.' },
    ]);
  });

  test('only a web address becomes the link', async () => {
    expect((await read('a.md', '---\nurl: javascript:alert(1)\n---\nText')).url).toBeUndefined();
  });
});

describe('HTML', () => {
  test('keeps the article and its canonical link, and drops the page around it', async () => {
    const page = `<html><head><title>Returns &amp; more</title><link rel="canonical" href="https://shop.example/r"></head>
      <body><header>Cart</header><nav>Home</nav><script>track()</script>
      <p>Use <a href="https://shop.example/form">the form</a> or <a href="mailto:help@shop.example">write</a>.</p>
      <details><summary><h3>How long?</h3></summary>30 days.</details>
      <ul><li><h2>Fees</h2><table><tr><td><p>US</p></td><td>None</td></tr></table></li></ul>
      <footer>Copyright</footer></body></html>`;

    expect(await read('a.html', page)).toEqual({
      title: 'Returns & more',
      url: 'https://shop.example/r',
      sections: [
        { text: 'Use the form (https://shop.example/form) or write (help@shop.example).' },
        { heading: 'How long?', text: '30 days.' },
        { heading: 'Fees', text: 'US · None' },
      ],
    });
  });

  test('reads only the main part where one is marked', async () => {
    const document = await read('a.htm', '<div>Sale!</div><main><h1>Hours</h1><p>9 to 5.</p></main>');
    expect(document).toEqual({ title: 'Hours', sections: [{ text: '9 to 5.' }] });
  });
});

test('a text file takes its title from a first line that is not a sentence', async () => {
  expect(await read('a.txt', 'Hours\n\n9 to 5.')).toEqual({
    title: 'Hours',
    sections: [{ text: '9 to 5.' }],
  });
  expect(await read('a.txt', 'We open.\n\nAt 9.')).toEqual({ sections: [{ text: 'We open.\n\nAt 9.' }] });
});

test('the wrapped lines of a PDF are joined again', async () => {
  const { sections } = await read('a.pdf', pdf('Returns', 'You can send anything back within', '30 days.'));
  expect(sections).toEqual([{ text: 'Returns\nYou can send anything back within 30 days.' }]);
});

describe('question-and-answer CSV', () => {
  test.for([
    ['commas', 'question,answer\nAbroad?,"Yes, to Canada."\n'],
    ['a BOM, semicolons and CRLF', '\uFEFFQuestion;ANSWER\r\nAbroad?;Yes, to Canada.\r\n'],
    ['tabs, in another order', 'id\tA\tQ\n1\tYes, to Canada.\tAbroad?\n'],
    ['Traditional Chinese headers', '問題,答案\nAbroad?,"Yes, to Canada."\n'],
    ['a title and empty rows', 'Our "FAQ", 2026\n,\nQuestion,Answer\n\n,\nAbroad?, "Yes, to Canada."\n,\n'],
    ['a question with no answer yet', 'question,answer\nKayaks?,\nAbroad?,"Yes, to Canada."\n'],
  ])('with %s', async ([, source]) => {
    expect((await read('faq.csv', source)).sections).toEqual([
      { heading: 'Abroad?', text: 'Yes, to Canada.' },
    ]);
  });

  test('a row may have its own link', async () => {
    const { sections } = await read('faq.csv', 'q,a,link\nAbroad?,Yes.,https://shop.example/abroad');
    expect(sections[0].url).toBe('https://shop.example/abroad');
  });
});

test.for([
  ['faq.csv', /no columns of questions and answers/, 'Order,Name,City\n1001,Mei Lin,New York\n'],
  ['faq.csv', /columns 2 and 3 on line 1 could both be the answer/, 'question,answer,reply\na,b,c\n'],
  ['faq.csv', /line 3 has more cells than the header/, 'FAQ\nquestion,answer\nAbroad?,Yes, to Canada.\n'],
  ['faq.csv', /line 2 has an answer but no question/, 'question,answer\n,Yes.\n'],
  ['faq.csv', /row 2 opens a quote that is never closed/, 'question,answer\nAbroad?,"Yes\n'],
  ['a.md', /front matter is not valid YAML/, '---\ntitle: Returns: how\n---\nText'],
  ['a.md', /no text/, '# Only a heading\n'],
  ['a.txt', /not text in an encoding that can be read/, Buffer.from('89504e470d0a1a0a0000000d', 'hex')],
  ['a.txt', /over the limit of 2 MB/, 'a'.repeat(2 * 1024 * 1024 + 1)],
  ['a.pdf', /probably a scan/, pdf()],
  ['a.pdf', /damaged, or not a PDF/, 'plain words'],
  ['a.docx', /no Word document that can be read/, 'PK'],
  ['a.docx', /has a password, or is an old .doc/, Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['a.doc', /save it as .docx/, 'words'],
  ['a.rtf', /save it as .docx/, 'words'],
  ['a.pptx', /format is not supported/, 'PK'],
  ['a.json', /no article with both a "title" and a "body"/, '{"name": "shop"}'],
  ['a.jsonl', /line 2 is not valid JSON/, '{"title": "A", "body": "B"}\n{"title"'],
  ['a.json', /nested more than 32/, '['.repeat(100)],
])('%s is refused with %s', async ([name, cause, content]) => {
  await expect(read(name, content)).rejects.toThrow(cause);
});
