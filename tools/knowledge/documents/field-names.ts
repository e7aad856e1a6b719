/** The names of the columns and keys that hold an article's title, text and link. */
import { toSimplified } from '../../chinese.ts';
import { foldWords } from '../../unicode.ts';

const MAX_NAME_LENGTH = 80;

/** A name or a flag in lower case, without Latin accents, and with a space between words: `isDraft` is `is draft`. */
export const wordsOf = (text: string) =>
  toSimplified(
    foldWords(text.slice(0, MAX_NAME_LENGTH).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '))
      .normalize('NFD')
      .replace(/[\u0300-\u036f]/g, '')
      .normalize(),
  );

/** Any of these names, which may have a language's tag after them. */
const named = (names: string) => new RegExp(`^(?:${names})(?:en|de|fr|es|ja|zh)?$`);

const ROLES = {
  question: named(
    'q|(faq|customer)?questions?(text)?|fragen?|preguntas?|(常见|标准|客户)?(问题|提问)|问|ご?质问(内容)?',
  ),
  answer: named(
    'a|(faq|accepted)?answers?(text|html)?|responses?|reply|antwort(en)?|respuestas?|reponses?|(标准)?(答案|回答|回复|回覆|答复|解答)(内容)?|答え?',
  ),
  title: named('(article|page|post)?title|titel|titre|titulo|标题|タイトル|题名'),
  subject: named('name|subject|topic|heading|thema|sujet|tema|主题|件名'),
  html: named('(article|page)?(body|content)html|html(body|content)?'),
  body: named('(article|page|post)?(body|content)|text|inhalt|contenu|texte|contenido|texto|内容|正文|本文'),
  publicUrl: named('htmlurl|onlinestoreurl|publicurl|permalink'),
  url: named('(article|page)?(url|link)|lien|enlace|链接|连结|网址|リンク'),
};

type Role = keyof typeof ROLES;

const nameOf = (name: string) => wordsOf(name).replaceAll(' ', '');

export const isRoleName = (name: string, role: Role) => ROLES[role].test(nameOf(name));

/** Whether a field holds what an article says, as opposed to a fact about it. */
export function isContentName(name: string): boolean {
  const folded = nameOf(name);
  return Object.values(ROLES).some((pattern) => pattern.test(folded));
}

/** The positions of the names for questions or titles, for answers or bodies, and for the link. */
export function rolesOf(names: string[]) {
  const folded = names.map(nameOf);
  const best = (...roles: Role[]) =>
    roles
      .map((role) => folded.flatMap((name, at) => (ROLES[role].test(name) ? [at] : [])))
      .find((found) => found.length > 0) ?? [];

  return {
    questions: best('question', 'title', 'subject'),
    answers: best('answer', 'html', 'body'),
    urls: best('publicUrl', 'url'),
  };
}
