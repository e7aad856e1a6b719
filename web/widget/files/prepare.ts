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
/** The largest image, other than a JPEG, that is sent as it is, so that a screenshot keeps its sharp text. */
const LARGEST_UNTOUCHED_BYTES = 1_000_000;

/** Makes a chosen file ready to send, or gives the refusal that the service would give after the upload. */
export async function prepareFile(original: File): Promise<Prepared | RefusalCode> {
  const file = await checkAndScale(original).catch(() => undefined);
  const type = FILE_TYPES.find((allowed) => allowed === file?.type);
  if (!file || !type) return 'file_type_not_allowed';
  if (file.size > MAX_FILE_BYTES) return 'file_too_large';
  return { about: { name: file.name, type, bytes: file.size }, bytes: file };
}

/** Checks a PDF, or scales an image down. Gives undefined, or rejects, if the file is not of its stated type. */
async function checkAndScale(file: File): Promise<File | undefined> {
  if (!file.type.startsWith('image/')) return (await file.slice(0, 4).text()) === '%PDF' ? file : undefined;

  const canvas = document.createElement('canvas');
  await paint(canvas, file, LONGEST_SIDE_PX);
  // A JPEG of any size is drawn afresh, which leaves behind where it was taken.
  if (file.type !== JPEG && file.size <= LARGEST_UNTOUCHED_BYTES) return file;

  const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, JPEG, JPEG_QUALITY));
  return jpeg ? new File([jpeg], file.name.replace(/(\.\w+)?$/, '.jpg'), { type: JPEG }) : undefined;
}
