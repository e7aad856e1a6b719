import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { packagePath } from '../../../server/settings/package-path.ts';
import { confirm, decide, untilDelivered } from '../../support/changes.ts';
import { skipAhead } from '../../support/clock.ts';
import { waiting } from '../../support/desk.ts';
import { calls, orderPart, replies, says } from '../../support/model.ts';
import { shopWith } from '../../support/scripted-shop.ts';
import { environmentOf, openShop } from '../../support/shop.ts';
import { hire, onShift } from '../../support/staff.ts';
import { optionsOf } from '../../tools/shops/connected.ts';
import { startApi } from '../../tools/shops/fakes/http.ts';

async function exposition({ url }) {
  const authorization = `Bearer ${environmentOf({}).HOLDLINE_API_KEY}`;
  const response = await fetch(`${url}/metrics`, { headers: { authorization } });
  expect(response.headers.get('content-type')).toBe('text/plain; version=0.0.4; charset=utf-8');
  return response.text();
}

/** Each sample's value, under its name and labels. */
async function scrape(shop) {
  const samples = [...(await exposition(shop)).matchAll(/^(\w\S*) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, series, value]) => [series, Number(value)]));
}

const read = (file) => readFileSync(packagePath(file), 'utf8');

test('only the API key opens the metrics', async () => {
  const shop = await openShop();
  const { cookie } = await hire(shop, 'kim', 'admin');

  for (const headers of [{}, { authorization: 'Bearer another-key' }, { cookie }]) {
    const response = await fetch(`${shop.url}/metrics`, { headers });
    expect([response.status, (await response.json()).error.code]).toEqual([401, 'unauthorized']);
  }
});

test('a conversation is counted once, by its own service alone', async () => {
  const [shop, other] = [await openShop(), await openShop()];
  const mei = await shop.signIn();
  await onShift(shop, 'kim');

  await mei.replyTo((await mei.send('Where is A-1042?', 'sent-twice')).id);
  await mei.send('Where is A-1042?', 'sent-twice');

  expect(await scrape(shop)).toMatchObject({
    'holdline_messages_total{author="customer"}': 1,
    'holdline_messages_total{author="bot"}': 1,
    'holdline_turns_total{route="workflow",intent="order_status",outcome="answered"}': 1,
    'holdline_turn_duration_seconds_count{route="workflow"}': 1,
    'holdline_turn_duration_seconds_count{route="agent"}': 0,
    'holdline_connections{client="customers"}': 1,
    'holdline_connections{client="staff"}': 1,
    holdline_backup_answers_total: 0,
    process_resident_memory_bytes: expect.any(Number),
  });
  expect(await scrape(other)).toMatchObject({ 'holdline_messages_total{author="customer"}': 0 });
});

test("another node's events are left for that node to count", async () => {
  const shop = await openShop();
  const mei = await shop.signIn();
  await mei.ask('Where is A-1042?');
  const events = shop.conversations.journal.events(mei.conversationId, ['turn']);

  const theirs = events.map((event) => ({ ...event, node: 'another' }));
  shop.conversations.emit('appended', mei.conversationId, theirs);

  expect(await scrape(shop)).toMatchObject({ 'holdline_turn_duration_seconds_count{route="workflow"}': 1 });
});

test('an outage shows as a source that is down, answers from the backup and a change that waits', async () => {
  const shop = await openShop();
  const mei = await shop.signIn();
  shop.primary.close();
  await shop.until('embedded', 'down');

  await mei.ask('Where is A-1042?');
  expect(await scrape(shop)).toMatchObject({
    'holdline_source_up{source="embedded",role="primary"}': 0,
    'holdline_source_up{source="backup",role="backup"}': 1,
    holdline_backup_answers_total: 1,
    holdline_backup_orders: (await shop.status()).backup.orders,
    holdline_backup_age_seconds: expect.any(Number),
    holdline_outbox_pending: 1,
  });

  await confirm(mei, await mei.ask('Cancel order A-1057'), 'queued');
  expect(await scrape(shop)).toMatchObject({ 'holdline_changes_waiting{waits_for="system"}': 1 });

  shop.primary.reopen();
  await untilDelivered(shop);
  await shop.until('embedded', 'up');
  expect(await scrape(shop)).toMatchObject({
    'holdline_source_up{source="embedded",role="primary"}': 1,
    'holdline_changes_waiting{waits_for="system"}': 0,
    'holdline_changes_total{outcome="done"}': 1,
    holdline_outbox_pending: 0,
  });
});

