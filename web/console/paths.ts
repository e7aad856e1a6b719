/** Every address in the console. `shell/screens.tsx` reads them back. */
export const ROOT = '/console';

function address(path: string, query: Record<string, string | undefined> = {}): string {
  const pairs = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `${ROOT}${path}${pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : ''}`;
}

export const paths = {
  inbox: (list?: string) => address('', { list }),
  conversation: (id: string, list?: string) => address(`/conversations/${encodeURIComponent(id)}`, { list }),
  changes: (list?: string) => address('/changes', { list }),
  mentions: () => address('/mentions'),
  customer: ({ email, id }: { email?: string; id?: string }) => address('/customer', { email, id }),
  knowledge: () => address('/knowledge'),
  tryQuestion: () => address('/knowledge/try'),
  article: (file: string) => address('/knowledge/article', { file }),
  newArticle: (question?: string) => address('/knowledge/new', { question }),
  savedReplies: () => address('/saved-replies'),
  reports: (days?: number) => address('/reports', { days: days?.toString() }),
  analyst: (id?: string) => address(id ? `/analyst/${id}` : '/analyst'),
  health: () => address('/health'),
  team: () => address('/team'),
};
