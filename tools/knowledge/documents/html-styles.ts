/** Tells what a page's styles and classes hide, and what they set in bold. */
import type { Element, ParentNode } from 'domhandler';
import { findAll, textContent } from 'domutils';
import { type Declaration, parse, type Rule } from 'postcss';
import { tryOr } from '../../../fallbacks/try-or.ts';

/** Classes of CSS frameworks that hide an element, and those that show it again on some screens. */
const HIDING_CLASS = /^(?:d-none|hidden|is-hidden|uk-hidden)$/;
const SHOWING_CLASS =
  /^(?:d-(?:sm|md|lg|xx?l)-(?!none)|(?:sm|md|lg|2?xl):(?:block|flex|grid|inline|table|contents))/;

/** Page builders hide an element on each kind of device with a class of its own. */
const DEVICE_CLASSES = [
  ['elementor-hidden-desktop', 'elementor-hidden-tablet', 'elementor-hidden-mobile'],
  ['elementor-hidden-desktop', 'elementor-hidden-tablet', 'elementor-hidden-phone'],
  ['hidden-xs', 'hidden-sm', 'hidden-md', 'hidden-lg'],
  ['small-hide', 'medium-hide', 'large-up-hide'],
];

const classesOf = ({ attribs }: Element): string[] => attribs.class?.match(/\S+/g) ?? [];

/** Whether an element is hidden on every device when its page opens. */
export function isHidden(element: Element): boolean {
  const { hidden, style = '' } = element.attribs;
  const classes = classesOf(element);
  return (
    (hidden !== undefined && hidden !== 'until-found') ||
    /display\s*:\s*none/i.test(style) ||
    (classes.some((name) => HIDING_CLASS.test(name)) && !classes.some((name) => SHOWING_CLASS.test(name))) ||
    DEVICE_CLASSES.some((set) => set.every((name) => classes.includes(name)))
  );
}

export const isBold = ({ attribs }: Element) =>
  /font-weight\s*:\s*(?:bold|[6-9]00)/i.test(attribs.style ?? '');

/**
 * Copies `font-weight` and `display: none` from a page's own rules for single classes to its elements. A class that
 * any other rule displays is not taken as hidden.
 */
export function inlineStyles(page: ParentNode): void {
  const elements = findAll(() => true, page.children);
  const weights = new Map<string, string>();
  const [hidden, shown] = [new Set<string>(), new Set<string>()];

  function note(rule: Rule, selectors: string[], { prop, value }: Declaration): void {
    const isDisplay = prop === 'display';
    for (const selector of selectors) {
      const name = rule.parent?.type === 'root' ? /^\.([\w-]+)$/.exec(selector)?.[1] : undefined;
      if (isDisplay && value !== 'none')
        for (const [one] of selector.matchAll(/(?<=\.)[\w-]+/g)) shown.add(one);
      else if (name && isDisplay) hidden.add(name);
      else if (name) weights.set(name, value.slice(0, 10));
    }
  }
  // Without `map: false`, a comment in the sheet could make the parser open a file.
  for (const sheet of elements.filter(({ name, attribs }) => name === 'style' && attribs.media !== 'print'))
    tryOr(() => parse(textContent(sheet), { map: false }), undefined)?.walkRules((rule) => {
      for (const prop of ['display', 'font-weight']) {
        const last = rule.nodes.findLast((node) => node.type === 'decl' && node.prop === prop);
        if (last?.type === 'decl') note(rule, rule.selectors, last);
      }
    });

  for (const element of elements) {
    const [classes, style = ''] = [classesOf(element), element.attribs.style];
    const weight = classes.map((name) => weights.get(name)).findLast(Boolean);
    const hides = classes.some((name) => hidden.has(name)) && !classes.some((name) => shown.has(name));
    if (weight && !style.includes('font-weight')) element.attribs.style = `${style};font-weight:${weight}`;
    if (hides && !style.includes('display'))
      element.attribs.style = `${element.attribs.style ?? ''};display:none`;
  }
}
