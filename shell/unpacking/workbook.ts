// Turns an .xlsx file into text for the core. It is loaded only when a file is one.
import { strFromU8, strToU8, zipSync } from 'fflate';
import readWorkbook, { type SheetData } from 'read-excel-file/universal';
import { type Content, type Item, type Limits, tabbedText } from './items.ts';

const tagsIn = (xml: string, name: string) =>
  xml.match(new RegExp(`<(?:[^\\s<>:]+:)?${name}\\s[^<>]*>(?:</[^<>]*${name}>)?`, 'g')) ?? [];

const attribute = (tag: string, name: string) =>
  new RegExp(`[\\s:]${name}\\s*=\\s*(["'])(.*?)\\1`).exec(tag)?.[2] ?? '';

const columnNumber = (letters: string) =>
  [...letters].reduce((index, letter) => 26 * index + letter.charCodeAt(0) - 64, 0);

/** The library fills in every cell up to the furthest one, so a few bytes could ask for billions. */
function extentOf(xml: string): { rows: number; columns: number } {
  let rows = 0;
  let rowTags = 0;
  let columns = 0;
  for (const [, tag, attributes = '', empty] of xml.matchAll(/<(?:[^\s<>:]+:)?(row|c)(\s[^<>]*?)?(\/)?>/g)) {
    if (tag === 'row') rowTags++;
    const [, letters = '', digits = '0'] = /[\s:]r\s*=\s*["']([A-Z]*)([^"']*)/.exec(attributes) ?? [];
    if (!/^\d+$/.test(digits)) throw new Error('not an address');
    // Formatting alone often reaches the last row of a sheet, which costs little.
    if (empty && Number(digits) <= 2 ** 20) continue;
    rows = Math.max(rows, Number(digits), rowTags);
    columns = Math.max(columns, columnNumber(letters));
  }
  return { rows, columns };
}

/** A merged cell's value stands in each row that it spans. Across a row it is a title, and stays one. */
function fillMerged(data: SheetData, xml: string, limits: Limits): void {
  let filled = 0;
  for (const tag of tagsIn(xml, 'mergeCell')) {
    const [, letters = '', top = 0, bottom = 0] = /^([A-Z]+)(\d+):[A-Z]+(\d+)$/.exec(attribute(tag, 'ref')) ?? [];
    const column = columnNumber(letters) - 1;
    const value = data[Number(top) - 1]?.[column] ?? null;
    const below = value === null ? [] : data.slice(Number(top), Number(bottom));
    filled += below.length;
    limits.table(0, 0, filled);
    for (const row of below) row[column] = value;
  }
}

/** `parts` are the archive's XML files. */
export async function openWorkbook(parts: Record<string, Uint8Array>, limits: Limits): Promise<Item[]> {
  const xmlOf = (path: string) => strFromU8(parts[path] ?? new Uint8Array());
  let cells = 0;
  for (const xml of Object.keys(parts).map(xmlOf)) {
    if (!xml.includes('sheetData')) continue;
    const { rows, columns } = extentOf(xml);
    cells += rows * columns;
    limits.table(rows, columns, cells);
  }
  const links = tagsIn(xmlOf('xl/_rels/workbook.xml.rels'), 'Relationship');
  let book = xmlOf('xl/workbook.xml');
  const sheets = tagsIn(book, 'sheet').flatMap((tag) => {
    const link = links.find((link) => attribute(link, 'Id') === attribute(tag, 'id')) ?? '';
    const path = `xl/${attribute(link, 'Target').replace(/^\/xl\//, '')}`;
    if (attribute(link, 'Type').endsWith('/worksheet'))
      return [{ path, hidden: /hidden/i.test(attribute(tag, 'state')) }];
    // The library takes a chart's sheet for cells.
    book = book.replace(tag, '');
    return [];
  });
  // Stored, not deflated: the library would inflate large parts in workers of its own.
  const stored = zipSync({ ...parts, 'xl/workbook.xml': strToU8(book) }, { level: 0 });
  return (await readWorkbook(stored.buffer as ArrayBuffer)).map(({ sheet, data }, index) => {
    fillMerged(data, xmlOf(sheets[index]?.path ?? ''), limits);
    return { name: sheet, ...sheetText(data), sheet: true, hidden: sheets[index]?.hidden };
  });
}

function cellText(cell: unknown): string {
  if (cell instanceof Date)
    return Number.isNaN(cell.getTime()) ? '' : cell.toISOString().replace(/T00:00:00\.000Z$/, '');
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  return String(cell ?? '');
}

/** A sheet of one column may hold whole lines of a text file, whose delimiter is then guessed. */
function sheetText(data: SheetData): Content {
  const rows = data.map((row) => row.map(cellText));
  if (rows.some((row) => row.length > 1)) return { text: tabbedText(rows), tabbed: true };
  return { text: rows.map(([line = '']) => line.replace(/\s*[\r\n]\s*/g, ' ')).join('\n') };
}
