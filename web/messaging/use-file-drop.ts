import { useState } from 'preact/hooks';

/** Handlers for an element that takes files dropped on it or pasted into it. */
export function useFileDrop(onFiles: (files: File[]) => void) {
  const [isHovering, setHovering] = useState(false);

  function take(event: Event, transfer: DataTransfer | null): void {
    setHovering(false);
    if (!transfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    onFiles([...transfer.files]);
  }

  const handlers = {
    onDragOver(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(true);
    },
    onDragLeave: () => setHovering(false),
    onDrop: (event: DragEvent) => take(event, event.dataTransfer),
    onPaste(event: ClipboardEvent) {
      // Office programs copy a picture of the text beside the text, and the text is what was meant.
      if (!event.clipboardData?.types.includes('text/rtf')) take(event, event.clipboardData);
    },
  };

  return { isHovering, handlers };
}
