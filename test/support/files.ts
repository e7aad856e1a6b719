import { constants, deflateRawSync } from 'node:zlib';

/** A photo of one pixel, and a PDF with no pages. */
export const PHOTO = Buffer.from(
  '47494638396101000100800000000000ffffff2c00000000010001000002024401003b',
  'hex',
);
export const PDF = Buffer.from('%PDF-1.4\ntrailer<</Root<</Pages<</Count 0>>>>>>\n%%EOF\n');

const headersOf = (token, more = {}) => ({ authorization: `Bearer ${token}`, ...more });

export async function upload(shop, token, body, name = 'photo.gif', headers = {}) {
  const url = `${shop.url}/files?name=${encodeURIComponent(name)}`;
  return (await fetch(url, { method: 'POST', body, headers: headersOf(token, headers) })).json();
}

/** A member of staff uploads a file to a customer's conversation. */
export async function uploadAsStaff(shop, { cookie }, { conversationId }, body, name = 'label.pdf') {
  const url = `${shop.url}/api/v1/conversations/${conversationId}/files?name=${encodeURIComponent(name)}`;
  return (await fetch(url, { method: 'POST', body, headers: { cookie } })).json();
}

export const download = (shop, token, id) => fetch(`${shop.url}/files/${id}`, { headers: headersOf(token) });

/** A guest sends one file. Gives it with the reply. */
export async function attach(shop, guest, body, text = '') {
  const { file } = await upload(shop, guest.resumeToken, body, 'my file');
  const { id } = await guest.socket.emitWithAck('message:send', {
    clientId: crypto.randomUUID(),
    text,
    files: [file.id],
  });
  return { file, reply: await guest.replyTo(id) };
}

/** A PDF with a page for each stream of drawing commands. */
export function pdfOf(streams, filter = '') {
  const font = '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>';
  const kids = streams.map((_, at) => `${3 + 2 * at} 0 R`).join(' ');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Kids [${kids}] /Count ${streams.length} >>`,
    ...streams.flatMap((stream, at) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents ${4 + 2 * at} 0 R /Resources << /Font << /F1 ${font} >> >> >>`,
      `<< /Length ${stream.length} ${filter}>>\nstream\n${stream}\nendstream`,
    ]),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('');
  return `%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF\n`;
}

export const pageOf = (lines) =>
  `BT /F1 10 Tf 14 TL 50 700 Td ${lines.map((line) => `(${line}) '`).join(' ')} ET`;

/** A one-page PDF with these lines of text. */
export const pdf = (...lines) => pdfOf([pageOf(lines)]);

/** A small PDF whose one page unpacks to this many megabytes of spaces. */
export function inflatingPdf(megabytes) {
  const block = deflateRawSync(Buffer.alloc(2 ** 20, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  const stream = `\x78\x9c${block.toString('latin1').repeat(megabytes)}\x03\x00`;
  return Buffer.from(pdfOf([stream], '/Filter /FlateDecode '), 'latin1');
}
