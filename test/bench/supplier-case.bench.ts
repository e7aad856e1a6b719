/**
 * Run by hand, with SUPPLIER_CASE set to a folder of two workbooks and a PDF of monthly targets. The script fixes the
 * steps, and takes the target, the names and the totals from what the real tools return.
 */
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { plans, query, queryStep } from '../server/desk/analyst/case.ts';
import { calls, says, startModel } from '../support/model.ts';
import { runProcess } from '../support/process.ts';

const FOLDER = process.env.SUPPLIER_CASE;
const QUESTION = '9 月份销售额不达标的供应商有哪些？';
const SALES = '各类电子产品销售数据';
const TOTALS = `SELECT 供应商, sum("单价(元)" * 销售量) AS 销售额 FROM ${SALES}
WHERE strftime('%m', 销售日期) = '09' GROUP BY 1`;

const seenIn = ({ messages }) => messages.map(({ content }) => content).join('\n');
const targetIn = (request) => Number(/9 ?月(?:\\n|\s)*([\d.]+) ?万/.exec(seenIn(request))?.[1]) * 10_000;

const findsMissed = (totals) => (response, request) =>
  query(`SELECT * FROM ${totals} WHERE 销售额 < ${targetIn(request)}`)(response);

function concludes(response, request) {
  const results = Array.from(seenIn(request).matchAll(/"rows":(\[\[.*?\]\])/g), ([, rows]) =>
    JSON.parse(rows),
  );
  const [all, missed] = results.slice(-2);
  const named = missed.map(([name, total]) => `${name}（${total.toLocaleString('en')} 元）`).join('、');
  const target = targetIn(request).toLocaleString('en');
  return says(`目标是 ${target} 元。${all.length} 家供应商中，不达标的是${named}。`)(response);
}

const SCRIPTS = {
  react: (reading) => [
    calls(['list_files']),
    calls(['ask_document', reading], ['inspect_table', { file: `${SALES}.xlsx` }]),
    query(TOTALS),
    findsMissed(`(${TOTALS})`),
  ],
  plan: (reading) => [
    plans(
      { id: 'target', goal: '查找目标', tool: 'ask_document', input: reading },
      queryStep('totals', TOTALS),
      queryStep('missed', undefined, ['target', 'totals']),
    ),
    findsMissed('totals'),
  ],
};

test.runIf(FOLDER).each(Object.keys(SCRIPTS))('the supplier case: %s', async (mode) => {
  const file = readdirSync(FOLDER).find((name) => name.endsWith('.pdf'));
  const model = await startModel(...SCRIPTS[mode]({ file, question: '9 月销售额目标' }), concludes);
  const flags = mode === 'plan' ? ['--plan', '--yes'] : [];

  const { stdout, stderr } = await runProcess(['analyse', QUESTION, '--files', resolve(FOLDER), ...flags], {
    OPENAI_BASE_URL: model.url,
  });

  console.log(`${mode}: ${stdout}`);
  expect(stdout, stderr).toBe(
    '目标是 30,000 元。23 家供应商中，不达标的是珠海健康科技有限公司（18,320 元）。\n',
  );
});
