import { expect, test } from 'vitest';
import { Understanding } from '../../../server/language/understanding.ts';
import { quietLog } from '../../support/scratch.ts';
import { settingsFrom } from '../../support/shop.ts';

let understanding: Understanding;
function troubleIn(text) {
  understanding ??= new Understanding(() => ({}), settingsFrom({}), quietLog);
  return understanding.read(text, 'UTC').trouble;
}

test.each(
  Object.entries({
    not_received: [
      "UPS claims they dropped it off Tuesday but there's nothing on my porch",
      'hi, order A-1019 never showed up',
      "I think the courier left my parcel at someone else's house",
      'my package seems to have vanished',
      '物流显示已签收，可是我根本没拿到',
      "I was home all day and no one delivered anything, yet it's marked as delivered",
      "Haven't gotten my headphones",
      '快递员把我的包裹弄丢了',
    ],
    stolen: [
      'Somebody swiped the box off my doorstep',
      'porch pirates got my order, can you resend',
      '放在門口的包裹被人拿走了',
      'my neighbour saw a guy take the package',
    ],
    late: [
      "This was due last Friday and I'm still waiting",
      'why is A-1042 taking so long??',
      'the tracking has said label created for a week now',
      'no updates on my shipment since the 3rd',
      '都十天了快递还是一动不动',
      "Ordered on the 2nd, paid for express, and it still hasn't shipped",
      'Where is my stuff? It is way overdue',
      '包裹到现在还没收到，都两个星期了',
    ],
    missing: [
      'Opened the parcel and there was only the daypack, no bottle',
      'I paid for two bottles and only one came',
      'the tent came without any poles',
      '箱子裡少了一個水壺',
      "The lid wasn't in the box",
      'one of the two lanterns is missing',
      '买了两个只收到一个',
    ],
    wrong: [
      'you guys sent me a medium, I ordered a large',
      "These aren't the headphones I ordered",
      'got someone elses order lol',
      '我买的是黑色，你们发成白色了',
      'I ordered the slate daypack but received moss',
      'Received the wrong jacket size',
    ],
    damaged: [
      'The zip on my jacket came apart the first time I wore it',
      'lantern wont switch on',
      'bottle has a big dent in it, can I get a refund',
      'headphones arived damagd',
      '耳機一邊沒有聲音',
      'my bottle leaks from the lid',
      "left earcup doesn't work, I want my money back",
      '收到的外套拉鍊壞了',
    ],
  }),
)('reads reports of the kind %s', (kind, texts) => {
  expect(texts.filter((text) => troubleIn(text).report?.kind !== kind)).toEqual([]);
});

test('a question, a denial, a slip of their own and what is no goods are no report', () => {
  const texts = [
    'what happens when a parcel gets lost in the post?',
    'Do you replace things that arrive broken?',
    'has it arrived yet?',
    "I still haven't received my refund for the lantern",
    'I picked the wrong size by mistake',
    'is it too late to change the address',
    "the discount code isn't working",
    'Box was a bit wet but nothing is damaged, thanks!',
    'I lost my order number',
    'will the bottle get dented easily',
    '包裹寄丢了你们会赔吗？',
    '驗證碼一直沒收到',
    '我的訂單到了嗎',
    'I ordered a bottle yesterday, have you sent me the tracking?',
    'I ordered a jacket and you sent me a discount code, how do I use it',
    'Can it be delivered late in the evening?',
    "I won't be here on Friday, when does it arrive",
    'Is the bottle covered if it gets damaged',
    "I didn't get the size chart",
    'Sorry for the late response, the number is A-1042',
    'my card was stolen, can I pay another way',
    "I'm not there on weekends",
    'No it came, I just want the receipt',
    "that didn't work",
    "I'm waiting for a restock, it's been weeks",
    '我没有收到确认邮件',
    '这个水壶摔了会坏吗',
    '我还没想好，到时候再说',
    'I have not received a shipping confirmation',
    'Where is my refund? It never came',
    "my order hasn't arrived yet",
    '能不能发到我们县',
    'If it is lost, or arrives broken, who pays?',
    'I never got my money back',
  ];

  expect(texts.filter((text) => troubleIn(text).report)).toEqual([]);
});

test.each([
  ['The daypack is torn, I would like to exchange it', true],
  ["It's torn. I don't want to return it, just refund me", false],
  ['It came broken. What is your return policy?', false],
  ['水壶破了，我要退货', true],
  ['水壶破了，我要退款', false],
])('%j asks for a change: %s', (text, asksForChange) => {
  expect(troubleIn(text)).toMatchObject({ report: { kind: 'damaged' }, asksForChange });
});

test.each([
  ["If it isn't here by Monday I will dispute the charge", 'dispute'],
  ['再不處理我就找消保官', 'dispute'],
  ['what a joke', 'angry'],
  ['你们太过分了', 'angry'],
  ['What is a chargeback?', undefined],
  ["I'm not angry, just curious", undefined],
])('the mood of %j is %s', (text, mood) => {
  expect(troubleIn(text).mood).toBe(mood);
});
