import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseDocument } from '../../../tools/knowledge/documents/read-document.ts';
import { Knowledge } from '../../../tools/knowledge/knowledge.ts';
import { readDocument } from '../../../tools/knowledge/reading.ts';
import { quietLog, scratchFiles, scratchFolder } from '../../support/scratch.ts';
import { workbook } from '../import/workbook.ts';

const read = (name, content) => parseDocument(name, Buffer.from(content));

const [title, body, url] = ['Repairs', '<p>They cost <b>$15</b>.</p>', 'https://shop.example/repairs'];
const REPAIRS = { heading: 'Repairs', text: 'They cost $15.' };
const SALE = { title: 'Sale', body: '<p>Use BF50.</p>' };
const ONE_DRAFT = '1 marked as draft, hidden or restricted';

describe('exports', () => {
  test.for([
    [
      'Zendesk',
      {
        articles: [
          {
            title,
            name: title,
            body,
            url: 'https://shop.example/1.json',
            html_url: url,
            draft: false,
            user_segment_id: null,
            permission_group_id: 4,
            comments_disabled: true,
          },
          { ...SALE, draft: false, user_segment_ids: [7] },
        ],
        sections: [{ name: 'Care', description: 'All' }],
      },
    ],
    [
      'Intercom',
      {
        type: 'list',
        data: [
          {
            title,
            body,
            url,
            state: 'published',
            translated_content: { en: { title, body, state: 'published' }, fr: { ...SALE, state: 'draft' } },
          },
        ],
      },
    ],
    [
      'Shopify REST',
      {
        pages: [
          { title, body_html: body, url, published_at: '2020-01-05T10:00:00-05:00' },
          { title: 'Sale', body_html: SALE.body, published_at: null },
        ],
      },
    ],
    [
      'Shopify GraphQL',
      {
        data: {
          articles: {
            edges: [
              { node: { title, body, onlineStoreUrl: url, isPublished: true } },
              { node: { ...SALE, isPublished: false } },
            ],
          },
        },
      },
    ],
  ])('from %s are read without their drafts', async ([, json]) => {
    const expected = { sections: [{ ...REPAIRS, url }], leftOut: ONE_DRAFT };
    expect(await read('a.json', JSON.stringify(json, null, 2))).toEqual(expected);
    expect(await read('a.jsonl', `{"pages": []}\r\n\r\n${JSON.stringify(json)}\r\n`)).toEqual(expected);
  });

  test("a restricted article's translation is left out, even if their ids are the same", async () => {
    const articles = [
      { id: 1, ...SALE, user_segment_id: 7 },
      { id: 2, title, body },
    ];
    const translations = [{ id: 1, source_id: 1, title: 'Angebot', body: 'Nutze BF50.' }];
    expect((await read('a.json', JSON.stringify({ articles, translations }))).sections).toEqual([REPAIRS]);
  });

  test("Matrixify's repeated rows are one article, and its summary is none", async () => {
    const row = [4, 'repairs', 'MERGE', title, body, 'TRUE', ''];
    const posts = [
      ['ID', 'Handle', 'Command', 'Title', 'Body HTML', 'Published', 'Published At', 'Comment: Status'],
      [...row, 'spam'],
      [...row, 'pending'],
    ];
    const file = workbook({
      'Blog Posts': posts,
      'Export Summary': [
        ['Sheet', 'Blog Posts'],
        ['Details', 'All of them.'],
      ],
    });
    expect(await read('a.xlsx', file)).toEqual({
      sections: [REPAIRS],
      leftOut: expect.stringContaining('"Export Summary"'),
    });
  });

  test("an article's own headings stand under its title", async () => {
    const json = JSON.stringify([
      { title, body: '<h1>Repairs</h1><p>We do them.</p><h1>Cost</h1><p>$15.</p>' },
    ]);
    expect((await read('a.json', json)).sections).toEqual([
      { heading: 'Repairs', text: 'We do them.' },
      { heading: 'Repairs: Cost', text: '$15.' },
    ]);
  });
});

