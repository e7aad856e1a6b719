import { EventEmitter, once } from 'node:events';
import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { evalKnowledge } from '../../../server/cli/eval/knowledge.ts';
import { Knowledge } from '../../../tools/knowledge/knowledge.ts';
import { embeds, startEmbeddings } from '../../support/embeddings.ts';
import { fails, stalls } from '../../support/model.ts';
import { scratchFile, scratchFiles, scratchFolder } from '../../support/scratch.ts';

const ARTICLES = {
  'returns.md': '# Returns\n\nSend it back within 30 days.',
  'shipping.md': '# Shipping\n\nWe ship to Canada.',
  'hours.md': '# Hours\n\nWe open at nine.',
};
const MEANINGS = [/returns|regret/i, /ship/i, /hours/i];
const INDEXED = 'the help articles are up to date';
const EMBEDDED = 'the vectors are up to date';

async function open(options = {}) {
  const { folder = scratchFiles(ARTICLES), databasePath = join(scratchFolder(), 'knowledge.db') } = options;
  const lines = [];
  const logged = new EventEmitter();
  const write = (fields, message) => {
    lines.push({ ...fields, message });
    logged.emit(message);
  };

  const knowledge = new Knowledge({ folder, databasePath, log: { info: write, warn: write }, ...options });
  onTestFinished(() => knowledge.close());
  await knowledge.sync();

  const filesFor = async (query) => (await knowledge.search(query)).passages.map(({ file }) => file);
  return { knowledge, folder, databasePath, lines, filesFor, next: (message) => once(logged, message) };
}

async function openHybrid() {
  const server = await startEmbeddings(embeds(...MEANINGS));
  const opened = await open({ embeddings: server.settings });
  return { ...opened, server, textsSent: () => server.requests.splice(0).flatMap(({ input }) => input) };
}

describe('the folder', () => {
  test('a bad file is named once with its cause, the rest load, and it loads when mended', async () => {
    const folder = scratchFiles({ ...ARTICLES, 'faq.csv': 'a,b', '.DS_Store': '', 'logo.png': '' });
    const { knowledge, lines } = await open({ folder });
    await knowledge.sync();

    const named = [{ file: 'faq.csv', cause: expect.stringContaining('no columns of questions') }];
    expect(knowledge.summary()).toEqual({
      files: 3,
      passages: 3,
      unreadable: named,
      leftOut: [],
      guessed: [],
    });
    expect(lines.filter(({ file }) => file)).toMatchObject(named);

    writeFileSync(join(folder, 'faq.csv'), 'question,answer\nKayaks?,No.');
    await knowledge.sync();
    expect(knowledge.summary()).toEqual({ files: 4, passages: 4, unreadable: [], leftOut: [], guessed: [] });
  });

  test('a restart reads only what changed meanwhile', async () => {
    const { knowledge, folder, databasePath } = await open();
    await knowledge.close();
    writeFileSync(join(folder, 'hours.md'), '# Hours\n\nWe open at noon.');

    const { lines, filesFor } = await open({ folder, databasePath });

    expect(lines).toMatchObject([{ changed: 1, removed: 0 }]);
    expect(await filesFor('noon Canada')).toHaveLength(2);
    expect(await filesFor('nine')).toEqual([]);
  });

  test('a restart with no folder leaves no articles', async () => {
    const { knowledge, databasePath } = await open();
    await knowledge.close();

    expect(await (await open({ folder: undefined, databasePath })).filesFor('Canada')).toEqual([]);
  });

  test('an atomic save, a move to a new subfolder and a deletion are picked up', async () => {
    const { knowledge, folder, filesFor, next } = await open();
    const at = (file) => join(folder, file);
    knowledge.watch();

    writeFileSync(at('hours.md.tmp'), '# Hours\n\nWe open at noon.');
    renameSync(at('hours.md.tmp'), at('hours.md'));
    await next(INDEXED);
    expect(await filesFor('noon')).toEqual(['hours.md']);

    mkdirSync(at('en'));
    renameSync(at('shipping.md'), at('en/shipping.md'));
    rmSync(at('returns.md'));
    await next(INDEXED);
    expect(await filesFor('Canada returns')).toEqual(['en/shipping.md']);
  });

  test('the articles outlast a folder that is missing for a while', async () => {
    const { knowledge, folder, filesFor } = await open();
    const away = join(scratchFolder(), 'away');

    renameSync(folder, away);
    await knowledge.sync();
    expect(await filesFor('Canada')).toEqual(['shipping.md']);
    expect(knowledge.summary().unreadable).toMatchObject([{ file: '.' }]);

    renameSync(away, folder);
    await knowledge.sync();
    expect(knowledge.summary().unreadable).toEqual([]);
  });

  test('a link back to the folder is not followed, and a dead link is named', async () => {
    const { knowledge, folder } = await open();
    symlinkSync(folder, join(folder, 'again'));
    symlinkSync(join(folder, 'nothing.md'), join(folder, 'dead.md'));
    await knowledge.sync();

    expect(knowledge.summary()).toMatchObject({ files: 3, unreadable: [{ file: 'dead.md' }] });
  });
});

