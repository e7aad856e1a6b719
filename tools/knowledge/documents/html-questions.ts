/** Finds the headings that a page marks up without heading tags, and the panels that they open. */
import { type AnyNode, type Element, isTag, isText, type ParentNode, Text } from 'domhandler';
import { findAll, findOne, nextElementSibling, prevElementSibling } from 'domutils';
import { isRoleName, rolesOf } from './field-names.ts';
import { isHidden } from './html-styles.ts';
import { QUESTION_LEVEL } from './lines.ts';
import { withholdingOf } from './publication.ts';
import {
  ANSWER_LABEL,
  isQuestion,
  MAX_QUESTION_LENGTH,
  oneLine,
  QUESTION_LABEL,
  SENTENCE_END,
} from './question-marks.ts';

/** The attribute that holds the level of a heading, once it is found. */
export const LEVEL = 'data-holdline-level';

const HEADING_TAG = /^h[1-6]$/;
const ACCORDION = /faq|accordion|collaps|question/i;
const TITLE_CLASS =
  /(?:question|(?:faq|accordion|collaps[a-z]*|toggle)[\w-]{0,20}(?:title|head|header|heading|trigger|button|toggle|label|[-_]q))(?:[-_]+(?:text|title))?(?:\s|$)/i;
const PANEL_CLASS = /answer|accordion|collaps|faq/i;
const PAGE_CONTROL = /^(?:(?:read|show|see|expand|collapse) (?:more|less|all)|men[uü])$/i;
const TOGGLE_ATTRIBUTES = ['aria-expanded', 'aria-controls', 'data-toggle', 'data-bs-toggle'];
const TARGET_ATTRIBUTES = ['aria-controls', 'data-target', 'data-bs-target'];

