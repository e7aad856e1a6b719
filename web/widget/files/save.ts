/** How long a blob's URL is kept: enough for the browser to begin the download. */
const ADDRESS_LASTS_MS = 60_000;

export function saveToDevice(name: string, bytes: Blob): void {
  // A blob's address has the shop's origin. Without its type the browser can only save it, never open it there.
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LASTS_MS);
}