describe('with embeddings', () => {
  test('a question that shares no word with its answer finds it', async () => {
    const { knowledge, server, filesFor } = await openHybrid();
    expect(await filesFor('I regret this')).toEqual([]);

    await knowledge.embed();
    const { passages, attempts } = await knowledge.search('I regret this');

    expect(passages.filter(({ fits }) => fits)).toMatchObject([{ file: 'returns.md' }]);
    expect(attempts).toMatchObject([{ source: 'embeddings', outcome: 'found' }]);
    expect(server.requests[0]).toMatchObject({ model: 'scripted', encoding_format: 'float' });
    expect(server.requests[0].headers.authorization).toBeUndefined();
  });

  test('only changed text is sent again, unless the model changes', async () => {
    const { knowledge, folder, databasePath, server, textsSent } = await openHybrid();
    await knowledge.embed();
    await knowledge.close();
    const everything = textsSent();

    writeFileSync(join(folder, 'hours.md'), '# Hours\n\nWe open at noon.');
    renameSync(join(folder, 'returns.md'), join(folder, 'refunds.md'));
    await (await open({ folder, databasePath, embeddings: server.settings })).knowledge.embed();
    expect(textsSent()).toEqual(['Hours\nWe open at noon.']);

    await (
      await open({ folder, databasePath, embeddings: { ...server.settings, model: 'new' } })
    ).knowledge.embed();
    expect(textsSent()).toHaveLength(everything.length);
  });

  test.for([
    ['failed', fails(503)],
    ['failed', (response) => response.end('<html>')],
    ['slow', stalls],
  ])('keywords answer when the server has %s', async ([outcome, answer]) => {
    const { knowledge, server } = await openHybrid();
    await knowledge.embed();
    server.answer = answer;

    expect(await knowledge.search('Do you ship to Canada?')).toMatchObject({
      passages: [{ file: 'shipping.md', fits: true }],
      attempts: [
        { source: 'embeddings', outcome },
        { source: 'keywords', outcome: 'found' },
      ],
    });
  });

  test('a server that keeps failing is skipped until a probe finds it working', async () => {
    const { knowledge, server } = await openHybrid();
    await knowledge.embed();
    const outcome = async () => (await knowledge.search('Canada')).attempts[0].outcome;

    server.answer = fails(503);
    for (const expected of ['failed', 'failed', 'failed', 'skipped']) expect(await outcome()).toBe(expected);

    server.answer = embeds(...MEANINGS);
    await once(knowledge.breaker, 'up');
    expect(await outcome()).toBe('found');
  });

  test('vectors catch up in the background after an outage, and after the model is swapped', async () => {
    const { knowledge, server, filesFor, next } = await openHybrid();
    server.answer = fails(503);
    knowledge.watch();
    await next('some passages have no vectors yet; still trying');

    server.answer = embeds(...MEANINGS);
    await next(EMBEDDED);
    expect((await filesFor('I regret this'))[0]).toBe('returns.md');

    server.answer = embeds(/longer vectors/, ...MEANINGS);
    expect(await filesFor('I regret this')).toEqual([]);
    await next(EMBEDDED);
    expect((await filesFor('I regret this'))[0]).toBe('returns.md');
  });

  test('a passage that is too long for the model is embedded by its opening', async () => {
    const { knowledge, server, folder, filesFor } = await openHybrid();
    writeFileSync(join(folder, 'returns.md'), `# Returns\n\n${'Send it back. '.repeat(80)}`);
    server.answer = (response, request) =>
      (request.input.some(({ length }) => length > 400) ? fails(413) : embeds(...MEANINGS))(
        response,
        request,
      );

    await knowledge.sync();
    await knowledge.embed();

    expect((await filesFor('I regret this'))[0]).toBe('returns.md');
  });
});

describe('eval knowledge', () => {
  const row = (question, file) => JSON.stringify({ question, relevant: [file] });

  test('scores distinct files by name', async () => {
    const { knowledge, folder } = await open();
    mkdirSync(join(folder, 'en'));
    writeFileSync(
      join(folder, 'en/tents.md'),
      ['Poles', 'Pegs', 'Bags'].map((part) => `## Tent ${part}\nFor Canada.`).join('\n'),
    );
    const rows = [
      row('tent', 'tents.md'),
      row('tent Canada', 'shipping.md'),
      row('tent', 'ents.md'),
      row('kayak', 'hours.md'),
    ];
    const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
    onTestFinished(() => printed.mockRestore());

    await evalKnowledge(knowledge, scratchFile('q.jsonl', rows.join('\n')), { json: true });

    expect(printed.mock.calls).toEqual([['{"total":4,"recallAt1":0.25,"recallAt3":0.5}']]);
  });

  test('names the line of a bad row', async () => {
    const { knowledge } = await open();
    const file = scratchFile('q.jsonl', `${row('a', 'b.md')}\n\n{"question":"c"}`);

    await expect(evalKnowledge(knowledge, file, {})).rejects.toThrow(/line 3: .*relevant/);
  });

  test('gives no figure when search could not be hybrid', async () => {
    const { knowledge, server } = await openHybrid();
    const file = scratchFile('q.jsonl', row('Canada', 'shipping.md'));
    server.answer = fails(503);
    await expect(evalKnowledge(knowledge, file, {})).rejects.toThrow(/Cannot compute embeddings: 503/);

    server.answer = embeds(...MEANINGS);
    await knowledge.embed();
    server.answer = fails(503);
    await expect(evalKnowledge(knowledge, file, {})).rejects.toThrow(/fell back to keywords/);
  });
});
