import type { Locator } from 'playwright-core';
import { PHOTO } from '../support/files.ts';

/** Pastes or drops a file, as the browser would. */
export const hand = (target: Locator, how: 'paste' | 'drop', name: string) =>
  target.evaluate(
    (element, { how, name, bytes }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name, { type: 'image/gif' }));
      const init = { bubbles: true, cancelable: true, clipboardData: transfer, dataTransfer: transfer };
      element.dispatchEvent(how === 'paste' ? new ClipboardEvent(how, init) : new DragEvent(how, init));
    },
    { how, name, bytes: [...PHOTO] },
  );
