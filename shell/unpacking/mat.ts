// MATLAB's Level 5 format, which its versions 5 to 7 and SciPy write: a header, then tagged elements that nest.
// It is parsed here because the library for it, mat-for-js, is under the GPL.

import { msg } from '../text/text.ts';
import { compressedEntries, type NumberType, numbersIn, product, rowsOf, type Stored, sparseRows } from './arrays.ts';
import {
  type Content,
  complexNumbers,
  expect,
  type Item,
  inflated,
  type Limits,
  stringRows,
  unusable,
  viewOf,
} from './items.ts';

const headerSize = 128;
const deepest = 8;

const Tag = { matrix: 14, compressed: 15, utf8: 16 };
const Class = { cell: 1, struct: 2, char: 4, object: 3, sparse: 5, double: 6, uint64: 15, opaque: 17 };
const complexFlag = 0x800;
const logicalFlag = 0x200;
// biome-ignore format: a table
const numberTypes: Record<number, NumberType> = {
  1: 'i1', 2: 'u1', 3: 'i2', 4: 'u2', 5: 'i4', 6: 'u4', 7: 'f4', 9: 'f8', 12: 'i8', 13: 'u8', 16: 'u1', 17: 'u2', 18: 'u4',
};

/** Reads the elements of a file or of a matrix, one after the other. */
class Elements {
  readonly #bytes: Uint8Array;
  readonly little: boolean;
  #at = 0;

  constructor(bytes: Uint8Array, little: boolean) {
    this.#bytes = bytes;
    this.little = little;
  }

  get ended(): boolean {
    return this.#at + 8 > this.#bytes.length;
  }

