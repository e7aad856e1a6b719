import type { WidgetLanguage } from '../../../server/protocol/widget.ts';
import { en, type Words } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const WORDS: Record<WidgetLanguage, Words> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };
