import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../../server/settings/package-path.ts';
import { calls, quote, replies } from '../../support/model.ts';
import { scratchFiles } from '../../support/scratch.ts';
import { shopWith } from '../../support/scripted-shop.ts';
import { openShop } from '../../support/shop.ts';

const SAMPLE_ARTICLES = { HOLDLINE_KNOWLEDGE_DIR: packagePath('examples/knowledge') };

describe('help articles', () => {
  test('the agent answers from them, and code cites them', async () => {
    const steps = [
      calls(['search_knowledge', { query: 'return window' }]),
      replies({ type: 'quote', passage: 'p00000' }),
      replies(quote('30 days')),
    ];
    const { mei } = await shopWith(steps, { env: SAMPLE_ARTICLES });

    const reply = await mei.ask('qwfp');

    expect(reply.text).toMatch(/30 days/);
    expect(reply.citations[0]).toMatchObject({ file: 'en/returns.md', title: expect.any(String) });
  });

  test.each([
    ['How long do I have to return an item?', /30 days/, 'en/returns.md'],
    ['How much is shipping to Canada?', /14\.95/, 'en/shipping.md'],
    ['Can I return a sale item?', /Sale items/, 'en/returns.md'],
    ['幾天內可以退貨？', /30 ?天/, 'zh-Hant/returns.md'],
    ['可以寄到加拿大吗？', /加拿大/, 'zh-Hans/shipping.md'],
  ])('with no model, %j gets the passage and its source', async (question, passage, file) => {
    const guest = await (await openShop({ env: SAMPLE_ARTICLES })).guest();

    expect(await guest.ask(question)).toMatchObject({
      text: expect.stringMatching(passage),
      citations: [{ file }],
    });
  });

  test('when none fits the bot says so, offers a person and records it; a new article is used without a restart', async () => {
    const folder = scratchFiles({
      'broken.pdf': 'not a PDF',
      'hours.md': '# Opening hours\n\nWe open at nine.',
    });
    const shop = await openShop({ env: { HOLDLINE_KNOWLEDGE_DIR: folder } });
    const guest = await shop.guest();
    const question = 'What is your warranty policy?';

    expect(await guest.ask(question)).toMatchObject({
      text: expect.stringMatching(/couldn't find that/),
      choices: [{ text: 'Talk to a person' }, {}],
    });
    expect((await shop.api('/unanswered')).questions).toMatchObject([
      { question, conversationId: guest.conversationId },
    ]);
    expect((await shop.status()).knowledge.unreadable).toMatchObject([{ file: 'broken.pdf' }]);

    writeFileSync(join(folder, 'warranty.md'), '# Warranty policy\n\nThe warranty lasts five years.');
    await expect.poll(async () => (await shop.status()).knowledge.passages).toBe(2);
    expect((await guest.ask(question)).text).toMatch(/five years/);
  });

  test('with a model up, the agent gets a policy question with its passages, and a person is offered if none fits', async () => {
    const articles = { 'warranty.md': '# Warranty policy\n\nThe warranty lasts five years.' };
    const steps = [replies(quote('five years')), replies({ type: 'unknown' })];
    const { model, mei } = await shopWith(steps, { articles, env: { HOLDLINE_ROUTING: 'auto' } });

    expect(await mei.ask('What is your warranty policy?')).toMatchObject({
      text: 'The warranty lasts five years.',
      citations: [{ file: 'warranty.md' }],
    });
    expect(await mei.ask('What payment methods do you accept?')).toMatchObject({
      choices: [{ text: 'Talk to a person' }],
    });
    expect(model.requests).toHaveLength(2);
  });

  test('a question gets the article that stands under it, although it sounds like one about an order', async () => {
    const articles = {
      'phone.md': '# Can I order by phone?\n\nNo, only online.',
      'invoice.md': '# Can I get an invoice?\n\nIt is attached to your confirmation.',
      'faq.md':
        '# Questions\n\n## How much is shipping?\n\nFive dollars.\n\n## Customs\n\nShipping abroad may cost you duties.' +
        '\n\n## Do you gift wrap?\n\nYes, we wrap in recycled paper.',
    };
    const shop = await openShop({ articles });

    for (const [question, answer] of [
      ['Can I order by phone?', /only online/],
      ['Can I get an invoice for A-1019?', /attached/],
      ['how much is shipping?', /Five dollars/],
      ['Is gift wrapping available?', /Do you gift wrap\?”:\nYes, we wrap/],
    ])
      expect.soft((await (await shop.signIn()).ask(question)).text, question).toMatch(answer);
  });

  test('a question that is alike in both scripts gets the article in that of the conversation', async () => {
    const guest = await (await openShop({ env: SAMPLE_ARTICLES })).guest();
    await guest.ask('可以寄到加拿大嗎');

    expect((await guest.ask('退款要多久')).citations).toMatchObject([{ file: 'zh-Hant/returns.md' }]);
  });

  test('a yes to a similar question, a draft, a struck-out price and a cut answer are never shown', async () => {
    const articles = {
      'qa.csv': 'question,answer\nIs the almond chai gluten free?,Yes. It is safe.',
      'cut.csv': 'question,answer,url\nDo you sell samples?,Yes, 10g each',
      'sale.md': '---\ndraft: true\n---\n# Sale\n\nAll is half price.',
      'pot.html': '<h1>Teapot price</h1><p>The teapot costs <del>£40</del> £25.</p>',
    };
    const shop = await openShop({ articles });
    const replyTo = async (text) => (await (await shop.guest()).ask(text)).text;

    expect(await replyTo('Is the almond chai gluten free?')).toMatch(/It is safe/);
    expect(await replyTo('Is the almond chai nut free?')).not.toMatch(/It is safe/);
    expect(await replyTo('What is the teapot price?')).toMatch(/costs +£25/);
    expect(await replyTo('Is there a sale?')).not.toMatch(/half price/);
    expect((await shop.status()).knowledge).toMatchObject({
      unreadable: [{ file: 'cut.csv' }],
      leftOut: [{ file: 'sale.md' }],
    });
  });
});
