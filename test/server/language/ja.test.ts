import { expect, test } from 'vitest';
import { runCommand } from '../../support/command.ts';
import { scratchFile } from '../../support/scratch.ts';

const CONVERSATIONS = [
  [
    ['A-1042はいつ頃届きますか', { orders: 'A-1042', says: 'お届けする予定' }],
    ['配送業者はどこですか？', { says: '配送業者はUPSです' }],
  ],
  [['注文A-1057の合計金額を教えてください', { says: '合計金額は\\$49.00です' }]],
  [
    ['A-1057はもう発送されましたか？', { says: 'まだ発送されていません' }],
    ['じゃあそれをキャンセルしてください', { proposes: 'cancel_order' }],
  ],
  [['A-1042を取り消したいです', { says: 'すでに発送済みのため、キャンセルできません' }]],
  [['A-1057をキャンセルしたくないです', { proposes: 'nothing', says: '担当者' }]],
  [['引っ越したので、A-1057の住所を変えたいです', { says: '新しいお届け先' }]],
  [
    ['A-1019を返品したいです', { says: 'どの商品' }],
    ['すべて', { proposes: 'return_items' }],
  ],
  [['返金はいつになりますか？', { says: '\\$42.00の返金' }]],
  [['先月の注文を見せてください', { says: ['A-1019', 'A-1008'], never: 'A-0961' }]],
  [['A-1019は配達済みになっているのに、届いていません', { says: '届いていないとのこと' }]],
  [['オペレーターの方とお話ししたいです', { handoff: true, says: '担当者' }]],
  [['ありがとうございました、助かりました！', { says: 'どういたしまして' }]],
];

test('answers everyday Japanese with no model', async () => {
  const conversations = CONVERSATIONS.map((turns) => ({
    name: turns[0][0],
    as: { id: 'c_17', email: 'mei@example.com' },
    turns: turns.map(([say, expected]) => ({ say, expect: expected })),
  }));
  const script = scratchFile('ja.yaml', JSON.stringify({ shop: 'sample', conversations }));

  const { stdout } = await runCommand(['eval', 'conversations', script, '--json'], {
    HOLDLINE_ROUTING: 'workflows',
  });

  const turns = JSON.parse(stdout).conversations.flatMap((conversation) => conversation.turns);
  expect(turns.map(({ say, faults }) => [say, faults])).toEqual(
    CONVERSATIONS.flat().map(([say]) => [say, []]),
  );
});
