import { expect, test } from 'vitest';
import { runCommand } from '../../support/command.ts';
import { scratchFile } from '../../support/scratch.ts';

const CONVERSATIONS = [
  [
    ['Hallo, wo steckt denn meine Bestellung A-1042?', { orders: 'A-1042', says: 'wurde versandt' }],
    ['Gibt es eine Sendungsnummer dazu?', { says: 'bei UPS lautet 1Z999AA10123456784' }],
    ['Super, vielen Dank!', { says: 'Gern geschehen' }],
  ],
  [['Was hat die Bestellung A-1019 insgesamt gekostet?', { says: 'Gesamtbetrag .* 113,50' }]],
  [['Ich würde gerne die Bestellung A-1057 stornieren', { proposes: 'cancel_order' }]],
  [['bitte A-1042 stornieren', { says: 'nicht stornieren, da sie bereits versandt wurde' }]],
  [['Bitte nicht stornieren, ich will nur wissen wo A-1057 ist', { orders: 'A-1057', proposes: 'nothing' }]],
  [['adresse aendern fuer A-1057', { says: 'Wie lautet die neue Adresse' }]],
  [
    ['Ich möchte den Ridge daypack aus A-1019 zurückschicken', { says: 'Bisher: 1 × Ridge daypack' }],
    ["Das war's", { proposes: 'return_items' }],
  ],
  [['Wo bleibt meine Rückerstattung?', { says: 'Erstattung von 42,00' }]],
  [['Welche Bestellungen hatte ich letzten Monat?', { says: ['2 Bestellungen', 'A-1008'], never: 'A-0961' }]],
  [
    [
      'Laut Sendungsverfolgung wurde A-1019 zugestellt, aber ich habe nichts bekommen',
      { says: 'nicht erhalten' },
    ],
  ],
  [['Ich will mit einem richtigen Menschen reden', { handoff: true, says: 'unserem Team' }]],
];

test('answers everyday German with no model', async () => {
  const conversations = CONVERSATIONS.map((turns) => ({
    name: turns[0][0],
    as: { id: 'c_17', email: 'mei@example.com' },
    turns: turns.map(([say, expected]) => ({ say, expect: expected })),
  }));
  const script = scratchFile('de.yaml', JSON.stringify({ shop: 'sample', conversations }));

  const { stdout } = await runCommand(['eval', 'conversations', script, '--json'], {
    HOLDLINE_ROUTING: 'workflows',
  });

  const turns = JSON.parse(stdout).conversations.flatMap((conversation) => conversation.turns);
  expect(turns.map(({ say, faults }) => [say, faults])).toEqual(
    CONVERSATIONS.flat().map(([say]) => [say, []]),
  );
});
