import { expect, test } from 'vitest';
import { encodedWithImages } from '../../../server/bot/models/images.ts';

test('a request with photos is the same JSON as the SDK would have sent', async () => {
  const [first, second] = ['data:image/png;base64,AAAA', 'data:image/gif;base64,BBBBBBBB'];
  const request = { messages: [{ text: '破损了 "here" 🎒', url: second }, { url: first }, { url: second }] };

  const body = await encodedWithImages(request, [first, second]);

  expect(body.toString()).toBe(JSON.stringify(request));
});
