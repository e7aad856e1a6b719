import { expect, test } from 'vitest';
import { builtInPack } from '../../server/language/packs/packs.ts';
import { confirm } from '../support/changes.ts';
import { CUSTOMERS, failingShop } from '../support/languages.ts';
import { needs } from '../support/programs.ts';
import { openShop } from '../support/shop.ts';

needs('mongod')('with MongoDB and the model down', () => {
  test('a customer in each language gets their order from the backup, cancels one and reaches a person', async () => {
    const options = await failingShop();
    const shop = await openShop(options);
    await options.mongo.kill();
    await shop.until('mongodb', 'down');

    for (const { tag, claims, shipped, open, where, cancel, person, backupWord } of CUSTOMERS) {
      const { says } = builtInPack(tag).language;
      const customer = await shop.signIn(claims);

      expect(await customer.ask(where), tag).toMatchObject({
        text: expect.stringMatching(backupWord),
        orders: [{ id: shipped }],
        sources: [{ backup: true }],
      });

      const card = await customer.ask(cancel);
      expect(card.text, tag).toContain(says.pleaseConfirm());
      expect(card.action, tag).toMatchObject({
        kind: 'cancel_order',
        summary: expect.stringContaining(open),
      });
      await confirm(customer, card, 'queued');

      expect((await customer.ask(person)).text, tag).toContain(says.handedOff());
      expect((await shop.turnsOf(customer)).at(-1).outcome, tag).toBe('handed_off');
    }
  });
});
