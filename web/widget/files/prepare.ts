import type { Attachment, RefusalCode } from '../../../server/protocol/chat.ts';
import { FILE_TYPES, MAX_FILE_BYTES } from '../../../server/protocol/files.ts';
import { paint } from './picture.ts';

interface Prepared {
  about: Omit<Attachment, 'id'>;
  bytes: Blob;
}

const JPEG = 'image/jpeg';
const JPEG_QUALITY = 0.85;
const LONGEST_SIDE_PX = 2_048;
/** Up to this, a screenshot keeps its sharp text. */
const LARGEST_UNTOUCHED_BYTES = 1_000_000;

/** Makes a chosen file ready to send, or says at once what the service would say after the upload. */
export async function prepareFile(original: File): Promise<Prepared | RefusalCode> {
  // A JPEG of any size is drawn afresh, which leaves behind where it was taken.
  const isPhoto =
    original.type === JPEG || (original.type.startsWith('image/') && original.size > LARGEST_UNTOUCHED_BYTES);
  const file = isPhoto ? await redraw(original).catch(() => original) : original;

  const type = FILE_TYPES.find((allowed) => allowed === file.type);
  if (!type) return 'file_type_not_allowed';
  if (file.size > MAX_FILE_BYTES) return 'file_too_large';
  return { about: { name: file.name, type, bytes: file.size }, bytes: file };
}

async function redraw(photo: File): Promise<File> {
  const canvas = document.createElement('canvas');
  await paint(canvas, photo, LONGEST_SIDE_PX);

  const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, JPEG, JPEG_QUALITY));
  return jpeg ? new File([jpeg], photo.name.replace(/(\.\w+)?$/, '.jpg'), { type: JPEG }) : photo;
}
