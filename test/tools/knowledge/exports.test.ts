import { describe, expect, test } from 'vitest';
import { workbook } from '../import/workbook.ts';
import { body, ONE_DRAFT, REPAIRS, read, SALE, title, url } from './samples.ts';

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
