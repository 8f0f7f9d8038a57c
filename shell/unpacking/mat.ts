// MATLAB's Level 5 format, which its versions 5 to 7 and SciPy write: a header, then tagged elements that nest.
// It is parsed here because the library for it, mat-for-js, is under the GPL.
// We parse it ourselves, because the library mat-for-js is under the GPL.

import { RefusalError } from '../text/refusal.ts';
import { msg } from '../text/text.ts';
import { type NumberType, product, rowsOf, Stored } from './arrays.ts';
import { type Content, complexNumbers, expect, type Item, inflated, type Limits, tabbedText, viewOf } from './items.ts';

const headerSize = 128;
const deepest = 8;
/** A sparse matrix of up to so many cells is filled in, so that it can be labels, or lie on its side. */
const mostFilledIn = 1 << 20;

const Tag = { matrix: 14, compressed: 15, utf8: 16 };
const Class = { cell: 1, struct: 2, char: 4, sparse: 5, double: 6, uint64: 15, handle: 16 };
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
    return new Stored(bytes, type, this.little);
  }

  inner(): Elements {
    return new Elements(this.next().bytes, this.little);
  }
}

const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes).split('\0')[0] ?? '';

/** One string a row. */
function charRows(elements: Elements, [rows = 0]: number[]): string[] {
  const element = elements.next();
  const letters =
    element.tag === Tag.utf8
      ? [...new TextDecoder().decode(element.bytes)]
      : elements
          .numbers(element)
          .all()
          .map((code) => String.fromCodePoint(code));
  const lines = Array<string>(Math.min(rows, letters.length)).fill('');
  letters.forEach((letter, at) => {
    lines[at % lines.length] += letter;
  });
  return lines;
}

/** A large one becomes LIBSVM rows without labels, which the core keeps sparse. */
function sparseRows(elements: Elements, [rows = 0, columns = 0]: number[], logical: boolean, limits: Limits): Content {
  const [rowOf, starts, stored] = [elements.numbers(), elements.numbers(), elements.numbers()];
  limits.table(rows, 0);
  limits.table(0, columns);
  const forEachValue = (take: (row: number, column: number, value: number) => void) => {
    for (let column = 0, at = 0; column < columns; column++) {
      for (; at < starts.at(column + 1); at++) {
        expect(Number.isInteger(rowOf.at(at)) && rowOf.at(at) >= 0 && rowOf.at(at) < rows);
        // MATLAB tags the bytes of a logical matrix as doubles.
        take(rowOf.at(at), column, logical ? 1 : stored.at(at));
      }
    }
  };
  if (rows * columns <= mostFilledIn) {
    limits.unpacked(8 * rows * columns);
    const numbers = new Float64Array(rows * columns);
    forEachValue((row, column, value) => {
      numbers[row * columns + column] = value;
    });
    return { numbers, columns };
  }
  limits.unpacked(8 * rows);
  const lines = Array.from({ length: rows }, (): string[] => []);
  forEachValue((row, column, value) => lines[row]?.push(`${column + 1}:${Number.isNaN(value) ? '?' : value}`));
  // The last index gives the width, even where that column is empty.
  const ended = (pairs: string[]) => (pairs.at(-1)?.startsWith(`${columns}:`) ? pairs : [...pairs, `${columns}:0`]);
  return { text: lines.map((pairs) => ended(pairs).join(' ')).join('\n'), tabbed: false };
}

/** Cells that each hold one string or one number are a table. */
function asTable(cells: Item[][], rows: number): Content | undefined {
  const texts = cells.map(([item, ...more]) => {
    if (!item) return '';
    if (more.length > 0) return undefined;
    if ('numbers' in item) return item.numbers.length <= 1 ? String(item.numbers[0] ?? '') : undefined;
    return 'text' in item && !/[\t\n]/.test(item.text) ? item.text : undefined;
  });
  if (texts.includes(undefined)) return undefined;
  const lines = Array.from({ length: rows === 1 ? texts.length : Math.min(rows, texts.length) }, (): unknown[] => []);
  texts.forEach((text, at) => {
    lines[at % lines.length]?.push(text);
  });
  return { text: lines.map((line) => line.join('\t')).join('\n'), tabbed: true };
}

/** The items in one matrix element. Those in a struct or in cells are named by their path, as in "data/X". */
function itemsIn(elements: Elements, path: string | undefined, depth: number, limits: Limits): Item[] {
  if (elements.ended) return [];
  expect(depth < deepest);
  const flags = elements.numbers().at(0);
  const kind = flags & 0xff;
  if (kind === Class.handle) return [];
  if (kind === 3 || kind > Class.uint64)
    throw new RefusalError(
      'format',
      msg(
        'The file holds a MATLAB object, such as a table, a string or a categorical array, which is not read. Convert it with table2array or cellstr, or save it as CSV.',
      ),
    );
  const sizes = elements.numbers();
  expect(sizes.length <= 32);
  const shape = sizes.all();
  expect(shape.every((size) => Number.isInteger(size) && size >= 0));
  const own = textOf(elements.next().bytes);
  const name = path ?? own;
  const count = product(shape);
  // MATLAB's own records have no name.
  if (count === 0 || name === '') return [];
  if (flags & complexFlag) throw complexNumbers(name);
  if (kind >= Class.double) return [{ name, ...rowsOf(elements.numbers(), shape, true, limits) }];
  if (kind === Class.sparse) return [{ name, ...sparseRows(elements, shape, (flags & logicalFlag) !== 0, limits) }];
  if (kind === Class.char)
    return [{ name, text: tabbedText(charRows(elements, shape).map((line) => [line])), tabbed: true }];

  const children: Item[][] = [];
  const add = (child: string) => children.push(itemsIn(elements.inner(), `${name}/${child}`, depth + 1, limits));
  if (kind === Class.cell) {
    for (let cell = 1; cell <= count; cell++) add(String(cell));
    const table = asTable(children, shape[0] ?? 1);
    return table ? [{ name, ...table }] : children.flat();
  }
  expect(kind === Class.struct);
  const width = elements.numbers().at(0);
  const fields = elements.next().bytes;
  expect(width >= 1);
  for (let record = 1; record <= count && fields.length > 0; record++) {
    for (let at = 0; at < fields.length; at += width)
      add(`${count > 1 ? `${record}/` : ''}${textOf(fields.subarray(at, at + width))}`);
  }
  return children.flat();
}

export async function readMat(bytes: Uint8Array, limits: Limits): Promise<Item[]> {
  expect(bytes.length >= headerSize);
  const little = bytes[headerSize - 2] === 'I'.charCodeAt(0);
  const items: Item[][] = [];
  for (const file = new Elements(bytes.subarray(headerSize), little); !file.ended; ) {
    let element = file.next();
    if (element.tag === Tag.compressed)
      element = new Elements(await inflated(element.bytes, 'deflate', limits), little).next();
    expect(element.tag === Tag.matrix);
    items.push(itemsIn(new Elements(element.bytes, little), undefined, 0, limits));
  }
  return items.flat();
}
