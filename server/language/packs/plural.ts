import type { FilterImplOptions } from 'liquidjs';

const CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** The name under which a sentence's language reaches its filters. No template can name it. */
export const PLURAL_RULES = 'plural rules';

/** The Liquid filter `{{ count | plural: one: "day", other: "days" }}`, whose keys are `Intl.PluralRules` categories. */
export const plural: FilterImplOptions = function (count: unknown, ...pairs: unknown[]) {
  const forms = new Map(pairs.filter(Array.isArray).map(([category, form]) => [category, form]));
  const rules = this.context.getSync([PLURAL_RULES]) as Intl.PluralRules;
  return forms.get(rules.select(Number(count))) ?? forms.get('other');
};

/** Throws if a template uses the filter wrongly, which rendering would show only for some counts. */
export function checkPlurals(source: string): void {
  for (const [, pairs = ''] of source.replace(/'[^'{}]*'|"[^"{}]*"/g, '').matchAll(/\| *plural\b([^|}]*)/g)) {
    const categories: string[] = pairs.match(/\w+(?= *:)/g) ?? [];
    if (!categories.includes('other') || categories.some((category) => !CATEGORIES.includes(category)))
      throw new Error(`plural needs "other", and takes only ${CATEGORIES.join(', ')}`);
  }
}
