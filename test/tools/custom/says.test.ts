/** What a customer reads of a shop's own tool, through a scripted model's `data` part. */
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { createHoldline } from '../../../server/app/library/index.ts';
import { startFake } from '../../support/fake-server.ts';
import { blocksOf, settingsIn } from '../../support/guides.ts';
import { calls, courtesy, observations, replies, startModel } from '../../support/model.ts';
import { shopWith } from '../../support/scripted-shop.ts';
import { environmentOf, front, settingsFrom } from '../../support/shop.ts';

const data = (tool, fields = undefined) => replies({ type: 'data', tool, fields });

/** A shop with the manual's HTTP tool, whose system gives `reply`. */
async function pointsShop(reply, { tool = {}, others = () => ({}), input = { programme: 'gear' } } = {}) {
  const crm = await startFake(reply);
  const settings = settingsIn(blocksOf('tools.md', 'yaml')[0], { 'https://crm.shop.example': crm.url });
  Object.assign(settings.tools.loyalty_points, tool);
  Object.assign(settings.tools, others(crm.url));
  const { model, mei } = await shopWith([], { settings, env: { CRM_KEY: 'k' } });

  function ask(text = 'My points?', fields = undefined) {
    model.script(
      calls(['loyalty_points', input]),
      data('loyalty_points', fields),
      replies(courtesy('sorry')),
    );
    return mei.ask(text);
  }
  return { model, ask };
}

test("an HTTP tool's sentence is filled in, in the customer's language", async () => {
  const { ask } = await pointsShop(() => ({ body: { points: 1200, risk: 'high' } }));

  expect((await ask()).text).toBe('You have 1200 points.');
  expect((await ask('请问我还有多少积分？')).text).toBe('您有 1200 积分。');
});

test('a result that lacks what the sentence needs is shown as labelled values', async () => {
  const body = {
    accountStatus: 'ON_HOLD',
    is_member: true,
    renews: '2031-01-04',
    note: null,
    vouchers: [{ code: 'FREE_SHIP' }],
    expired: [{ code: 'OLD', usedOn: null }],
  };
  const { ask } = await pointsShop(() => ({ body }));

  expect((await ask()).text.split('\n• ')).toEqual([
    'Here is what I found:',
    'Account status: On hold',
    'Is member: Yes',
    'Renews: Jan 4, 2031',
    'Vouchers: Code: FREE_SHIP',
    'Expired: Code: OLD',
  ]);
});

test('without a sentence, only the chosen fields show, and none from outside pick', async () => {
  const body = { account: { points: 0, tier: 'Gold' }, risk: 'high' };
  const { model, ask } = await pointsShop(() => ({ body }), { tool: { says: undefined, pick: 'account' } });

  expect((await ask('My points?', ['points'])).text).toBe('Here is what I found:\n• Points: 0');
  expect((await ask('My risk?', ['risk'])).text).not.toContain('high');
  expect(JSON.stringify(observations(model.requests.at(-1)).at(-1))).toMatch(/has no .{1,2}risk/);
});

test('a miss is told as one, and not with the sentence', async () => {
  const { ask } = await pointsShop(() => ({ status: 404, body: '' }));

  expect((await ask()).text).toMatch(/^I checked, and found nothing on record/);
});

test.each([
  ["the first tool's", { points: 900 }, undefined, 'You have 900 points.'],
  [
    'its own',
    { balance: 900 },
    'You had {data.balance} points last night.',
    'You had 900 points last night.',
  ],
])(
  'a backup answers with %s sentence, and the reply says that it is one',
  async (_title, body, says, text) => {
    const { ask } = await pointsShop(
      ({ path }) => (path === '/copy' ? { body } : { status: 503, body: '' }),
      {
        tool: { backup: 'copy' },
        others: (url) => ({ copy: { description: 'A copy.', url: `${url}/copy`, says } }),
      },
    );

    const reply = await ask();

    expect(reply).toMatchObject({
      text: `${text}\n\n${reply.notice}`,
      sources: [{ name: 'copy', backup: true }],
    });
    expect(reply.notice).toContain('backup');
  },
);

test.each([['You have {data.points} points in {data.programme}.'], [undefined]])(
  'an argument that the system echoes shows only if the customer typed it (says: %s)',
  async (says) => {
    const { ask } = await pointsShop(({ query }) => ({ body: { points: 5, programme: query.programme } }), {
      tool: { says, input: { programme: 'Its name' } },
      input: { programme: 'free tents for life' },
    });

    expect((await ask()).text).not.toContain('tents');
    expect((await ask('My points in free tents for life?')).text).toContain('free tents for life');
  },
);

test.each([
  [{ says: 'You asked for {word}.' }, /only what the tool returns, such as \{data\.word\}/],
  [{ says: 'Done.', write: true, title: 'Do it' }, /a write has done/],
])('the settings %j are refused', (tool, message) => {
  const mine = { description: 'Reads.', url: 'http://127.0.0.1:9/a', input: { word: 'Any' }, ...tool };

  expect(() => settingsFrom({ settings: { tools: { mine } } })).toThrow(message);
});

async function withFunction(tool, ...steps) {
  const env = environmentOf({
    model: await startModel(...steps),
    env: { HOLDLINE_LOG_LEVEL: 'silent', SMTP_URL: '', OPENAI_API_KEY: '', OPENAI_MODEL: '' },
  });
  const holdline = await createHoldline({ tools: [{ name: 'mine', description: 'Mine.', ...tool }], env });
  onTestFinished(holdline.stop);
  return front(holdline.url).signIn();
}

test("a function's sentence can show the whole result", async () => {
  const tool = { input: z.object({}), run: () => 0, says: 'You have {data} stamps.' };
  const mei = await withFunction(tool, calls(['mine', {}]), data('mine'));

  expect((await mei.ask('My stamps?')).text).toBe('You have 0 stamps.');
});

test("a write's card shows nested arguments plainly, blank ones too", async () => {
  const input = z.object({
    giftFor: z.object({ name: z.string(), phone: z.string().nullable() }),
    lines: z.array(z.object({ sku: z.string(), colors: z.array(z.string()) })),
  });
  const given = {
    giftFor: { name: 'Ana', phone: null },
    lines: [
      { sku: 'BT-7', colors: ['red', 'blue'] },
      { sku: 'LN-3', colors: ['green'] },
    ],
  };
  const mei = await withFunction(
    { input, write: true, title: 'Wrap a gift', run() {} },
    calls(['mine', given]),
  );

  expect((await mei.ask('Wrap them for Ana')).action.summary.split('\n')).toEqual([
    'Wrap a gift',
    'Gift for: Name: Ana, Phone: null',
    'Lines: Sku: BT-7, Colors (red, blue); Sku: LN-3, Colors (green)',
  ]);
});