/** The plus signs and arrows that show whether a panel is open. */
const SIGNS = /^[+＋−–›»▶►▸▼▾▲⌄×\s]{1,9}(?=\D)|(?<=[\s?？])[-+＋−–›»>▶►▸▼▾▲⌄×¶#\s]{1,9}$/g;

const isIcon = ({ attribs }: Element) =>
  attribs['aria-hidden'] === 'true' || /material-(?:icons|symbols)/.test(attribs.class ?? '');

function textIn(node: AnyNode): string {
  if (isText(node)) return node.data;
  if (!isTag(node) || isIcon(node)) return '';
  const text = node.children.map((child) => (isTag(child) && isHidden(child) ? '' : textIn(child))).join('');
  return /^(?:br|p|div)$/.test(node.name) ? ` ${text} ` : text;
}

export const labelOf = (element: Element) => oneLine(textIn(element)).replace(SIGNS, '').trim();

const elementsIn = (parent: ParentNode) => parent.children.filter(isTag);
const parentOf = (element?: Element) =>
  element?.parent && isTag(element.parent) ? element.parent : undefined;
const classOf = (element?: Element) => element?.attribs.class ?? '';

/** Whether a list of terms holds questions or explained subjects, and not bare facts such as a weight. */
const isListOfQuestions = (list: Element) =>
  ACCORDION.test(classOf(list)) ||
  findAll(({ name }) => name === 'dt', list.children).some((term) => {
    const description = nextElementSibling(term);
    return isQuestion(labelOf(term)) || (description !== null && SENTENCE_END.test(labelOf(description)));
  });

/** What the elements around one say about it. */
interface Surroundings {
  /** The level for a question here. It is deeper inside a panel. */
  level: number;
  isListOfQuestions?: boolean;
  /** The schema.org type of the nearest item. */
  item?: string;
}

function levelOf(element: Element, around: Surroundings): number | undefined {
  const { name, attribs } = element;
  if (HEADING_TAG.test(name)) return Number(name[1]);
  if (attribs.role === 'heading')
    return Number(/^[1-6]$/.exec(attribs['aria-level'] ?? '')?.[0] ?? around.level);
  if (name === 'summary' || (name === 'dt' && around.isListOfQuestions)) return around.level;
  if (
    (attribs.itemprop ?? attribs.property) === 'name' &&
    around.item?.endsWith('Question') &&
    name !== 'meta'
  )
    return around.level;

  const isToggle =
    name === 'button' ||
    name === 'label' ||
    attribs.role === 'button' ||
    TOGGLE_ATTRIBUTES.some((key) => key in attribs);
  const isTitle = TITLE_CLASS.test(classOf(element));
  const panel = nextElementSibling(element);
  if (!isToggle && !isTitle && !(panel && isHidden(panel))) return undefined;

  // A wrapper may be named or wired like the question in it.
  const label = labelOf(element);
  const saysMore = (part: Element) =>
    /^(?:p|div|h\d|button)$/.test(part.name) &&
    labelOf(part) !== label &&
    /[\p{L}\d]{2}/u.test(labelOf(part));
  if (label.length > MAX_QUESTION_LENGTH || findOne(saysMore, element.children)) return undefined;
  if (!isToggle && findOne((part) => HEADING_TAG.test(part.name), element.children)) return undefined;
  if (isQuestion(label)) return around.level;

  const parent = parentOf(element);
  const isInAccordion = [element, parent, parentOf(parent)].some((one) => ACCORDION.test(classOf(one)));
  const opensItem =
    isToggle && prevElementSibling(element) === null && (panel !== null || 'aria-controls' in attribs);
  const controlsPanel = panel?.attribs.id !== undefined && panel.attribs.id === attribs['aria-controls'];
  const isSubject = /\p{L}/u.test(label) && !PAGE_CONTROL.test(label);
  return isSubject && (isTitle || (opensItem && (isInAccordion || controlsPanel))) ? around.level : undefined;
}

/** Rewrites the rows of a table that hold a question and its answer as a heading and its text. */
function unfoldRows(rows: Element[], level: number): void {
  const names = rows[0] ? elementsIn(rows[0]).map(labelOf) : [];
  const roles = rolesOf(names);
  const [[question] = [], [answer] = []] = [roles.questions, roles.answers];
  const hasHeader =
    question !== undefined && answer !== undefined && names.some((name) => isRoleName(name, 'question'));

  for (const [index, row] of rows.entries()) {
    const cells = elementsIn(row);
    const labels = cells.map(labelOf);
    const at = hasHeader ? question : labels.findIndex((label) => !/^\d*\.?$/.test(label));
    const [first, label = ''] = [cells[at], labels[at]];
    const isLabel = [QUESTION_LABEL, ANSWER_LABEL].some(
      (one) => `${label.replace(/[:：.]$/, '')}:`.replace(one, '') === '',
    );
    const opensPair = isLabel && cells.length === 2 && rows.length > 1 && isQuestion(labels[1] ?? '');

    if (
      hasHeader &&
      (index === 0 || withholdingOf(names.map((name, column) => [name, labels[column] ?? ''])))
    )
      row.children = [];
    else if (
      first &&
      (hasHeader
        ? cells[answer]
        : isQuestion(label) && cells.length - at === 2 && !isQuestion(labels[at + 1] ?? ''))
    ) {
      first.attribs[LEVEL] = String(level);
      row.children = [first, ...(hasHeader ? [cells[answer] ?? []].flat() : cells.slice(at + 1))];
    } else if (opensPair || (isLabel && rows[index - 1]?.attribs['data-pair'])) {
      if (opensPair) Object.assign(row.attribs, { 'data-pair': 'true' });
      row.children = cells.slice(1);
      if (opensPair && cells[1]) cells[1].attribs[LEVEL] = String(level);
    } else if (cells.length > 1) continue;

    for (const part of [row, ...elementsIn(row)]) part.name = 'div';
  }
}

/** What a reader has seen of a page so far. */
interface Seen {
  /** The ids of the panels that visible controls open. */
  targets: Set<string>;
  /** What the last visible words were. */
  last: 'question' | 'heading' | 'text';
}

function noteTargets({ attribs }: Element, { targets }: Seen): void {
  const isToggle = TOGGLE_ATTRIBUTES.some((key) => key in attribs);
  for (const key of [...TARGET_ATTRIBUTES, ...(isToggle ? ['href'] : [])])
    for (const id of attribs[key]?.match(/[^\s#]+/g) ?? []) targets.add(id);
}

/** Whether a hidden element is a tab, or an answer that a click on something visible would show. */
function isPanel(element: Element, { targets, last }: Seen): boolean {
  const { id = '', role, itemprop } = element.attribs;
  if (targets.has(id) || role === 'tabpanel') return true;
  if (last === 'text' || /item/i.test(classOf(element).replace(/item[-_]+\w/gi, ''))) return false;
  if (role === 'region' || itemprop === 'acceptedAnswer' || PANEL_CLASS.test(classOf(element))) return true;

  const next = nextElementSibling(element);
  const hasVisibleAnswer = next?.name === 'p' && !isHidden(next) && SENTENCE_END.test(labelOf(next));
  return last === 'question' && !hasVisibleAnswer;
}

/** Gives each heading of a page its `LEVEL`, and empties what is hidden, other than the panels of accordions. */
export function markHeadings(page: ParentNode): void {
  const seen: Seen = { targets: new Set(), last: 'text' };

  function visit(parent: ParentNode, around: Surroundings): void {
    for (const element of parent.children) {
      if (isText(element) && /[\p{L}\d?？]/u.test(element.data))
        seen.last = isQuestion(element.data.trim()) ? 'question' : 'text';
      if (!isTag(element)) continue;

      const { name, attribs } = element;
      if (isHidden(element) && !isPanel(element, seen)) {
        Object.assign(element, { name: 'span', attribs: {}, children: [] });
        continue;
      }
      noteTargets(element, seen);
      if (name === 'table') {
        const rows = elementsIn(element).flatMap((part) => (part.name === 'tr' ? part : elementsIn(part)));
        unfoldRows(
          rows.filter((row) => row.name === 'tr'),
          around.level,
        );
      }

      const level = attribs[LEVEL] ?? levelOf(element, around);
      if (level !== undefined) {
        const label = new Text(labelOf(element));
        for (const part of findAll(() => true, element.children)) noteTargets(part, seen);
        seen.last = isQuestion(label.data) || Number(level) >= QUESTION_LEVEL ? 'question' : 'heading';
        Object.assign(element, { name: 'div', attribs: { [LEVEL]: String(level) }, children: [label] });
        continue;
      }
      const { last } = seen;
      visit(element, {
        level: around.level + Number(name === 'details' && isInDetails(element)),
        isListOfQuestions: name === 'dl' ? isListOfQuestions(element) : around.isListOfQuestions,
        item: attribs.itemtype ?? attribs.typeof ?? around.item,
      });
      if (isIcon(element)) seen.last = last;
    }
  }
  visit(page, { level: QUESTION_LEVEL });
}

function isInDetails(element: Element): boolean {
  const parent = parentOf(element);
  return parent !== undefined && (parent.name === 'details' || isInDetails(parent));
}
