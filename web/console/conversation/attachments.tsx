import { useState } from 'preact/hooks';
import type { Attachment } from '../../../server/protocol/message.ts';
import { fileSize } from '../format/numbers.ts';
import { addressOf } from '../service/client.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';

const sourceOf = ({ id }: Attachment) => addressOf('GET /files/:id', { params: { id } });

export function Attachments({ files }: { files: Attachment[] }) {
  return (
    <ul class="attachments" aria-label="Attachments">
      {files.map((file) => (
        <li key={file.id}>
          {file.type.startsWith('image/') ? <Photo file={file} /> : <Download file={file} />}
        </li>
      ))}
    </ul>
  );
}

export function Download({ file }: { file: Attachment }) {
  return (
    <p class="attached">
      <Icon name="down" />
      <a href={sourceOf(file)} download={file.name}>
        {file.name}
      </a>
      <small>{fileSize(file.bytes)}</small>
    </p>
  );
}

function Photo({ file }: { file: Attachment }) {
  const [state, setState] = useState<'small' | 'enlarged' | 'broken'>('small');
  if (state === 'broken') return <Download file={file} />;

  return (
    <>
      <button type="button" class="thumbnail" onClick={() => setState('enlarged')}>
        <img
          src={sourceOf(file)}
          alt={`Enlarge ${file.name}`}
          loading="lazy"
          onError={() => setState('broken')}
        />
      </button>
      {state === 'enlarged' && (
        <Dialog title={file.name} shape="wide" onClose={() => setState('small')}>
          <img class="enlarged" src={sourceOf(file)} alt={file.name} />
          <Download file={file} />
        </Dialog>
      )}
    </>
  );
}
