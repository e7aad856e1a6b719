import { expect, test } from 'vitest';
import { loadLanguages } from '../../server/language/packs/packs.ts';
import { languageOf } from '../../web/widget/language.ts';
import { WORDS } from '../support/widget-words.ts';

test.for([
  ['zh', 'zh-Hans'],
  ['zh-SG', 'zh-Hans'],
  ['zh-Hans-HK', 'zh-Hans'],
  ['zh-Hant-CN', 'zh-Hant'],
  ['ZH_tw', 'zh-Hant'],
  ['zha', 'en'],
  ['de-DE', 'de'],
  ['pt-PT', 'en'],
])('speaks to %s in %s', ([locale, language]) => {
  expect(languageOf(locale)).toBe(language);
});

test.for(Object.entries(WORDS))("in %s, the buttons send the service's own quick replies", ([tag, words]) => {
  const { says } = loadLanguages().find((language) => language.tag === tag);
  const offered = [
    says.chooseOrderStatus,
    says.chooseOrderHistory,
    says.chooseRefundStatus,
    says.choosePerson,
  ];

  expect([...words.suggestions, words.person]).toEqual(offered.map((say) => say()));
});
