import { SAM } from '../support/customer.ts';
import { calls, courtesy, orderPart, quote, replies, says, startModel } from '../support/model.ts';
import { needs } from '../support/programs.ts';
import { openShop } from '../support/shop.ts';
import { hire, onShift } from '../support/staff.ts';
import { test } from './console-window.ts';
import { inspect } from './inspect-console.ts';

const articles = {
  'returns.md': '# Returns\n\nYou can return an item **within 30 days**.\n\n- Unused\n- Tagged',
};

/** A shop with something on every screen. */
async function busyShop() {
  const model = await startModel(
    calls(['search_knowledge', { query: 'gift wrapping' }]),
    replies(orderPart('A-1042'), quote('gift wrap')),
    replies(courtesy('hello'), orderPart('A-1042', 'status', 'shipping_cost'), {
      type: 'unknown',
      about: 'gift wrapped',
    }),
  );
  const shop = await openShop({ model, articles });
  const [account, ben] = [await hire(shop, 'Ada', 'admin'), await onShift(shop, 'Ben')];
  const [mei, sam] = [await shop.signIn(), await shop.signIn(SAM)];

  await mei.ask('Where is A-1042, and is it gift wrapped?');
  await mei.ask('Talk to a person');
  await ben.act(mei, 'notes', { text: 'It is for a birthday.' });
  await sam.ask('Talk to a person');
  await ben.act(sam, 'messages', { text: 'Hello Sam.' });
  await ben.act(sam, 'resolve');
  await sam.socket.emitWithAck('rating:give', { score: 4, comment: 'Quick' });
  await ben.call('POST /saved-replies', { title: 'Greeting', text: 'Hi {customer}.' });
  return { shop, model, account };
}

needs('chromium')('axe finds nothing serious', () => {
  test('before sign-in, in an empty inbox, or without the service', async ({ sitDown }) => {
    const shop = await openShop();
    const ada = await sitDown(shop);
    await ada.sees('holdline staff add');
    await inspect(ada, 'no-accounts');

    const account = await hire(shop, 'Ada');
    await ada.button('I have added it').click();
    await ada.submitSignIn({ ...account, password: 'not it' });
    await ada.page.getByRole('alert').waitFor();
    await inspect(ada, 'sign-in');

    await ada.signIn(account);
    await ada.button(/Your account/).click();
    await inspect(ada, 'empty');
    await ada.button('Keyboard shortcuts').click();
    await inspect(ada, 'shortcuts');
    await ada.confirm('Close');

    await ada.visit('/conversations/unknown');
    await ada.sees('There is no such conversation');
    await shop.stop();
    await ada.showList('Mine');
    await ada.sees('Could not load the conversations');
    await inspect(ada, 'offline');
  });

  test('in a conversation', async ({ sitDown }) => {
    const { shop, model, account } = await busyShop();
    const ada = await sitDown(shop, { account });
    await ada.open('Mei Lin');
    await inspect(ada, 'inbox');

    await ada.button('Why did the bot say that?').first().click();
    const parts = ada.dialog.getByRole('list', { name: 'Parts of the reply' });
    await parts.first().getByText('Points at nothing').waitFor();
    await parts
      .last()
      .getByText(/Order A-1042: status and shipping cost.*From the order look-up/)
      .scrollIntoViewIfNeeded();
    await inspect(ada, 'trace');
    await ada.confirm('Close');

    await ada.button('Transfer').click();
    await inspect(ada, 'transfer');
    await ada.confirm('Cancel');

    await ada.details.getByLabel('Order number').fill('A-1051');
    await ada.button('Look up').click();
    await ada.dialog.getByText('Two-person tent').waitFor();
    await inspect(ada, 'look-up');
    await ada.confirm('Close');

    model.script(says('I have refunded $20.'));
    await ada.button('Draft').click();
    await ada.sees('Check before sending.');
    await ada.button('Insert a saved reply').click();
    await inspect(ada, 'draft');

    await ada.showList('Resolved');
    await ada.open('Sam Okafor');
    await ada.button('Note').click();
    await ada.page.setViewportSize({ width: 820, height: 1180 });
    await inspect(ada, 'tablet');
  });

  test('in the small dialogs', async ({ sitDown }) => {
    const { shop, account } = await busyShop();
    const ada = await sitDown(shop, { account });

    async function inspectDialog(opener: string, name: string): Promise<void> {
      await ada.button(opener).last().click();
      await ada.dialog.waitFor();
      await inspect(ada, name, 'dialog');
      await ada.confirm('Close');
    }

    await ada.open('Mei Lin');
    await ada.box.fill('Half a reply');
    await inspectDialog('Resolve', 'resolve');
    await ada.button(/Your account/).click();
    await inspectDialog('Change password', 'password');
    await ada.button(/Your account/).click();
    await inspectDialog('Sign out', 'sign-out');
    await ada.goTo('Saved replies');
    await inspectDialog('Edit Greeting', 'saved-reply');
    await ada.goTo('Health');
    await inspectDialog('Announce maintenance', 'maintenance');
    await ada.goTo('Team');
    await inspectDialog('Add someone', 'add-someone');

    await ada.button('Reset password: Ben').click();
    await ada.confirm('Reset');
    await ada.dialog.getByRole('code').waitFor();
    await inspect(ada, 'issued-password', 'dialog');
  });

  test('on the other screens', async ({ sitDown }) => {
    const { shop, account } = await busyShop();
    const ada = await sitDown(shop, { account });

    for (const section of ['Saved replies', 'Reports', 'Health', 'Team', 'Knowledge']) {
      await ada.goTo(section);
      await ada.page.getByRole('heading', { name: section, level: 1 }).waitFor();
      await inspect(ada, section.toLowerCase().replace(' ', '-'));
    }

    await ada.page.getByRole('link', { name: 'returns.md' }).click();
    await ada.button('Edit').waitFor();
    await inspect(ada, 'article');
    await ada.button('Edit').click();
    await ada.page.getByRole('textbox', { name: /^Text/ }).fill('# Returns\n\nWithin 60 days.');
    await shop.call('PUT /articles/returns.md', { text: '# Returns\n\nWithin 45 days.' });
    await ada.button('Save').click();
    await ada.sees('Their version');
    await inspect(ada, 'editor');
  });
});
