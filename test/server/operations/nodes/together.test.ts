import { expect, test, vi } from 'vitest';
import { decide, orderIn, reaches, untilDelivered } from '../../../support/changes.ts';
import { waiting } from '../../../support/desk.ts';
import { attach, download, PDF, PHOTO, uploadAsStaff } from '../../../support/files.ts';
import { links, RETURNS, SHIPPING, startSite } from '../../../support/help-site.ts';
import { courtesy, gate, inTurn, replies, startModel } from '../../../support/model.ts';
import { openNodes, transcript } from '../../../support/nodes.ts';
import { needs } from '../../../support/programs.ts';
import { settingsFrom } from '../../../support/shop.ts';
import { startSmtp } from '../../../support/smtp.ts';
import { call, hire, onShift, signInStaff } from '../../../support/staff.ts';
import { startApi } from '../../../tools/shops/fakes/http.ts';
import { MEI_SIGNED_IN, ORDERS } from '../../../tools/shops/orders.ts';

vi.setConfig({ testTimeout: 120_000 });

const staffOn = async (node) => (await node.api('/staff')).staff;

test('Valkey without a shared record and shared secrets is refused, by name', () => {
  const env = { REDIS_URL: 'redis://127.0.0.1:1', HOLDLINE_API_KEY: undefined };
  expect(() => settingsFrom({ env })).toThrow(/REDIS_URL.*MONGODB_URI and HOLDLINE_API_KEY/);
});

