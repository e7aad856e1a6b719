import { expect, test } from 'vitest';
import { sampleTurn } from '../../../server/bot/agent/sample-turn.ts';
import { settingsFrom } from '../../support/shop.ts';

test("the turn that probes send has the shop's name and time zone, as a real one does", () => {
  const settings = settingsFrom({ settings: { shop: { name: 'Lamp Shop', timeZone: 'Asia/Tokyo' } } });

  const [system] = sampleTurn(settings, []).entries;

  expect(system.text).toContain('assistant of Lamp Shop');
  expect(system.text).toMatch(/Today is .+ in Asia\/Tokyo/);
});
