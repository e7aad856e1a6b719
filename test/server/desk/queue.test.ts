import { describe, expect, test } from 'vitest';
import { dayOf } from '../../../tools/calendar.ts';
import { movableClock } from '../../support/clock.ts';
import { entryOf, FOR_A_PERSON, standingOf, timelineOf, waiting } from '../../support/desk.ts';
import { gate, startModel } from '../../support/model.ts';
import { openShop } from '../../support/shop.ts';
import { hire, onShift } from '../../support/staff.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
const isDelayNotice = ({ text }) => text.includes('taking longer');
const withDesk = (desk, options = {}) => openShop({ settings: { desk }, ...options });

describe('a wait', () => {
  test('out of hours is named at once, with the opening in the time zone of the customer', async () => {
    const closedOn = [-1, 0, 1].map((days) => dayOf(Date.now() + days * DAY_MS, 'Asia/Shanghai'));
    const shop = await withDesk({ hours: { daily: '9:00-17:00' }, closedOn, timeZone: 'Asia/Shanghai' });
    const guest = await waiting(shop.guest({ timeZone: 'UTC' }));

    expect(guest.handoffNotice.text).toMatch(
      /away until .* 1:00\sAM UTC\. Leave your email address.*keep your place\.$/,
    );
    await guest.until('standing:changed', ({ asksEmail }) => asksEmail);
  });

  test('is named at once when everyone is offline or away', async () => {
    const shop = await openShop();
    const kim = await onShift(shop, 'Kim');
    expect((await waiting(shop.guest())).handoffNotice.text).not.toContain('Nobody');

    await kim.call('PATCH /session', { isAvailable: false });
    expect((await waiting(shop.guest())).handoffNotice.text).toContain('Nobody from our team is available');
  });

  test('that runs long is named once, also across a restart', async () => {
    const before = await openShop();
    const guest = await waiting(before.guest());
    await before.stop();

    const clock = movableClock();
    const shop = await withDesk({ answerWithinMs: MINUTE_MS }, { clock, dataDir: before.dataDir });
    const later = await waiting(shop.guest());
    clock.advance(MINUTE_MS);
    await later.until('message:created', isDelayNotice);
    const last = await waiting(shop.guest());
    clock.advance(MINUTE_MS);
    await last.until('message:created', isDelayNotice);

    expect((await entryOf(shop, guest)).messages.filter(isDelayNotice)).toHaveLength(1);
  });

  test('that a person has answered is not named', async () => {
    const clock = movableClock();
    const shop = await withDesk({ answerWithinMs: MINUTE_MS }, { clock });
    const kim = await onShift(shop, 'Kim');
    const mei = await shop.signIn();
    await kim.act(mei, 'messages', { text: 'Let me check.' });
    await mei.send('Sure');
    const unanswered = await waiting(shop.guest());
    clock.advance(MINUTE_MS);
    await unanswered.until('message:created', isDelayNotice);

    expect((await entryOf(shop, mei)).messages.filter(isDelayNotice)).toEqual([]);
  });

  test.each([
    ['the form', (guest) => guest.socket.emitWithAck('email:leave', { email: ' Pat@Example.com ' })],
    ['a message', (guest) => guest.send('you can reach me at Pat@Example.com, thanks')],
  ])('takes an address from %s', async (_way, give) => {
    const shop = await openShop();
    await hire(shop, 'Kim');
    const guest = await waiting(shop.guest());
    expect(
      (await guest.socket.emitWithAck('email:leave', { email: 'a@b.c, d@e.f' })).error.message,
    ).toContain('expected an email');

    await give(guest);

    expect(standingOf(guest).asksEmail).toBe(false);
    expect(guest.received('message:created').at(-1).text).toContain('pat@example.com');
    expect((await entryOf(shop, guest)).customer).toEqual(
      expect.objectContaining({ replyEmail: 'pat@example.com' }),
    );
    expect((await entryOf(shop, guest)).customer.email).toBeUndefined();
  });

  test('that a claim cut the bot out of is named too, and the bot is still to be had', async () => {
    const thinking = gate();
    const clock = movableClock();
    const shop = await withDesk({ answerWithinMs: MINUTE_MS }, { clock, model: await startModel(thinking) });
    const kim = await onShift(shop, 'Kim');
    const mei = await shop.signIn();
    await mei.send('Tell me something');
    await thinking.reached;

    await kim.act(mei, 'claim');
    clock.advance(MINUTE_MS);

    await mei.until('message:created', isDelayNotice);
    await mei.until('standing:changed', ({ staffName, mayResumeBot }) => staffName && mayResumeBot);
    expect(await mei.socket.emitWithAck('bot:resume', {})).toEqual({ ok: true });
    expect(standingOf(mei)).toMatchObject({ place: 1, staffName: null, mayResumeBot: false });
  });

  test('goes on while the customer is back with the bot', async () => {
    const shop = await openShop();
    const kim = await onShift(shop, 'Kim');
    const [mei, second] = [await waiting(shop.signIn()), await waiting(shop.guest())];
    await mei.send('This is for the staff');

    await mei.socket.emitWithAck('bot:resume', {});
    expect((await mei.ask('Where is my order A-1042?')).orders).toHaveLength(1);
    expect(await shop.turnsOf(mei)).toHaveLength(2);
    expect([standingOf(mei).place, standingOf(second).place]).toEqual([1, 2]);
    expect((await mei.ask(FOR_A_PERSON)).text).toContain('number 1');

    await kim.act(mei, 'claim');
    expect((await mei.socket.emitWithAck('bot:resume', {})).error.code).toBe('not_now');
    expect(standingOf(mei).mayResumeBot).toBe(false);
  });
});

