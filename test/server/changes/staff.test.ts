import { describe, expect, test } from 'vitest';
import {
  confirm,
  expectUntouched,
  listed,
  orderIn,
  reaches,
  untilDelivered,
  withCard,
} from '../../support/changes.ts';
import { skipAhead } from '../../support/clock.ts';
import { MEI } from '../../support/customer.ts';
import { leave } from '../../support/desk.ts';
import { startSmtp } from '../../support/smtp.ts';
import { hire } from '../../support/staff.ts';

describe('staff', () => {
  const APPROVING = { settings: { changes: { approvalAbove: 48.99 } } };

  test('approve what is above the limit, and every step is in the trail', async () => {
    const { shop, mei, card } = await withCard(APPROVING);
    const kim = await hire(shop, 'kim');
    const act = (verb) => kim.call(`POST /changes/${card.action.id}/${verb}`, {});
    expect(await act('approve')).toMatchObject({ error: { code: 'conflict' } });

    await confirm(mei, card, 'awaiting_approval');
    await expectUntouched(shop);
    expect(await kim.call('GET /counts')).toMatchObject({ changes: 1 });
    expect((await mei.ask('Cancel order A-1057')).text).toMatch(/earlier request/);
    expect((await mei.ask('Where is my refund?')).text).toContain('“Cancel order A-1057” is received');

    await act('approve');
    await reaches(mei, card, 'done');
    expect((await act('reject')).error.message).toContain('approved by kim');
    expect(await listed(shop)).toMatchObject([
      { stage: 'done', needsFollowUp: true, change: { refundOwed: '49.00' } },
    ]);

    await act('close');
    expect(await listed(shop)).toEqual([]);
    expect((await shop.api(`/changes/${card.action.id}`)).trail).toMatchObject([
      { step: 'proposed' },
      { step: 'confirmed', via: 'button' },
      { step: 'approved', by: { name: 'kim' } },
      { step: 'applied' },
      { step: 'followed_up', by: { name: 'kim' } },
    ]);
  });

  test('approve after the sign-in has expired, and the customer still hears of it', async () => {
    const { shop, mei, card } = await withCard(APPROVING);
    await confirm(mei, card, 'awaiting_approval');
    const reloaded = await shop.signIn({ ...MEI, exp: Math.floor(Date.now() / 1_000) + 20 });
    skipAhead(21_000);

    await shop.api(`/changes/${card.action.id}/approve`, {});

    expect((await reaches(reloaded, card, 'done')).orders).toBeUndefined();
  });

  test('need not approve an amount at the limit', async () => {
    const { mei, card } = await withCard({ settings: { changes: { approvalAbove: { usd: '49.00' } } } });
    await confirm(mei, card);
  });

  test('reject with a reason, which is emailed to a customer who has left', async () => {
    const smtp = await startSmtp();
    const { shop, mei, card } = await withCard({ ...APPROVING, env: { SMTP_URL: smtp.url } });
    await confirm(mei, card, 'awaiting_approval');
    await leave(shop, mei);

    await shop.api(`/changes/${card.action.id}/reject`, { reason: 'It is engraved already.' });

    await expect.poll(() => smtp.mails).toMatchObject([{ recipients: ['mei@example.com'] }]);
    expect(smtp.mails[0].text).toMatch(/turned down.*It is engraved already\.\s+Cancel order A-1057/);
    await expectUntouched(shop);
  });

  test('cannot approve past the rules', async () => {
    const { shop, mei, card } = await withCard(APPROVING);
    await confirm(mei, card, 'awaiting_approval');
    await shop.primary.save([{ ...(await orderIn(shop, 'A-1057')), total: '490.00' }]);

    await shop.api(`/changes/${card.action.id}/approve`, {});

    expect((await reaches(mei, card, 'rejected')).text).toMatch(/no longer as they were on the card/);
    await expectUntouched(shop);
  });

  test('make the change themselves where the primary is read-only', async () => {
    const { shop, mei, card } = await withCard({ settings: { changes: { readOnly: true } } });
    expect((await confirm(mei, card, 'awaiting_approval')).text).toMatch(/not done yet.*by hand/);
    expect(await listed(shop)).toMatchObject([{ stage: 'with_staff' }]);

    await shop.api(`/changes/${card.action.id}/complete`, {});

    await reaches(mei, card, 'done');
    await expectUntouched(shop);
  });

  test('are sent an email about a refund that is owed, and a customer who is there is sent none', async () => {
    const smtp = await startSmtp();
    const { shop, mei, card } = await withCard({
      settings: { changes: { notify: 'ops@shop.example' } },
      env: { SMTP_URL: smtp.url },
    });
    await confirm(mei, card);
    await untilDelivered(shop);

    expect(smtp.mails).toMatchObject([
      { recipients: ['ops@shop.example'], subject: 'Changed: Cancel order A-1057' },
    ]);
    expect(smtp.mails[0].text).toMatch(/Refund due: \$49.00.*mei@example.com.*moves no money/s);
    expect(smtp.mails[0].headers.get('auto-submitted')).toBe('auto-generated');
  });
});
