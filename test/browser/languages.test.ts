import { builtInPack } from '../../server/language/packs/packs.ts';
import { CUSTOMERS, failingShop } from '../support/languages.ts';
import { chatWindow } from './chat-window.ts';
import { photograph, test } from './fixture.ts';
import { signIn, visitShopSite } from './shop-site.ts';

// test/outage/languages.test.ts checks the same over sockets, in a fraction of the time.
test.runIf(process.env.SCREENSHOTS === '1').for(CUSTOMERS)(
  'an outage in $tag',
  async ({ tag, claims, open, where, cancel, person, backupWord }, { page }) => {
    const { says, changes } = builtInPack(tag).language;
    const options = await failingShop();
    await page.setViewportSize({ width: 420, height: 1_500 });
    const shop = await visitShopSite(page, { ...options, lang: tag });
    await options.mongo.kill();
    await shop.until('mongodb', 'down');
    await signIn(page, () => claims);
    const chat = chatWindow(page, tag);
    await chat.launcher.click();

    await (await chat.ask(where)).getByText(backupWord).first().waitFor();
    await chat.ask(cancel);
    const card = chat.card(changes.cancel_order.title({ order: open }));
    await card.confirm.click();
    await card.reaches('queued');
    await (await chat.ask(person)).getByText(says.handedOff()).waitFor();
    await photograph(page, `outage-${tag}`);
  },
);