describe('drafts', () => {
  const sheet = (name, shown, kept) =>
    `Title,Body,${name}\n${title},${body},${shown}\nSale,Use BF50.,${kept}\n`;

  test.for([
    ['draft', 'false', 'TRUE'],
    ['isDraft', '', 'x'],
    ['Internal only?', 'no', 'yes'],
    ['archived_at', '', '2024-01-01'],
    ['Published', '1', '0'],
    ['Published At', '2020-01-01', '2999-01-01'],
    ['Visibility', 'Everyone', 'Agents only'],
    ['User segment', '', 'Signed-in users'],
    ['Tags', 'care', '"sale, internal"'],
    ['Veröffentlicht', 'WAHR', 'FALSCH'],
    ['Statut', 'Publié', 'Brouillon'],
    ['Estado', 'Publicado', 'Borrador'],
    ['狀態', '已發佈', '草稿'],
    ['ステータス', '公開', '下書き'],
    ['非公開', '', 'はい'],
    ['Not published', 'no', 'yes'],
    ['Unpublished', '0', '1'],
    ['Notes', 'Checked', 'DRAFT - ask Bob'],
    ['Published At', '45365.4', ''],
    ['Channel', 'Online', 'Internal'],
  ])('%s is served as "%s", and not as "%s"', async (flags) => {
    expect(await read('a.csv', sheet(...flags))).toEqual({ sections: [REPAIRS], leftOut: ONE_DRAFT });
  });

  test.for([
    ['Status', 'live', 'ask Bob'],
    ['Status', 'live', ''],
    ['Hidden', 'no', 'maybe'],
    ['Workflow', 'published', 'WIP'],
  ])('under %s, beside "%s", "%s" is left out and named', async (flags) => {
    expect(await read('a.csv', sheet(...flags))).toEqual({
      sections: [REPAIRS],
      leftOut: expect.stringMatching(`^1 whose status is unclear: "Sale" .* is "${flags[2]}"`),
    });
  });

  test.for(['draft: yes', 'published: false', 'Status: Archived', 'tags: [internal]', 'status: ask Bob'])(
    'front matter with %s keeps an article out',
    async (line) => {
      await expect(read('a.md', `---\n${line}\n---\nUse BF50.`)).rejects.toThrow(
        /marks it as a draft|status is unclear/,
      );
    },
  );

  test("a page's layout is no flag, and Hugo's front matter counts", async () => {
    const layout = '---\nhide_title: true\nshow_toc: false\nhide: [toc]\n---\nHello.';
    expect((await read('a.md', layout)).sections).toEqual([{ text: 'Hello.' }]);
    await expect(read('a.md', '+++\ndraft = true\n+++\nUse BF50.')).rejects.toThrow(/marks it as a draft/);
  });

  test.for([
    ['a.md', '# [DRAFT] Sale\n\nUse BF50.'],
    ['a.md', '---\ntitle: "[Draft] Sale"\n---\nUse BF50.'],
    ['a.md', '---\ntitle: Sale\n---\n# [Draft] Sale\n\nUse BF50.'],
    ['a.md', '\n+++\ndraft = true\n+++\nUse BF50.'],
    ['DRAFT sale.md', '# Sale\n\nUse BF50.'],
    ['a.md', '---\ntitle: Sale\nparams:\n  draft: true\n---\nUse BF50.'],
    ['a.txt', '---\ndraft: true\n---\nUse BF50.'],
    ['a.txt', '[Draft] Sale\nUse BF50.'],
    ['a.html', '---\npublished: false\n---\n<h1>Sale</h1><p>Use BF50.</p>'],
    ['a.html', '<title>INTERNAL: Sale</title><h1>Sale</h1><p>Use BF50.</p>'],
    ['a.md', '---\nstatus: deleted\n---\nUse BF50.'],
    ['a.md', '---\nstate: in review\n---\nUse BF50.'],
  ])('%s with %j is kept out', async ([file, text]) => {
    await expect(readDocument({ file, bytes: Buffer.from(text) })).rejects.toThrow(/as a draft|is unclear/);
  });

  test.for([
    ['a.md', '---\ntags: [account, delete]\n---\nWrite to us.'],
    ['a.md', '---\nstate: California\ncategory: Private\n---\nWrite to us.'],
    ['a.csv', 'Question,Answer,Category\nClose it?,Write to us.,Delete\nPay?,By card.,Online'],
    ['a.txt', '---\nReturns: Write to us.\n---\nWe answer soon.'],
  ])('%s with %j is served', async ([file, text]) => {
    expect(await readDocument({ file, bytes: Buffer.from(text) })).toContain('Write to us.');
  });

  test('the summary says what is left out', async () => {
    const folder = scratchFiles({
      'faq.csv': sheet('Status', 'live', 'draft'),
      '_drafts/sale.md': 'Use BF50.',
    });
    const options = { folder, databasePath: join(scratchFolder(), 'knowledge.db'), log: quietLog };
    const knowledge = new Knowledge(options);
    onTestFinished(() => knowledge.close());
    await knowledge.sync();

    expect(knowledge.summary()).toMatchObject({
      passages: 1,
      leftOut: [
        { file: 'faq.csv', what: ONE_DRAFT },
        { file: '_drafts/sale.md', what: expect.stringContaining('marks it as a draft') },
      ],
      unreadable: [],
    });
  });
});

