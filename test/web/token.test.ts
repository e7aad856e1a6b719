import { expect, test } from 'vitest';
import { renewalDelayMs } from '../../web/widget/link/token.ts';

const ISSUED = 1_800_000_000;

const tokenWith = (claims: object) =>
  `header.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.mark`;

test.for([
  { when: 'the token is new', clockSeconds: 0, delaySeconds: 240 },
  { when: 'the page had cached it', clockSeconds: 200, delaySeconds: 80 },
  { when: "the browser's clock is an hour behind", clockSeconds: -3_600, delaySeconds: 240 },
  { when: "the browser's clock is an hour ahead", clockSeconds: 3_600, delaySeconds: 240 },
])('renews a five-minute token in time when $when', ({ clockSeconds, delaySeconds }) => {
  const token = tokenWith({ sub: 'c_17', name: '林梅???>>>', iat: ISSUED, exp: ISSUED + 300 });

  expect(renewalDelayMs(token, (ISSUED + clockSeconds) * 1_000)).toBe(delaySeconds * 1_000);
});

test('does not overflow a timer on a token that lasts a year', () => {
  const token = tokenWith({ exp: ISSUED + 365 * 86_400 });

  expect(renewalDelayMs(token, ISSUED * 1_000)).toBeLessThan(2 ** 31);
});