  next(): { tag: number; bytes: Uint8Array } {
    const view = viewOf(this.#bytes);
    const word = view.getUint32(this.#at, this.little);
    // Up to four bytes of data share eight with their tag.
    const small = word >>> 16 !== 0;
    const [tag, size] = small ? [word & 0xffff, word >>> 16] : [word, view.getUint32(this.#at + 4, this.little)];
    const start = this.#at + (small ? 4 : 8);
    expect(start + size <= this.#bytes.length && (!small || size <= 4));
    this.#at = small ? start + 4 : start + (tag === Tag.compressed ? size : 8 * Math.ceil(size / 8));
    return { tag, bytes: this.#bytes.subarray(start, start + size) };
  }

  numbers({ tag, bytes } = this.next()): Stored {
    const type = numberTypes[tag];
    expect(type);
    return numbersIn(bytes, type, this.little);
  }

  inner(): Elements {
    return new Elements(this.next().bytes, this.little);
  }
}

export const matlabObject = () =>
  unusable(
    msg(
      'It is a MATLAB object, such as a table, a string or a categorical array, which is not read. Convert it with table2array or cellstr, or save it as CSV.',
    ),
  );

const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes).split('\0')[0] ?? '';

/** One string a row. */
function charRows(elements: Elements, [rows = 0]: number[]): string[][] {
  const element = elements.next();
  const letters =
    element.tag === Tag.utf8
      ? [...new TextDecoder().decode(element.bytes)]
      : Array.from(elements.numbers(element), (code) => String.fromCodePoint(code));
  const lines = Array<string>(Math.min(rows, letters.length)).fill('');
  letters.forEach((letter, at) => {
    lines[at % lines.length] += letter;
  });
  return lines.map((line) => [line]);
}

function sparseIn(elements: Elements, shape: number[], logical: boolean, limits: Limits): Content {
  const [rows, starts, stored] = [elements.numbers(), elements.numbers(), elements.numbers()];
  // MATLAB tags the bytes of a logical matrix as doubles.
  const values = logical ? new Uint8Array(rows.length).fill(1) : stored;
  return sparseRows(shape, compressedEntries(starts, rows, values, true), limits);
}

/** What a cell or a field holds, if that is one string or one vector. */
function valuesOf([item, ...more]: Item[]): string[] | undefined {
  if (!item) return [''];
  if (more.length > 0) return undefined;
  if ('numbers' in item) return item.columns === 1 ? Array.from(item.numbers, String) : undefined;
  return 'text' in item && item.literal && !/\n./s.test(item.text) ? [item.text.trim()] : undefined;
}

/** Cells that each hold one string or one number are a table. */
export function cellItems(name: string, cells: Item[][], rows: number): Item[] {
  const values = cells.map(valuesOf);
  if (values.some((value) => value?.length !== 1)) return cells.flat();
  const lines = Array.from({ length: Math.min(rows, values.length) }, (): string[] => []);
  for (const [at, value] of values.flat().entries()) lines[at % lines.length]?.push(value ?? '');
  return [{ name, ...stringRows(lines) }];
}

/** In an array of records, a field of strings or of vectors of one length is a table with a row for each record. */
function fieldItems(name: string, records: Item[][]): Item[] {
  const rows = records.map(valuesOf);
  const alike = rows.every((row): row is string[] => row !== undefined && row.length === rows[0]?.length);
  return alike && rows.length > 1 ? [{ name, ...stringRows(rows) }] : records.flat();
}

/** The items in one matrix element. Those in a struct or in cells are named by their path, as in "data/X". */
function itemsIn(elements: Elements, path: string | undefined, depth: number, limits: Limits): Item[] {
  if (elements.ended) return [];
  expect(depth < deepest);
  const [flags = 0] = elements.numbers();
  const kind = flags & 0xff;
  const sizes = kind === Class.opaque ? [] : elements.numbers();
  expect(sizes.length <= 32);
  const shape = [...sizes];
  expect(shape.every((size) => Number.isInteger(size) && size >= 0));
  const own = textOf(elements.next().bytes);
  const name = path ?? own;
  const count = product(shape);
  const only = (content: Content) => [{ name, ...content }];
  // MATLAB's own records have no name.
  if (count === 0 || name === '') return [];
  if (kind === Class.object || kind > Class.uint64) return only(matlabObject());
  if (flags & complexFlag) return only(complexNumbers());
  if (kind >= Class.double) return only(rowsOf(elements.numbers(), shape, true, limits));
  if (kind === Class.sparse) return only(sparseIn(elements, shape, (flags & logicalFlag) !== 0, limits));
  if (kind === Class.char) return only(stringRows(charRows(elements, shape)));

  const children: Item[][] = [];
  const add = (child: string) => children.push(itemsIn(elements.inner(), `${name}/${child}`, depth + 1, limits));
  if (kind === Class.cell) {
    for (let cell = 1; cell <= count; cell++) add(String(cell));
    return cellItems(name, children, shape[0] ?? 1);
  }
  expect(kind === Class.struct);
  const [width = 0] = elements.numbers();
  const names = elements.next().bytes;
  expect(width >= 1);
  const fields = Array.from({ length: names.length / width }, (_, at) =>
    textOf(names.subarray(at * width).subarray(0, width)),
  );
  for (let record = 1; record <= count && fields.length > 0; record++) {
    for (const field of fields) add(count > 1 ? `${record}/${field}` : field);
  }
  const recordsOf = (field: number) =>
    Array.from({ length: count }, (_, at) => children[at * fields.length + field] ?? []);
  return fields.flatMap((field, index) => fieldItems(`${name}/${field}`, recordsOf(index)));
}

export function readMat(bytes: Uint8Array, limits: Limits): Item[] {
  expect(bytes.length >= headerSize);
  const little = bytes[headerSize - 2] === 'I'.charCodeAt(0);
  const items: Item[][] = [];
  for (const file = new Elements(bytes.subarray(headerSize), little); !file.ended; ) {
    let element = file.next();
    if (element.tag === Tag.compressed) element = new Elements(inflated(element.bytes, limits), little).next();
    expect(element.tag === Tag.matrix);
    items.push(itemsIn(new Elements(element.bytes, little), undefined, 0, limits));
  }
  return items.flat();
}