describe('sheets', () => {
  const FAQ = [
    { heading: 'Abroad?', text: 'Yes, to Canada.' },
    { heading: 'My pot broke', text: 'We replace it.' },
  ];
  const ROWS = FAQ.map(({ heading, text }) => [heading, text]);
  const csv = (rows, delimiter) =>
    rows
      .map((row) => row.map((cell) => (cell.includes(delimiter) ? `"${cell}"` : cell)).join(delimiter))
      .join('\r\n');

  test.for([
    ['no header', ROWS],
    ['a header in Finnish', [['Kysymys', 'Vastaus'], ...ROWS]],
    [
      'a title and empty rows',
      [
        ['Our FAQ', ''],
        ['Exported', '2024-05-01'],
        ['', ''],
        ['They ask', 'We say'],
        ROWS[0],
        ['', ''],
        ROWS[1],
      ],
    ],
    ['a header that asks', [['What do they ask?', 'What do we say?'], ...ROWS]],
    ['the answer first', [['Vastaus', 'Kysymys'], ...ROWS.map((row) => row.toReversed())]],
    [
      'further columns',
      [
        ['Nro', 'Aihe', 'Kysymys', 'Vastaus', 'Notes'],
        ...ROWS.map((row, at) => [
          `${at}`,
          'Orders',
          ...row,
          'Bob says that this must be checked again in May.',
        ]),
      ],
    ],
  ])('with %s', async ([, rows]) => {
    for (const delimiter of ',;\t')
      expect(await read('a.csv', csv(rows, delimiter))).toEqual({ sections: FAQ });
    expect(await read('a.txt', iconv.encode(`\uFEFF${csv(rows, '\t')}`, 'utf16le'))).toEqual({
      sections: FAQ,
    });
    expect(await read('a.xlsx', workbook({ FAQ: rows }))).toEqual({ sections: FAQ });
  });

  test('every sheet of a workbook is read, but for hidden ones and drafts', async () => {
    const sheets = {
      One: [['Q', 'A'], ROWS[0]],
      Two: [['Frage', 'Antwort'], ROWS[1]],
      Old: [['Sale?', 'BF50.']],
      Drafts: [['Gift?', 'GIFT5.']],
    };
    expect(await read('a.xlsx', workbook(sheets, { hidden: ['Old'] }))).toEqual({
      sections: FAQ,
      leftOut: expect.stringMatching(/^2 marked/),
    });
  });

  test.for([
    ['<p>Wash at 30&deg;C.</p><ul><li>Dry flat</li></ul>', 'Wash at 30°C.\n\n- Dry flat'],
    ['If a < b and c > d, or a<b and c>d', 'If a < b and c > d, or a<b and c>d'],
    ['<b>Type</b> <your name> if <5 kg\nor R&D', 'Type <your name> if <5 kg\nor R&D'],
    ['Fish &amp; chips', 'Fish & chips'],
    ['Cafe\u0301\u00A0au lait', 'Café au lait'],
  ])('the cell %j is %j', async ([cell, text]) => {
    expect((await read('a.csv', `Q,A\nHow?,"${cell}"`)).sections).toEqual([{ heading: 'How?', text }]);
  });
});

