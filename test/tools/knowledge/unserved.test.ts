import { expect, test } from 'vitest';
import { parseDocument } from '../../../tools/knowledge/documents/read-document.ts';

const read = (name, content) => parseDocument(name, Buffer.from(content));
const sectionsOf = async (name, content) => (await read(name, content)).sections;

const MEND = { heading: 'Do you mend kites?', text: 'We do.' };
const OPEN = '<h2>Do you mend kites?</h2><p>We do.</p>';
const ONE_DRAFT = '1 marked as draft, hidden or restricted';

test("Google Docs' comments are dropped, and a class may make a heading bold", async () => {
  const page = `<style>.c1,.c9{font-weight:700}</style><p><span class="c1">Do you mend kites?</span></p>
    <p>We do.<sup><a href="#cmnt1" id="cmnt_ref1">[a]</a></sup></p><p><span class="c9">Spare line</span></p><p>It is free.</p>
    <div><p><a href="#cmnt_ref1" id="cmnt1">[a]</a>Ask Kim.</p><p>Use BF50.</p></div>`;
  expect(await sectionsOf('a.html', page)).toEqual([MEND, { heading: 'Spare line', text: 'It is free.' }]);
});

test.for([
  `${OPEN}<div class="d-none">BF50</div>`,
  `${OPEN}<div class="elementor-hidden-mobile elementor-hidden-tablet elementor-hidden-desktop">BF50</div>`,
  `<style>.old{display:none}</style>${OPEN}<p class="old">BF50</p>`,
  `${OPEN}<div class="faq-answer" role="region" hidden>BF50</div>`,
  `${OPEN}<button class="d-none" aria-controls="p">Any sale?</button><div id="p" hidden>BF50</div>`,
  '<h2>Do you mend kites?<span class="hidden">BF50</span></h2><p class="d-none">BF50</p><p>We do.</p>',
  '<button>Do you mend kites?</button><div class="d-none">We do.</div>',
  '<h2>Do you mend kites?</h2><p>We <span class="d-none d-md-inline">do</span><span class="elementor-hidden-mobile">.</span></p>',
  '<style>.w{display:none}@media (min-width:9em){.w{display:inline}}</style><h2>Do you mend kites?</h2><p>We <i class="w">do.</i></p>',
])('hidden text is read only as the answer to a visible question: %s', async (page) => {
  expect(await sectionsOf('a.html', page)).toEqual([MEND]);
});

test("the properties under a page's title decide whether it is served", async () => {
  const page = (status) => `# Kites\n\nOwner: Kim\nStatus: ${status}\nPhone: 555 0100\n\nWe mend them.`;
  for (const status of ['Draft', 'Not started'])
    await expect(read('a.md', page(status))).rejects.toThrow(/marks it as a draft/);
  expect(await sectionsOf('a.md', page('Done'))).toEqual([{ text: 'Phone: 555 0100\n\nWe mend them.' }]);
  await expect(
    read('a.html', `<table class="properties"><tr><th>Status</th><td>Draft</td></tr></table>${OPEN}`),
  ).rejects.toThrow(/marks it as a draft/);
});

const article = (more) => ({ title: MEND.heading, description: '<p>We do.</p>', status: 2, ...more });
const sale = (more) => article({ title: 'Sale', description: 'BF50', ...more });

test.for([
  ['a.csv', 'Name,Answer,Status\nDo you mend kites?,We do.,Done\nSale,BF50,In progress'],
  [
    'a.csv',
    'Our FAQ,,,\nNr.,They ask,We reply,Stage\n1,Do you mend kites?,We do.,live\n2,Any sale?,Use BF50.,draft',
  ],
  ['a.json', JSON.stringify([article(), sale({ status: 1 })])],
  [
    'a.json',
    JSON.stringify([
      { visibility: 1, articles: [article()] },
      { visibility: 2, articles: [sale()] },
    ]),
  ],
  [
    'a.json',
    JSON.stringify({ folders: [{ id: 7, visibility: 3 }], articles: [article(), sale({ folder_id: 7 })] }),
  ],
])('only the finished, public article is served from %s: %s', async ([name, content]) => {
  expect(await read(name, content)).toMatchObject({ sections: [MEND], leftOut: ONE_DRAFT });
});
