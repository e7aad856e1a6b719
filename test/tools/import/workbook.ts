import { strToU8, zipSync } from 'fflate';

const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const STYLES = `<styleSheet>
  <numFmts><numFmt numFmtId="164" formatCode="&quot;A-&quot;0000"/><numFmt numFmtId="165" formatCode="0.00 &quot;days&quot;"/><numFmt numFmtId="166" formatCode="[h]:mm"/></numFmts>
  <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
  <cellXfs><xf numFmtId="0"/><xf numFmtId="22"/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="46"/><xf numFmtId="166"/></cellXfs>
</styleSheet>`;

export const STYLE = { date: 1, orderNumber: 2, withWord: 3, duration: 4, hours: 5 };

export const serialOf = (instant) => (Date.parse(instant) - Date.UTC(1899, 11, 30)) / 86_400_000;

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** An XLSX file with these sheets. A cell is text, a number, `{ value, style }`, or `{ type, xml }` as it is to be written. */
export function workbook(sheets, { from1904 = false, hidden = [], merged = [], parts = {} } = {}) {
  const texts = [];
  const cellOf = (cell, at) => {
    if (cell === '') return '';
    if (typeof cell === 'string') return `<c r="${at}" t="s"><v>${texts.push(cell) - 1}</v></c>`;
    const { value = cell, style = 0, type = 'n', xml = `<v>${value}</v>` } = cell;
    return `<c r="${at}" s="${style}" t="${type}">${xml}</c>`;
  };
  const rowOf = (cells, index) =>
    `<row r="${index + 1}">${cells.map((cell, column) => cellOf(cell, String.fromCharCode(65 + column) + (index + 1))).join('')}</row>`;
  const related = (id, type, target) =>
    `<Relationship Id="${id}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`;

  const names = Object.keys(sheets);
  const listed = names.map(
    (name, index) =>
      `<sheet name="${name}" r:id="s${index}" state="${hidden.includes(name) ? 'hidden' : 'visible'}"/>`,
  );
  const files = {
    ...Object.fromEntries(
      names.map((name, index) => [
        `xl/worksheets/${index}.xml`,
        `<worksheet><sheetData>${sheets[name].map(rowOf).join('')}</sheetData><mergeCells>${merged.map((ref) => `<mergeCell ref="${ref}"/>`).join('')}</mergeCells></worksheet>`,
      ]),
    ),
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONSHIPS}"><workbookPr date1904="${Number(from1904)}"/><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>
      ${names.map((_, index) => related(`s${index}`, 'worksheet', `worksheets/${index}.xml`)).join('')}
      ${related('a', 'styles', '/xl/styles.xml')}${related('b', 'sharedStrings', 'sharedStrings.xml')}
    </Relationships>`,
    'xl/styles.xml': STYLES,
    'xl/sharedStrings.xml': `<sst>${texts.map((text) => `<si><t>${escaped(text)}</t></si>`).join('')}</sst>`,
    ...parts,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}
