import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Knowledge } from '../../../tools/knowledge/knowledge.ts';
import { readDocument } from '../../../tools/knowledge/reading.ts';
import { quietLog, scratchFiles, scratchFolder } from '../../support/scratch.ts';
import { body, ONE_DRAFT, REPAIRS, read, title } from './samples.ts';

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
