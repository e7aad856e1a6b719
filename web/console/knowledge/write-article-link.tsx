import { Link } from '../browser/router.tsx';
import { paths } from '../paths.ts';
import { useDesk } from '../service/desk.ts';

/** A link to write an article for a question. Only admins see it. */
export function WriteArticleLink({ question }: { question: string }) {
  if (!useDesk().isAdmin) return null;

  return (
    <Link class="button plain" href={paths.newArticle(question)} aria-label={`Write an article: ${question}`}>
      Write an article
    </Link>
  );
}