needs('mongod', 'valkey')('two nodes', () => {
  test('share the live queue, and the leader ends a snooze and a resolve that were made on the other', async () => {
    const { a, b } = await openNodes({ settings: { desk: { undoResolveMs: 100 } } });
    const kim = await onShift(b, 'Kim');
    const [first, second] = [await waiting(b.guest()), await waiting(a.guest())];
    await second.until('standing:changed', ({ place }) => place === 2);

    await kim.act(first, 'snooze', { until: new Date(Date.now() + 1_000).toISOString() });
    await second.until('standing:changed', ({ place }) => place === 1);
    await kim.until('inbox:changed', ({ changed }) => changed.some(({ alert }) => alert === 'woke'));

    await kim.act(first, 'resolve');
    await first.until('standing:changed', ({ isResolved }) => isResolved);
  });

  test('a customer on one talks with staff on the other, sees them type, and gets no email while there', async () => {
    const smtp = await startSmtp();
    const { a, b } = await openNodes({ env: { SMTP_URL: smtp.url }, settings: { email: { gatherMs: 1 } } });
    const kim = await onShift(b, 'Kim');
    await expect.poll(() => staffOn(a)).toMatchObject([{ name: 'Kim', isOnline: true }]);
    const mei = await a.signIn();
    const seesMei = async () => (await b.api(`/conversations/${mei.conversationId}`)).customer.isOnline;

    await mei.ask('I want to talk to a person');
    await kim.until('inbox:changed', ({ changed }) => changed.some(({ alert }) => alert === 'waiting'));
    await kim.act(mei, 'claim');
    await mei.until('owner:changed', ({ owner }) => owner === 'human');
    kim.socket.emit('typing:set', { conversationId: mei.conversationId, isTyping: true });
    await mei.until('activity:changed', ({ activity }) => activity === 'typing');
    await expect.poll(seesMei).toBe(true);
    await kim.act(mei, 'messages', { text: 'Hello Mei.' });
    await mei.until('message:created', ({ text }) => text === 'Hello Mei.');
    await mei.send('Where is A-1042?');
    await expect.poll(async () => (await transcript(b, mei)).at(-1)).toBe('customer: Where is A-1042?');

    mei.socket.close();
    await expect.poll(seesMei).toBe(false);
    await kim.act(mei, 'messages', { text: 'It has shipped.' });

    await expect.poll(() => smtp.mails.length).toBe(1);
    await Promise.all([a, b].map(untilDelivered));
    expect(
      smtp.mails.map(({ text }) => text.split('\n').find((line) => /Hello Mei|has shipped/.test(line))),
    ).toEqual([expect.stringContaining('It has shipped.')]);
    expect((await transcript(a, mei)).filter((line) => line.startsWith('bot:'))).toEqual([]);
  });

  test('a guest who moves in the middle of a turn sees it end, and a message sent again is answered once', async () => {
    const pause = gate();
    const model = await startModel(inTurn(pause, replies(courtesy('greeting'))));
    const { a, b } = await openNodes({
      model,
      settings: { agent: { silenceMs: 60_000, deadlineMs: 90_000 } },
    });
    const first = await a.guest();
    const { id } = await first.send('Hello', 'once');
    await pause.reached;
    await expect.poll(() => transcript(b, first)).toEqual(['customer: Hello']);
    first.socket.close();

    const second = await b.guest({ resumeToken: first.resumeToken });
    expect([second.conversationId, await second.send('Hello', 'once')]).toEqual([
      first.conversationId,
      { ok: true, id },
    ]);
    pause.open();

    expect((await second.replyTo(id)).text).toBe('Hello! How can I help?');
    await expect.poll(() => second.received('activity:changed').at(-1)).toEqual({ activity: null });
    expect([model.requests.length, second.received('message:created').length]).toEqual([1, 1]);
    expect((await b.status()).tokens.today).toBe(110);
  });

  test('of two people who claim at once, one is told that the other has it', async () => {
    const { a, b } = await openNodes();
    const [kim, lee] = [await onShift(a, 'Kim'), await onShift(b, 'Lee')];
    const mei = await a.signIn();
    await mei.ask('I want to talk to a person');
    await expect.poll(async () => (await b.api(`/conversations/${mei.conversationId}`)).owner).toBe('queue');

    const results = await Promise.all([kim.act(mei, 'claim'), lee.act(mei, 'claim')]);

    expect(results.map(({ httpStatus }) => httpStatus).sort()).toEqual([200, 409]);
  });

  test.each([
    ['MongoDB', async () => ({})],
    ["a shop's API", startApi],
  ])('a change that is confirmed on both at once reaches %s once', async (_title, start) => {
    const api = await start();
    await api.put?.(ORDERS);
    const { a, b, valkey } = await openNodes(
      api.put && { settings: api.settings, env: api.env, orders: null },
    );
    const claims = api.put && MEI_SIGNED_IN;
    const here = await a.signIn(claims);
    const card = await here.ask('Cancel order A-1057');
    await expect.poll(async () => (await b.api(`/changes/${card.action.id}`)).trail).toHaveLength(1);
    const there = await b.signIn(claims);
    // Without Valkey, neither hears of the other's press before it acts on its own.
    await valkey.kill();
    await Promise.all([a, b].map((node) => node.until('valkey', 'down')));

    await Promise.all([decide(here, card), decide(there, card)]);

    await Promise.all([reaches(here, card, 'done'), reaches(there, card, 'done')]);
    await Promise.all([a, b].map(untilDelivered));
    const order = await orderIn(b, 'A-1057');
    expect(order.status).toBe('cancelled');
    expect(api.put ? api.requests.filter(api.isWrite) : order.changes).toHaveLength(1);
    await expect
      .poll(async () => [await transcript(a, here), await transcript(b, here)])
      .toSatisfy(([left, right]) => left.join() === right.join());
  });

  test('a node that finds the order already changed by the other does not turn the change down', async () => {
    const api = await startApi();
    api.put(ORDERS);
    const { a, b, valkey } = await openNodes({ settings: api.settings, env: api.env, orders: null });
    const here = await a.signIn(MEI_SIGNED_IN);
    const card = await here.ask('Cancel order A-1057');
    await expect.poll(async () => (await b.api(`/changes/${card.action.id}`)).trail).toHaveLength(1);
    const there = await b.signIn(MEI_SIGNED_IN);
    await valkey.kill();
    // The second to read the order gets it only after the first has written.
    const written = gate();
    let reads = 0;
    api.intercept(async (request, proceed) => {
      if (request.path === '/orders/A-1057' && ++reads === 2) await written();
      if (api.isWrite(request)) written.open();
      return proceed();
    });

    await Promise.all([decide(here, card), decide(there, card)]);

    await Promise.all([reaches(here, card, 'done'), reaches(there, card, 'done')]);
    expect(api.requests.filter(api.isWrite)).toHaveLength(1);
  });

  test('a site that one has read, an upload and a translation are served by all, also once the site is down', async () => {
    const site = await startSite({
      '/help/': links('returns', 'shipping'),
      '/help/returns': RETURNS,
      '/help/shipping': SHIPPING,
    });
    const { a, b, another } = await openNodes({ settings: { knowledge: { allowPrivateSites: true } } });
    const servedBy = async (node) =>
      (await node.api('/articles')).articles
        .filter(({ passages }) => passages > 0)
        .map(({ title, translation }) => [title, translation?.isOutdated]);

    await b.api('/sites', { address: `${site.url}/help/` });
    await a.call('PUT /articles/care.md/upload', '# Care\n\nWater it weekly.');
    const { version } = await a.api('/articles/care.md/translations');
    await a.call('PUT /articles/care.md/translations/de', {
      text: '# Pflege\n\nWöchentlich gießen.',
      version,
    });
    await expect.poll(async () => (await a.api('/sites')).sites).toMatchObject([{ articles: 2 }]);
    site.stop();

    for (const node of [a, b, await another()]) {
      await expect
        .poll(() => servedBy(node))
        .toEqual([
          ['Return policy', undefined],
          ['Shipping', undefined],
          ['Pflege', false],
          ['Care', undefined],
        ]);
    }
  });

  test('accounts, roles, sessions, articles, saved replies, maintenance, mentions and files are shared, also with a new node', async () => {
    const { a, b, another } = await openNodes();
    const [kim, lee] = [await hire(a, 'Kim', 'admin'), await hire(a, 'Lee')];
    const sessionOn = async (node, { cookie }) =>
      (await call(node.url, 'GET /session', undefined, { cookie })).httpStatus;
    await expect.poll(() => sessionOn(b, lee)).toBe(200);
    const [from, until] = [1, 2].map((hours) => new Date(Date.now() + hours * 3_600_000).toISOString());
    await b.call('PUT /articles/engraving.md', { text: '# Engraving\n\nWe engrave flasks for free.' });
    await b.api('/saved-replies', { title: 'Hello', text: 'Hello!' });
    await b.api('/views', { name: 'Best', isShared: true, filter: { tag: 'vip' } });
    await a.api('/maintenance', { from, until });
    await b.call(`DELETE /staff/${lee.id}`);
    const guest = await a.guest();
    const { file } = await attach(a, guest, PHOTO);

    for (const node of [a, b, await another()]) {
      await expect.poll(() => Promise.all([sessionOn(node, kim), sessionOn(node, lee)])).toEqual([200, 401]);
      await signInStaff(node.url, kim);
      await expect.poll(async () => (await node.api('/passages?q=engrave')).passages).toHaveLength(1);
      await expect.poll(async () => JSON.stringify(await node.api('/saved-replies'))).toContain('Hello!');
      await expect
        .poll(async () => (await node.api('/views')).views)
        .toMatchObject([{ filter: { tag: 'vip' } }]);
      await expect
        .poll(async () => (await node.api('/maintenance')).windows)
        .toMatchObject([{ from, until }]);
      await expect.poll(async () => (await download(node, guest.resumeToken, file.id)).status).toBe(200);
      expect(Buffer.from(await (await download(node, guest.resumeToken, file.id)).arrayBuffer())).toEqual(
        PHOTO,
      );
    }

    const [max, kimOnB] = [await hire(b, 'Max', 'admin'), await signInStaff(b.url, kim)];
    await expect.poll(() => sessionOn(a, max)).toBe(200);
    const { file: label } = await uploadAsStaff(a, kim, guest, PDF);
    const { file: memo } = await uploadAsStaff(a, kim, guest, PDF, 'memo.pdf');
    await kimOnB.act(guest, 'notes', { files: [memo.id] });
    await kimOnB.act(guest, 'messages', { files: [label.id] });
    await kim.act(guest, 'notes', { text: '@Max', mentions: [max.id] });
    await expect.poll(async () => (await max.call('GET /counts')).mentions).toBe(1);
    for (const node of [a, b]) {
      await expect.poll(async () => (await download(node, guest.resumeToken, label.id)).status).toBe(200);
      expect((await download(node, guest.resumeToken, memo.id)).status).toBe(404);
    }

    const demote = (by, { id }) => by.call(`PATCH /staff/${id}`, { role: 'staff' });
    const replies = await Promise.all([demote(kim, max), demote(max, kim)]);
    const [demoted, ...alsoDone] = replies.filter(({ httpStatus }) => httpStatus === 200);
    expect(alsoDone).toEqual([]);
    for (const node of [a, b])
      await expect
        .poll(async () => (await node.api('/staff')).staff.filter(({ role }) => role === 'staff'))
        .toMatchObject([{ id: demoted.id }]);
  });

  test('an allowance is spent on all nodes together', async () => {
    const { a, b } = await openNodes();
    const guess = async (node) =>
      (await call(node.url, 'POST /session', { email: 'kim@shop.example', password: 'wrong' })).error.code;
    await hire(a, 'Lee');

    const codes = [];
    while (codes.length < 20 && codes.at(-1) !== 'rate_limited')
      codes.push(await guess(codes.length % 2 ? a : b));

    // Alone, each node would allow ten.
    expect(codes.at(-1)).toBe('rate_limited');
  });
});
