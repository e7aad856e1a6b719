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
