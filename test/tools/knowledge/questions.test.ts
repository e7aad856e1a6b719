import { expect, test } from 'vitest';
import { parseDocument } from '../../../tools/knowledge/documents/read-document.ts';
import { pageOf, pdfOf } from '../../support/files.ts';

const read = async (name, content) =>
  (await parseDocument(name, new Uint8Array(Buffer.from(content)))).sections;

const FAQ = [
  { heading: 'Do you ship abroad?', text: 'Yes, to Canada.' },
  { heading: 'Can I pay by cheque?', text: 'No. We take cards.' },
];
const written = (form, faq = FAQ) => faq.map(({ heading, text }, at) => form(heading, text, at + 1)).join('');

test.for([
  ['details', (q, a) => `<details><summary>${q}<span>+</span></summary><p>${a}</p></details>`],
  ['terms', (q, a) => `<dl><dt>${q}</dt><dd>${a}</dd></dl>`],
  [
    'buttons',
    (q, a) => `<div><button>${q}<i class="material-icons">add</i></button><div hidden>${a}</div></div>`,
  ],
  [
    'a collapsed panel',
    (q, a, n) => `<h3><button aria-controls="p${n}">${q}</button></h3><div id="p${n}" hidden>${a}</div>`,
  ],
  [
    'named divs',
    (q, a) =>
      `<div class="faq-question"><div class="faq-title">${q}</div><div style="display:none">${a}</div></div>`,
  ],
  [
    'links over hidden answers',
    (q, a) => `<ul><li><a href="#">${q}</a><div style="display:none">${a}</div></li></ul>`,
  ],
  ['bare divs', (q, a) => `<div>${q}</div><div>${a}</div>`],
  ['labels', (q, a) => `<input type="checkbox"><label>${q}</label><div>${a}</div>`],
  ['bold paragraphs', (q, a) => `<p><strong>${q}</strong></p><p>${a}</p>`],
  ['bold openings', (q, a, n) => `<p><b>${n}. </b><b>${q}</b> ${a}</p>`],
  ['bold spans', (q, a) => `<p><span style="font-weight:700">${q}</span><br>${a}</p>`],
  ['bold labels', (q, a) => `<p><b>Q:</b> ${q}<br><b>A:</b> ${a}</p>`],
  ['list items', (q, a) => `<ol><li><b>${q}</b><p>${a}</p></li></ol>`],
  ['table rows', (q, a, n) => `<table><tr><td>${n}</td><td><p>${q}</p></td><td>${a}</td></tr></table>`],
  [
    'rows under a header',
    (q, a) =>
      `<table><tr><th>Question<th>Answer<th>Status<tr><td>${q}<td>${a}<td>live<tr><td>Sale?<td>Soon.<td>draft</table>`,
  ],
  [
    'labelled rows',
    (q, a) => `<table><tr><td>Q</td><td>${q}</td></tr><tr><td>A</td><td>${a}</td></tr></table>`,
  ],
  [
    'microdata',
    (q, a) =>
      `<div itemscope itemtype="https://schema.org/Question"><span itemprop="name">${q}</span><span itemprop="acceptedAnswer">${a}</span></div>`,
  ],
  [
    'JSON-LD',
    (q, a) =>
      `<script type="application/ld+json">${JSON.stringify({ '@type': 'FAQPage', mainEntity: [{ '@type': 'Question', name: q, acceptedAnswer: { text: `<p>${a}</p>` } }] })}</script>`,
  ],
  [
    'JSON-LD and the page',
    (q, a) =>
      `<p>${q}</p><p>${a}</p><script type="application/ld+json">${JSON.stringify({ '@type': 'Question', name: q, acceptedAnswer: { text: a } })}</script>`,
  ],
])('questions in HTML as %s are headings', async ([, form]) => {
  expect(await read('a.html', written(form))).toEqual(FAQ);
});

test.for([
  ['plain lines', (q, a) => `${q}\n${a}\n`],
  ['paragraphs', (q, a) => `${q}\n\n${a}\n\n`],
  ['labels', (q, a) => `Q: ${q}\nA: ${a}\n`],
  ['labels on one line', (q, a) => `Q: ${q} A: ${a}\n\n`],
  ['numbered labels', (q, a, n) => `Q${n}. ${q}\n\nA${n}. ${a}\n\n`],
  ['numbers', (q, a, n) => `${n}. ${q}\n   ${a}\n`],
  ['numbers with the answer on the line', (q, a, n) => `${n}. ${q} ${a}\n`],
  ['bullets', (q, a) => `- ${q}\n  ${a}\n`],
])('questions as %s are headings in text, Markdown and PDF', async ([, form]) => {
  const source = written(form);
  expect(await read('a.txt', source)).toEqual(FAQ);
  expect(await read('a.md', source)).toEqual(FAQ);
  expect(await read('a.pdf', pdfOf([pageOf(source.split('\n'))]))).toEqual(FAQ);
});

