/** Draws an image on `canvas`, upright and no larger than `longestSidePx`. Rejects if the bytes are no image. */
export async function paint(canvas: HTMLCanvasElement, image: Blob, longestSidePx: number): Promise<void> {
  const bitmap = await createImageBitmap(image);
  const scale = Math.min(1, longestSidePx / Math.max(bitmap.width, bitmap.height));
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);

  const context = canvas.getContext('2d');
  if (!context) throw new Error('no canvas');
  // What is transparent would turn black in a JPEG.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
}
