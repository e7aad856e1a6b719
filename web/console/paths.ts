/** Every address in the console. `shell/screens.tsx` reads them back. */
export const ROOT = '/console';

type Query = Record<string, string | undefined>;

/** The inbox is given a list's name, or a whole filter. */
const listed = (list?: string | Query) => (typeof list === 'object' ? list : { list });

function address(path: string, query: Query = {}): string {
  const pairs = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `${ROOT}${path}${pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : ''}`;
}

export const paths = {
  inbox: (list?: string | Query) => address('', listed(list)),
  conversation: (id: string, list?: string | Query) =>
    address(`/conversations/${encodeURIComponent(id)}`, listed(list)),
  changes: (list?: string) => address('/changes', { list }),
  mentions: () => address('/mentions'),
  customer: ({ email, id }: { email?: string; id?: string }) => address('/customer', { email, id }),
  knowledge: () => address('/knowledge'),
  tryQuestion: () => address('/knowledge/try'),
  article: (file: string) => address('/knowledge/article', { file }),
  sites: () => address('/knowledge/sites'),
  upload: (replacing?: string) => address('/knowledge/upload', { replacing }),
  translate: (file: string, language?: string) => address('/knowledge/translate', { file, language }),
  newArticle: (question?: string) => address('/knowledge/new', { question }),
  savedReplies: () => address('/saved-replies'),
  reports: (days?: number) => address('/reports', { days: days?.toString() }),
  analyst: (id?: string) => address(id ? `/analyst/${id}` : '/analyst'),
  health: () => address('/health'),
  settings: (pane?: string) => address(pane ? `/settings/${pane}` : '/settings'),
  team: () => address('/team'),
};
