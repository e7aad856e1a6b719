import type { Entry } from '../../../server/protocol/desk.ts';
import { customerName } from '../format/names.ts';
import type { Typists } from '../inbox/use-typists.ts';

export function TypingSign({ entry, typists }: { entry: Entry; typists: Typists | undefined }) {
  const names = [...(typists?.customer ? [customerName(entry)] : []), ...(typists?.staff ?? [])];

  return (
    <p class="typing-sign">
      {names.length > 0 &&
        `${new Intl.ListFormat('en').format(names)} ${names.length > 1 ? 'are' : 'is'} typing…`}
    </p>
  );
}
