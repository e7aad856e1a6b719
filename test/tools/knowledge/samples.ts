import { parseDocument } from '../../../tools/knowledge/documents/read-document.ts';

export const read = (name, content) => parseDocument(name, Buffer.from(content));

export const [title, body, url] = ['Repairs', '<p>They cost <b>$15</b>.</p>', 'https://shop.example/repairs'];
export const REPAIRS = { heading: 'Repairs', text: 'They cost $15.' };
export const SALE = { title: 'Sale', body: '<p>Use BF50.</p>' };
export const ONE_DRAFT = '1 marked as draft, hidden or restricted';
