/** A small case of sample data: of three suppliers, only Birch misses September's target. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { UPLOADS } from '../../../../server/settings/data-folder.ts';
import { pdf } from '../../../support/files.ts';
import { calls, startModel } from '../../../support/model.ts';
import { openShop } from '../../../support/shop.ts';
import { STYLE, serialOf, workbook } from '../../../tools/import/workbook.ts';

const sale = (supplier, day, price, units) => [
  supplier,
  { value: serialOf(day), style: STYLE.date },
  price,
  units,
];

export const FILES = {
  'targets.pdf': pdf('The target for August is $9,000.', 'The target for September is $12,000.'),
  'sales.xlsx': workbook({
    Sheet1: [
      ['Supplier', 'Day', 'Price', 'Units'],
      sale('Alder', '2026-09-01', 500, 20),
      sale('Birch', '2026-08-31', 900, 10),
      sale('Birch', '2026-09-15', 412.5, 18),
      sale('Cedar', '2026-09-02', 1300, 10),
      sale('Alder', '2026-09-30', 250, 10),
    ],
  }),
};

export const QUESTION = "Which suppliers missed September's target?";
export const TOTALS = `SELECT Supplier, sum(Price * Units) AS total
FROM sales WHERE Day BETWEEN '2026-09-01' AND '2026-09-30' GROUP BY 1`;
export const ANSWER = 'Of 3 suppliers, only Birch missed the target of $12,000, with $7,425.';

export const READ_TARGET = { file: 'targets.pdf', question: 'September target' };
export const query = (sql) => calls(['query_tables', { sql }]);
export const plans = (...steps) => calls(['propose_plan', { steps }]);
export const queryStep = (id, sql, needs = undefined) => ({
  id,
  goal: `Find ${id}`,
  tool: 'query_tables',
  input: sql && { sql },
  needs,
});

export const PLAN = [
  { id: 'target', goal: 'Find the target', tool: 'ask_document', input: READ_TARGET },
  queryStep('totals', TOTALS),
  queryStep('missed', undefined, ['target', 'totals']),
];

export async function upload(shop, name, body, query = '') {
  const response = await fetch(`${shop.url}/api/v1/uploads/${encodeURIComponent(name)}${query}`, {
    method: 'PUT',
    headers: { authorization: 'Bearer a-key-for-tests' },
    body,
  });
  return { httpStatus: response.status, ...(await response.json()) };
}

/** Gives the analysis once it has ended or waits for the admin. */
export async function settled(shop, { id }) {
  await expect.poll(async () => (await shop.api(`/analyses/${id}`)).state).not.toBe('working');
  return shop.api(`/analyses/${id}`);
}

/** A shop whose analyst has `files`. They are written to its folder, since each upload would start a process. */
export async function openCase(steps, { files = FILES, ...options } = {}) {
  const model = await startModel(...steps);
  const shop = await openShop({ model, ...options });
  const folder = join(shop.dataDir, UPLOADS);
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);

  const start = (more = {}) => shop.api('/analyses', { question: QUESTION, ...more });
  async function act(analysis, verb, body = {}) {
    expect(await shop.api(`/analyses/${analysis.id}/${verb}`, body)).toEqual({ ok: true });
    return settled(shop, analysis);
  }
  return { shop, model, start, act, ask: async (more = {}) => settled(shop, await start(more)) };
}

export const stepsOf = ({ steps }, kind) => steps.filter((step) => step.kind === kind);
