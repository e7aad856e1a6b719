import { expect, onTestFinished, test } from 'vitest';
import { Valkey } from '../../fallbacks/clients/valkey.ts';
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

  test('passes on what is published while it counts as down but is still connected', async () => {
    const { url } = await startValkey();
    const [teller, listener] = [new Valkey(url, 'test'), new Valkey(url, 'test')];
    onTestFinished(() => [teller, listener].forEach((valkey) => void valkey.close()));
    const heard = [];
    await Promise.all([teller.settled, listener.listen((payload) => heard.push(payload))]);

    teller.breaker.trip('one answer was late');
    await teller.publish('a message');

    await expect.poll(() => heard).toEqual(['a message']);
  });
});
