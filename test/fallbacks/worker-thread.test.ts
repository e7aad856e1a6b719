import { expect, onTestFinished, test } from 'vitest';
import { WorkerThread, WorkFailed } from '../../fallbacks/worker-thread.ts';
import { inflatingPdf } from '../support/files.ts';

const source = (file, text) => ({ file, bytes: new TextEncoder().encode(text) });
const SHORT = source('a.txt', 'We open at nine.');
const SLOW = source('a.md', '['.repeat(2_000_000));

function openReader() {
  const thread = new WorkerThread(10_000);
  onTestFinished(() => thread.close());
  const call = thread.module('tools/knowledge/reading');
  return (input, options = {}) => call('readAsMarkdown', input, options);
}

test('work is stopped at its limit of time, and the task behind it still runs', async () => {
  const read = openReader();

  const [slow, next] = await Promise.allSettled([read(SLOW, { cpuMs: 600 }), read(SHORT, { cpuMs: 60_000 })]);

  expect(slow.reason).toEqual(new WorkFailed('it was stopped at the limit of 1 s'));
  expect(next.value).toBe('We open at nine.');
});

test('work is stopped at the limit of memory, buffers included', async () => {
  const bomb = { file: 'a.pdf', bytes: new Uint8Array(inflatingPdf(2_000)) };

  await expect(openReader()(bomb, { cpuMs: 60_000 })).rejects.toThrow('limit of 768 MB of memory');
});

test('a signal ends work midway, and is not taken for a fault of the input', async () => {
  const read = openReader();
  await read(SHORT);
  const stop = new AbortController();

  const reading = read(SLOW, { cpuMs: 60_000, signal: stop.signal });
  setImmediate(() => stop.abort(new Error('closing')));

  await expect(reading).rejects.toEqual(new Error('closing'));
});