test.for([
  ['Frage: ', 'Antwort: ', 'Liefern Sie ins Ausland?', 'Was kostet der Versand?'],
  ['Q : ', 'R : ', 'Livrez-vous en Suisse ?', 'Puis-je payer par chèque ?'],
  ['P: ', 'R: ', '¿Envían a Canarias?', '¿Puedo pagar con cheque?'],
  ['问：', '答：', '可以寄到国外吗', '运费是多少？'],
  ['【問】', '【答】', '可以寄到國外嗎？', '運費是多少？'],
  ['Ｑ．', 'Ａ．', '海外に発送できますか。', '送料はいくらですか'],
])('questions are found with and without %s', async ([q, a, ...headings]) => {
  const faq = headings.map((heading) => ({ heading, text: 'OK.' }));
  expect(
    await read(
      'a.txt',
      written((heading, text) => `${q}${heading}\n${a}${text}\n`, faq),
    ),
  ).toEqual(faq);
  expect(
    await read(
      'a.txt',
      written((heading, text) => `${heading}\n${text}\n`, faq),
    ),
  ).toEqual(faq);
});

test.for([
  'We pack by hand. Why do we bother? Because it matters.\n\nWho wants a broken pot? Nobody does.',
  'We pack by hand.\n\nThe result?\n\nFewer breakages.\n\nSo why does it cost no more?\n\nWe are quick.',
  'Check these.\n\n1. Is the kettle plugged in?\n2. Press the reset button.\n3. Is the light now on?\n4. Call us.',
  'Check these.\n\n- Is the kettle plugged in?\n- Is the light on?\n\nIf so, call us.',
  'Write to us.\n\nP: 555 0100\n\nF: 555 0101',
])('a question in prose or a checklist is no heading: %j', async (source) => {
  for (const name of ['a.txt', 'a.md'])
    expect((await read(name, source)).map(({ heading }) => heading)).toEqual([undefined]);
});

test('a wrapped question is one heading', async () => {
  expect(
    await read('a.txt', 'Can I return a gift that was bought by a friend and\nsent to me?\nYes.'),
  ).toEqual([{ heading: 'Can I return a gift that was bought by a friend and sent to me?', text: 'Yes.' }]);
});

test("an accordion's subject is a heading, and a button in its panel is not", async () => {
  const page =
    '<div class="accordion"><button>Late parcels</button><div class="accordion-body" hidden><p>Call.</p><button>Chat</button><p>Or write.</p></div></div>';
  expect(await read('a.html', page)).toEqual([
    { heading: 'Late parcels', text: 'Call.\n\nChat\n\nOr write.' },
  ]);
});

test('a question inside an answer stays in it', async () => {
  const page = '<h2>Can I return it?</h2><p>Changed your mind?</p><p>Send it back.</p>';
  expect(await read('a.html', page)).toEqual([
    { heading: 'Can I return it?', text: 'Changed your mind?\n\nSend it back.' },
  ]);
});

test('a table of contents is dropped, and bold lines group and head what follows', async () => {
  const source = `${written((q) => `- ${q}\n`)}\n**Orders**\n\n${written((q, a) => `**${q}**\n${a}\n\n`)}**My pot is broken**\n\nWe replace it.`;
  expect(await read('a.md', source)).toEqual(
    [...FAQ, { heading: 'My pot is broken', text: 'We replace it.' }].map(({ heading, text }) => ({
      heading: `Orders: ${heading}`,
      text,
    })),
  );
});

test('what is hidden is not read, unless it is a panel', async () => {
  const page =
    '<p>Open daily.</p><div hidden>Code A</div><p style="display: none">Code B</p><div class="faq-item" hidden><b>Sale?</b> Code C</div>';
  expect(await read('a.html', page)).toEqual([{ text: 'Open daily.' }]);
});

test("a PDF's answer may run over the end of a page", async () => {
  const pages = [
    ['Do you ship abroad?', 'Yes, to Canada.', 'Can I pay by cheque?', 'Page 1 of 2'],
    ['No. We take cards.', 'Page 2 of 2'],
  ];
  expect(await read('a.pdf', pdfOf(pages.map(pageOf)))).toEqual(FAQ);
});
