import { useRef } from 'preact/hooks';
import { FILE_TYPES } from '../../../server/protocol/files.ts';
import type { Attachment } from '../../../server/protocol/message.ts';
import { Download } from '../conversation/attachments.tsx';
import { Button } from '../ui/button.tsx';

export function AttachButton({ onFiles }: { onFiles(files: File[]): void }) {
  const input = useRef<HTMLInputElement>(null);

  function take(chooser: HTMLInputElement): void {
    onFiles([...(chooser.files ?? [])]);
    // Otherwise choosing the same file again would be no change.
    chooser.value = '';
  }

  return (
    <>
      <Button kind="quiet" icon="clip" label="Attach a file" onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={FILE_TYPES.join()}
        multiple
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}

interface DraftFilesProps {
  files: Attachment[];
  underWay: File[];
  onRemove(file: Attachment): void;
}

export function DraftFiles({ files, underWay, onRemove }: DraftFilesProps) {
  if (files.length + underWay.length === 0) return null;

  return (
    <ul class="draft-files" aria-label="Files to send">
      {files.map((file) => (
        <li key={file.id}>
          <Download file={file} />
          <Button kind="quiet" icon="close" label={`Remove ${file.name}`} onClick={() => onRemove(file)} />
        </li>
      ))}
      {underWay.map(({ name }) => (
        <li key={name} class="muted">
          Uploading {name}…
        </li>
      ))}
    </ul>
  );
}
