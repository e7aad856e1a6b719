import { words as de } from '../../web/widget/words/de.ts';
import { words as en } from '../../web/widget/words/en.ts';
import { words as es } from '../../web/widget/words/es.ts';
import { words as fr } from '../../web/widget/words/fr.ts';
import { words as ja } from '../../web/widget/words/ja.ts';
import { words as zhHans } from '../../web/widget/words/zh-hans.ts';
import { words as zhHant } from '../../web/widget/words/zh-hant.ts';

export const WORDS = { en, de, es, fr, ja, 'zh-Hans': zhHans, 'zh-Hant': zhHant };
