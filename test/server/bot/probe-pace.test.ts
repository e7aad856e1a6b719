import { expect, onTestFinished, test, vi } from 'vitest';
import { openai } from '../../../fallbacks/clients/packages.ts';
import { ProbePace } from '../../../server/bot/models/probe-pace.ts';

const { OpenAI } = openai();

/** How many probes go out in a day in which the breaker asks for one every five seconds. */
async function probesInADay(failure) {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const pace = new ProbePace();
  let sent = 0;
  const probe = async () => {
    sent++;
    throw failure;
  };

  for (let ms = 0; ms < 86_400_000; ms += 5_000) {
    await pace.run(probe).catch(() => {});
    vi.advanceTimersByTime(5_000);
  }
  return sent;
}

test('probes that may be billed slow down to one in five minutes', async () => {
  const sent = await probesInADay(new Error('the reply was empty'));

  expect(sent).toBeGreaterThan(288);
  expect(sent).toBeLessThan(350);
});

test('probes that are turned away keep their pace', async () => {
  expect(await probesInADay(OpenAI.APIError.generate(503, {}, '', new Headers()))).toBe(17_280);
});
