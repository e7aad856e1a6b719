import { expect, onTestFinished, test } from 'vitest';
import { Valkey } from '../../fallbacks/valkey.ts';
import { startValkey } from '../support/nodes.ts';
import { needs } from '../support/programs.ts';

needs('valkey')('Valkey', () => {
  test('is not down merely because the first connection is still being made', async () => {
    const valkey = new Valkey((await startValkey()).url, 'test');
    onTestFinished(() => valkey.close());
    const outages = [];
    valkey.breaker.on('down', (cause) => outages.push(cause));

    await Promise.all([valkey.breaker.check(), valkey.first('key', 'earlier')]);

    expect(await valkey.first('key', 'later')).toBe('earlier');
    expect(outages).toEqual([]);
  });
});
