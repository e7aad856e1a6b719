import { useState } from 'preact/hooks';
import type { Attachment } from '../../../server/protocol/chat.ts';
import type { Outcome } from '../chat/conversation.ts';
import { paint } from '../files/picture.ts';
import { saveToDevice } from '../files/save.ts';
import { useChat } from './context.ts';
import { Icon } from './icon.tsx';
import { ProblemNote } from './problem-note.tsx';
import { useInSight } from './use-in-sight.ts';
import { useRequest } from './use-request.ts';

/** A preview's longest side: sharp on a dense screen, even when cropped to its tile. */
const PREVIEW_PX = 640;

/** A message's files. Pressing one downloads it. */
export function Attachments({ files }: { files: Attachment[] }) {
  const { conversation, words } = useChat();
  const { problem, run } = useRequest();

  async function save(file: Attachment): Outcome {
    const bytes = await conversation.bytesOf(file);
    if (bytes) saveToDevice(file.name, bytes);
    return bytes ? undefined : 'unavailable';
  }

  return (
    <div class="files">
      {files.map((file) => (
        <button
          key={file.id}
          type="button"
          aria-label={words.download(file.name)}
          onClick={() => run(save(file))}
        >
          <Tile file={file} />
        </button>
      ))}
      <ProblemNote problem={problem} />
    </div>
  );
}

/** The draft's files, each with a way to take it out. */
export function DraftFiles() {
  const { state, conversation, words } = useChat();
  const { files } = state.draft;
  const remove = (file: Attachment) =>
    conversation.setDraft({ files: files.filter((each) => each !== file) });

  return (
    <div class="files">
      {files.map((file) => (
        <div key={file.id}>
          <Tile file={file} />
          <button
            type="button"
            class="remove"
            aria-label={words.remove(file.name)}
            onClick={() => remove(file)}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
    </div>
  );
}

function Tile({ file }: { file: Attachment }) {
  const { format } = useChat();
  if (file.type.startsWith('image/')) return <Picture file={file} />;

  return (
    <span class="tile document">
      <Icon name="page" />
      <span>
        <bdi>{file.name}</bdi> <small>{format.fileSize(file.bytes)}</small>
      </span>
    </span>
  );
}

/** An image's preview. It is drawn on a canvas, which needs nothing from the page's `img-src`. */
function Picture({ file }: { file: Attachment }) {
  const { state, conversation } = useChat();
  const [isPainted, setPainted] = useState(false);
  const canvas = useInSight<HTMLCanvasElement>(load, [isPainted, state.connection.kind]);

  async function load(): Promise<void> {
    const bytes = isPainted ? undefined : await conversation.bytesOf(file);
    if (!bytes || !canvas.current) return;
    // What the browser cannot decode keeps its name, and can still be downloaded.
    await paint(canvas.current, bytes, PREVIEW_PX).then(() => setPainted(true), console.error);
  }

  return (
    <span class="tile picture">
      {!isPainted && <small aria-hidden="true">{file.name}</small>}
      <canvas ref={canvas} role="img" aria-label={file.name} />
    </span>
  );
}