test('a change is counted once at each stage', async () => {
  const shop = await openShop();
  const mei = await shop.signIn();
  await decide(mei, await mei.ask('Cancel order A-1057'), false);
  const card = await mei.ask('Cancel order A-1057');
  await confirm(mei, card);

  expect(await shop.api(`/changes/${card.action.id}/close`, {})).not.toHaveProperty('error');

  expect(await scrape(shop)).toMatchObject({
    'holdline_changes_total{outcome="proposed"}': 2,
    'holdline_changes_total{outcome="declined"}': 1,
    'holdline_changes_total{outcome="done"}': 1,
    'holdline_changes_total{outcome="rejected"}': 0,
  });
});

test('the queue shows its length and its longest wait', async () => {
  const shop = await openShop();
  expect(await scrape(shop)).toMatchObject({
    holdline_queue_length: 0,
    holdline_queue_oldest_wait_seconds: 0,
  });

  await waiting(shop.signIn());
  skipAhead(3_600_000);
  await waiting(shop.guest());

  const metrics = await scrape(shop);
  expect(metrics).toMatchObject({ holdline_queue_length: 2, 'holdline_handoffs_total{kind="asked"}': 2 });
  expect(metrics.holdline_queue_oldest_wait_seconds).toBeGreaterThan(3_000);
});

test("the agent's tokens and failed fact checks are counted, and no label holds anyone's words", async () => {
  const { shop, mei } = await shopWith(
    [
      calls(['get_order', { orderId: 'A-1042' }], ['canary_tool']),
      replies(orderPart('A-1042')),
      (response, request) => says(`${request.messages.at(-1).content} Take $20, canary.`)(response, request),
    ],
    { settings: { replies: 'worded', shop: { tone: 'Warm.' } } },
  );

  await mei.ask('Where is A-1042, my canary?');

  expect(await scrape(shop)).toMatchObject({
    'holdline_tokens_total{direction="input"}': 300,
    'holdline_tokens_total{direction="output"}': 30,
    holdline_tokens_today: 330,
    holdline_fact_checks_total: 1,
    holdline_fact_check_failures_total: 1,
  });
  expect(await exposition(shop)).not.toMatch(/canary|A-1042|example\.com/);
});

test('a backup that has never been filled has no age', async () => {
  const api = await startApi();
  api.cut();
  const shop = await openShop({ ...optionsOf(api), orders: null });

  expect(await scrape(shop)).not.toHaveProperty('holdline_backup_age_seconds');
});

test('every metric that the example alerts name is served from the start, with those labels', async () => {
  const series = Object.keys(await scrape(await openShop()));
  const rules = parse(read('examples/alerts.yml')).groups.flatMap((group) => group.rules);
  const selectors = rules.flatMap(({ expr }) => [
    ...expr.matchAll(/\b((?:holdline|nodejs|process)_\w+)(?:\{(?!job=)(\w+)=~?"(\w+))?/g),
  ]);

  expect(selectors.length).toBeGreaterThanOrEqual(rules.length);
  for (const [, name, label, value] of selectors)
    expect(series).toContainEqual(
      expect.stringMatching(label ? `^${name}\\{.*${label}="${value}"` : `^${name}(\\{|$)`),
    );
});

test('the manual lists exactly the metrics that are served', async () => {
  const namesIn = (text, pattern) => [...new Set(text.match(pattern))].sort();
  const served = namesIn(await exposition(await openShop()), /(?<=^# TYPE )holdline_\w+/gm);

  expect(namesIn(read('docs/monitoring.md'), /(?<=^\| `)holdline_\w+/gm)).toEqual(served);
});
