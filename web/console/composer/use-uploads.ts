import { useState } from 'preact/hooks';
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES, MAX_FILES_PER_MESSAGE } from '../../../server/protocol/files.ts';
import { Refusal } from '../service/client.ts';
import { useDesk } from '../service/desk.ts';
import type { Draft, Mode } from './use-draft.ts';

export type Uploads = ReturnType<typeof useUploads>;

/** Uploads files into a draft. Each goes to the reply or the note that was open when it was chosen. */
export function useUploads(id: string, draft: Draft) {
  const { call, notify } = useDesk();
  const [all, setAll] = useState<{ mode: Mode; file: File }[]>([]);
  const underWay = all.filter(({ mode }) => mode === draft.mode).map(({ file }) => file);

  async function upload(file: File): Promise<void> {
    const refuse = (cause: string) => notify(`${file.name} was not attached. ${cause}`, 'bad');
    if (file.size > MAX_FILE_BYTES) return refuse(`A file may have at most ${MAX_FILE_MEGABYTES} MB.`);

    const one = { mode: draft.mode, file };
    setAll((before) => [...before, one]);
    await call('POST /conversations/:id/files', { params: { id }, query: { name: file.name }, file }).then(
      (stored) => draft.attach(stored.file),
      (error) => refuse(Refusal.from(error).message),
    );
    setAll((before) => before.filter((other) => other !== one));
  }

  function add(files: File[]): void {
    const room = Math.max(MAX_FILES_PER_MESSAGE - draft.files.length - underWay.length, 0);
    if (files.length > room)
      notify(`A ${draft.mode} may have at most ${MAX_FILES_PER_MESSAGE} files.`, 'bad');
    for (const file of files.slice(0, room)) void upload(file);
  }

  return { underWay, add };
}
