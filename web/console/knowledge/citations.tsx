import type { Citation } from '../../../server/protocol/chat.ts';
import { Link } from '../browser/router.tsx';
import { paths } from '../paths.ts';
import { Icon } from '../ui/icon.tsx';
import { WebLink } from '../ui/written-text.tsx';

export function Citations({ citations }: { citations: Citation[] }) {
  return citations.map(({ title, file, url }) => (
    <p class="attached">
      <Icon name="book" />
      {file ? <Link href={paths.article(file)}>{title}</Link> : <WebLink url={url}>{title}</WebLink>}
    </p>
  ));
}