describe('encodings', () => {
  test('a byte order mark decides, so a stray byte after one is refused', async () => {
    await expect(read('a.md', [...Buffer.from('\uFEFFRückgabe, it'), 0x92])).rejects.toThrow(/as UTF-8/);
  });

  test.for([
    ['windows-1252', 'Größe?', 'Es kostet 9 € – mehr nicht.'],
    ['gbk', '可以退货吗？', '可以，七天内。'],
    ['big5', '可以退貨嗎？', '可以，七天內。'],
    ['shift_jis', '送料は？', '無料です。'],
    ['utf16le', 'Abroad?', 'Yes.'],
    ['utf8', 'Ã©?', 'Odd \x1b$B and \uFFFD.'],
  ])('a short file in %s is read', async ([encoding, heading, text]) => {
    expect((await read('a.csv', iconv.encode(`Q;A\n${heading};${text}`, encoding))).sections).toEqual([
      { heading, text },
    ]);
  });

  test.for(['iso-8859-2', 'utf8'])('a page that declares Latin-2 is read when it is %s', async (encoding) => {
    const page = iconv.encode('<meta charset="iso-8859-2"><p>Łódź</p>', encoding);
    expect((await read('a.html', page)).sections).toEqual([{ text: 'Łódź' }]);
  });
});

describe('Word', () => {
  const NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  const STYLES = `<w:style w:type="character" w:styleId="Aside"><w:name w:val="Aside"/><w:rPr><w:vanish/></w:rPr></w:style>
    <w:style w:type="character" w:styleId="Quiet"><w:name w:val="Quiet"/><w:basedOn w:val="Aside"/></w:style>
    <w:style w:type="paragraph" w:styleId="Titel"><w:name w:val="Title"/></w:style>`;
  const run = (text, properties = '') =>
    `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
  const docx = (...paragraphs) =>
    zipSync({
      'word/document.xml': strToU8(
        `<?xml version="1.0"?><w:document ${NAMESPACE}><w:body>${paragraphs.map((runs) => `<w:p>${runs}</w:p>`).join('')}</w:body></w:document>`,
      ),
      'word/styles.xml': strToU8(`<w:styles ${NAMESPACE}>${STYLES}</w:styles>`),
      'word/comments.xml': strToU8(
        `<w:comments ${NAMESPACE}><w:comment w:id="1"><w:p>${run('Ask Bob')}</w:p></w:comment></w:comments>`,
      ),
    });

  test('is read without deletions, comments and hidden text', async () => {
    const file = docx(
      `<w:pPr><w:pStyle w:val="Titel"/></w:pPr>${run('Größe &amp; care')}`,
      run('How long ', '<w:b/>') + run('is the warranty?', '<w:b/>'),
      `${run('It is ', '<w:vanish w:val="0"/>')}<w:del><w:r><w:delText>five</w:delText></w:r></w:del><w:ins>${run('two')}</w:ins>` +
        `${run(' years.')}${run(' Code A', '<w:vanish/>')}${run(' Code B', '<w:rStyle w:val="Quiet"/>')}<w:r><w:commentReference w:id="1"/></w:r>`,
    );
    expect(await read('a.docx', file)).toEqual({
      title: 'Größe & care',
      sections: [{ heading: 'How long is the warranty?', text: 'It is two years.' }],
    });
  });

  test('one that would unpack to too much is refused', async () => {
    const file = docx(' '.repeat(31 * 2 ** 20));
    await expect(read('a.docx', file)).rejects.toThrow(/unpacks to over 30 MB/);
  });
});
