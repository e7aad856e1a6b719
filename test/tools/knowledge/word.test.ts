import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { read } from './samples.ts';

describe('Word', () => {
  const NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  const STYLES = `<w:style w:type="character" w:styleId="Aside"><w:name w:val="Aside"/><w:rPr><w:vanish/></w:rPr></w:style>
    <w:style w:type="character" w:styleId="Quiet"><w:name w:val="Quiet"/><w:basedOn w:val="Aside"/></w:style>
    <w:style w:type="paragraph" w:styleId="Titel"><w:name w:val="Title"/></w:style>`;
  const run = (text, properties = '') =>
    `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
  const docx = (...paragraphs) =>
    zipSync({
      'word/document.xml': strToU8(
        `<?xml version="1.0"?><w:document ${NAMESPACE}><w:body>${paragraphs.map((runs) => `<w:p>${runs}</w:p>`).join('')}</w:body></w:document>`,
      ),
      'word/styles.xml': strToU8(`<w:styles ${NAMESPACE}>${STYLES}</w:styles>`),
      'word/comments.xml': strToU8(
        `<w:comments ${NAMESPACE}><w:comment w:id="1"><w:p>${run('Ask Bob')}</w:p></w:comment></w:comments>`,
      ),
    });

  test('is read without deletions, comments and hidden text', async () => {
    const file = docx(
      `<w:pPr><w:pStyle w:val="Titel"/></w:pPr>${run('Größe &amp; care')}`,
      run('How long ', '<w:b/>') + run('is the warranty?', '<w:b/>'),
      `${run('It is ', '<w:vanish w:val="0"/>')}<w:del><w:r><w:delText>five</w:delText></w:r></w:del><w:ins>${run('two')}</w:ins>` +
        `${run(' years.')}${run(' Code A', '<w:vanish/>')}${run(' Code B', '<w:rStyle w:val="Quiet"/>')}<w:r><w:commentReference w:id="1"/></w:r>`,
    );
    expect(await read('a.docx', file)).toEqual({
      title: 'Größe & care',
      sections: [{ heading: 'How long is the warranty?', text: 'It is two years.' }],
    });
  });

  test('one that would unpack to too much is refused', async () => {
    const file = docx(' '.repeat(31 * 2 ** 20));
    await expect(read('a.docx', file)).rejects.toThrow(/unpacks to over 30 MB/);
  });
});
