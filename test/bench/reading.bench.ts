import { test } from 'vitest';
import { Extractor } from '../../server/assistant/extract/extractor.ts';
import { loadLanguages } from '../../server/assistant/languages/language.ts';
import { evidenceOf, newFactCheck } from '../fact-check/corpus.ts';
import { HARD_FOR_EXTRACTOR, HARD_FOR_FACT_CHECK, repeatedTo } from '../support/repetitions.ts';
import { percentile, repeat, timed } from './measure.ts';

const factCheck = newFactCheck();
const evidence = evidenceOf({ orders: ['A-1042', 'A-1057', 'A-1019'], documents: ['returns'] });
const extractor = new Extractor(loadLanguages());

test.each([
  ['The fact check', 16_000, HARD_FOR_FACT_CHECK, (text) => factCheck.check(text, evidence)],
  ['The extractor', 4_000, HARD_FOR_EXTRACTOR, (text) => extractor.read(text, 'UTC', Date.now())],
])('%s, on the longest text that it gets', async (name, longest, pieces, read) => {
  const medianMs = async (text) => percentile(await repeat(3, () => timed(() => read(text))), 0.5);

  const rows = await repeat(pieces.length, async (index) => {
    const piece = pieces[index];
    const ms = await medianMs(repeatedTo(longest, piece));
    return { piece, ms, ratio: ms / (await medianMs(repeatedTo(longest / 4, piece))) };
  });

  for (const { piece, ms, ratio } of rows.toSorted((left, right) => right.ms - left.ms).slice(0, 3))
    console.log(
      `${name}, ${longest} characters of ${JSON.stringify(piece)}: ${ms.toFixed(0)} ms, ${ratio.toFixed(1)} times a quarter of them`,
    );
});
