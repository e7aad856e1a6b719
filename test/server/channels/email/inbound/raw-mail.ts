import { randomUUID } from 'node:crypto';

/** A raw mail from Mei. A header that is undefined is left out, and a list repeats it. The body may be bytes. */
export function rawMail(body, headers = {}) {
  const all = {
    From: 'Mei Lin <mei@example.com>',
    To: 'help@shop.example',
    Subject: 'My order',
    'Message-ID': `<${randomUUID()}@example.com>`,
    'Content-Type': 'text/plain; charset=utf-8',
    ...headers,
  };
  const lines = Object.entries(all).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => `${name}: ${value}\r\n`),
  );
  return Buffer.concat([Buffer.from(`${lines.join('')}\r\n`), Buffer.from(body)]);
}

/** A raw mail of several parts, each given as its header lines and its body. */
export function multipart(type, parts, headers = {}) {
  const body = parts.map(([head, content]) => `--part\r\n${head}\r\n\r\n${content}\r\n`).join('');
  return rawMail(`${body}--part--\r\n`, { 'Content-Type': `multipart/${type}; boundary=part`, ...headers });
}