describe('a conversation whose owner', () => {
  test('has gone offline returns to the front of the queue', async () => {
    const clock = movableClock();
    const shop = await withDesk({ offlineGraceMs: MINUTE_MS }, { clock });
    const kim = await onShift(shop, 'Kim');
    const mei = await waiting(shop.signIn());
    await kim.act(mei, 'claim');
    const guest = await waiting(shop.guest());

    kim.socket.close();
    await expect.poll(async () => (await shop.api('/staff')).staff).toMatchObject([{ isOnline: false }]);
    clock.advance(MINUTE_MS);

    await guest.until('standing:changed', ({ place }) => place === 2);
    expect((await timelineOf(shop, mei)).at(-1).move).toBe('owner_left');
  });

  test('is away for less than the grace stays, but not if they are removed', async () => {
    const shop = await openShop();
    const [kim, lee] = [await onShift(shop, 'Kim'), await hire(shop, 'Lee')];
    const [mei, guest] = [await waiting(shop.signIn()), await waiting(shop.guest())];
    await kim.act(mei, 'claim');
    await lee.act(guest, 'claim');

    kim.socket.close();
    await shop.call(`DELETE /staff/${lee.id}`);

    await expect.poll(async () => (await entryOf(shop, guest)).owner).toBe('queue');
    expect((await entryOf(shop, mei)).assignee.name).toBe('Kim');
  });
});

describe('automatic assignment', () => {
  const assigneesOf = (shop, customers) =>
    Promise.all(customers.map(async (customer) => (await entryOf(shop, customer)).assignee?.name));

  test('goes in order, to those online and available, up to the cap', async () => {
    const shop = await withDesk({ autoAssign: true, maxPerPerson: 2 });
    const [, away] = [await hire(shop, 'Ada'), await onShift(shop, 'Bo')];
    await away.call('PATCH /session', { isAvailable: false });
    const customers = [await waiting(shop.guest()), await waiting(shop.guest()), await waiting(shop.guest())];

    const kim = await onShift(shop, 'Kim');
    await expect.poll(() => assigneesOf(shop, customers)).toEqual(['Kim', 'Kim', undefined]);

    await kim.act(customers[0], 'resolve');
    await expect.poll(() => assigneesOf(shop, customers)).toEqual([undefined, 'Kim', 'Kim']);
  });

  test('rests out of hours, when a console left open is nobody on shift', async () => {
    const closedOn = [0, 1].map((days) => dayOf(Date.now() + days * DAY_MS, 'UTC'));
    const clock = movableClock();
    const shop = await withDesk({ autoAssign: true, closedOn, offlineGraceMs: MINUTE_MS }, { clock });
    const [, lee] = [await onShift(shop, 'Kim'), await hire(shop, 'Lee')];
    const [first, second] = [await waiting(shop.guest()), await waiting(shop.guest())];

    // The round that takes this one from Lee would assign both.
    await lee.act(second, 'claim');
    clock.advance(MINUTE_MS);
    await expect.poll(async () => (await timelineOf(shop, second)).at(-1).move).toBe('owner_left');
    expect(await assigneesOf(shop, [first, second])).toEqual([undefined, undefined]);
  });

  test('does not hand a conversation back to whoever put it in the queue', async () => {
    const shop = await withDesk({ autoAssign: true });
    const kim = await onShift(shop, 'Kim');
    const first = await waiting(shop.guest());
    await first.until('owner:changed', ({ owner }) => owner === 'human');

    await kim.act(first, 'transfer', { staffId: null });
    const second = await waiting(shop.guest());
    await expect.poll(() => assigneesOf(shop, [first, second])).toEqual([undefined, 'Kim']);

    await onShift(shop, 'Lee');
    await expect.poll(() => assigneesOf(shop, [first])).toEqual(['Lee']);
  });
});
