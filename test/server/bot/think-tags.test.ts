import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ThinkTags } from '../../../server/bot/models/think-tags.ts';
import { START, shopWithFlow } from '../../support/flows.ts';
import { begins, courtesy, inTurn, orderPart, replies, says, startModel } from '../../support/model.ts';
import { openShop } from '../../support/shop.ts';

test.for([
  ['<think>a</think>Hello', 'Hello', undefined],
  ['a {"b": 1}</think>Hello', 'Hello', undefined],
  ['He<THINKING>a<think>b</thinking>ll<think></think>o', 'Hello', undefined],
  ['Hello<think>a {"b": 1} or', 'Hello', undefined],
  ['<think>a { or {"b": {"c": "\\"}\\\\"}}\n```', '', '{"b": {"c": "\\"}\\\\"}}'],
  ['I think <b>so</b>', 'I think <b>so</b>', undefined],
])('%j leaves %j, wherever the stream is cut', ([written, text, closingJson]) => {
  const property = fc.property(fc.array(fc.nat(written.length), { maxLength: 30 }), (cuts) => {
    const tags = new ThinkTags();
    const ends = [...cuts.sort((one, other) => one - other), written.length];
    for (const [at, end] of ends.entries()) tags.add(written.slice(ends[at - 1] ?? 0, end));

    expect([tags.text, tags.closingJson]).toEqual([text, closingJson]);
  });
  fc.assert(property);
});

test('reasoning before a reply costs the agent no call, and never enters the history', async () => {
  const json = JSON.stringify({ parts: [orderPart('A-1042')] });
  const musing = `Musing on ${JSON.stringify({ parts: [courtesy('goodbye')] })} or not.`;
  const long = Array.from({ length: 2_000 }, (_, index) => `Musing_${index}.`).join('');
  const steps = [
    ...[`<think>${long}</think>`, `${musing}</think>`, `<think>${musing}`].flatMap((reasoning) => [
      says(`${reasoning}\n${json}`),
      inTurn(begins(reasoning), replies(orderPart('A-1042'))),
    ]),
  ];
  const model = await startModel(...steps);
  const mei = await (await openShop({ model })).signIn();

  for (const _ of steps) expect((await mei.ask('Where is A-1042?')).text).toContain('has shipped');

  expect(model.requests).toHaveLength(steps.length);
  expect(JSON.stringify([model.requests, mei.events])).not.toContain('Musing');
});

test("a flow's model steps read past reasoning, and say none of it", async () => {
  const model = await startModel(
    says('Is it urgent?</think>calm'),
    says('<think>Maybe {"sport": "golf"}, or {"sport": "kayak"}'),
    says('<think>Offer $50?</think>Booked.'),
    says('<think>I could write {"a": "b"}'),
  );
  const steps = `
      - { classify: "{{ message.text }}", into: [urgent, calm], save: kind }
      - { extract: "{{ message.text }}", fields: { sport: the sport }, save: got }
      - { word: Confirm it., from: "{{ got.sport }}" }
      - { word: Again., from: "{{ got.sport }}", onError: [{ say: "{{ kind }} {{ got.sport }}" }] }`;
  const { mei } = await shopWithFlow(steps, { model });

  expect((await mei.ask(START)).text).toBe('Booked.\ncalm kayak');
});
