// Turns stored numbers of any type, order and shape into rows for the core.
import { type Content, expect, type Limits, type Numbers } from './items.ts';

/** As NumPy names them: a kind, and a size in bytes. */
// biome-ignore format: a table
const arrayTypes = {
  u1: Uint8Array, u2: Uint16Array, u4: Uint32Array, u8: BigUint64Array,
  i1: Int8Array, i2: Int16Array, i4: Int32Array, i8: BigInt64Array,
  f2: Uint16Array, f4: Float32Array, f8: Float64Array,
};
export type NumberType = keyof typeof arrayTypes;
export type Stored = Numbers | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array;
export const isNumberType = (type: string): type is NumberType => Object.hasOwn(arrayTypes, type);

function half(bits: number): number {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, (bits & 1023) / 1024];
  if (exponent === 31) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14);
}

export function numbersIn(bytes: Uint8Array, type: NumberType, little: boolean): Stored {
  const size = Number(type[1]);
  const count = Math.floor(bytes.length / size);
  const swapped = !little && size > 1;
  const own = swapped || bytes.byteOffset % size !== 0 ? new Uint8Array(bytes.subarray(0, count * size)) : bytes;
  // Reversing all the bytes, and then the numbers, reverses the bytes of each.
  if (swapped) own.reverse();
  const numbers = new arrayTypes[type](own.buffer as ArrayBuffer, own.byteOffset, count);
  if (swapped) numbers.reverse();
  if (numbers instanceof BigInt64Array || numbers instanceof BigUint64Array)
    return new Float64Array(count).map((_, at) => Number(numbers[at]));
  return type === 'f2' ? new Float32Array(numbers).map(half) : numbers;
}

/** A sparse matrix of up to so many cells is filled in, so that it can be labels. */
const mostFilledIn = 1 << 20;

export const product = (sizes: number[]) => sizes.reduce((a, b) => a * b, 1);

/** The narrowest that holds them all, since pixels are often saved as doubles. */
function narrowestFor(stored: Stored) {
  if (stored instanceof Uint8Array || stored.every((value) => value === (value & 255))) return Uint8Array;
  return stored instanceof Float32Array || stored.BYTES_PER_ELEMENT < 4 ? Float32Array : Float64Array;
}

/** Where each cell of a row lies, and how far apart the rows are, in an array whose first index runs fastest. */
function layoutByColumn(shape: number[]): { offsets: number[]; rowStep: number } {
  const axes = shape.map((size, axis) => ({ size, step: product(shape.slice(0, axis)) }));
  // MATLAB stacks pictures along the last axis.
  const examples = shape.length > 2 && shape[0] === shape[1] ? axes.pop() : axes.shift();
  let offsets = [0];
  for (const { size, step } of axes)
    offsets = offsets.flatMap((start) => Array.from({ length: size }, (_, index) => start + index * step));
  return { offsets, rowStep: examples?.step ?? 1 };
}

/** A vector is one column, and an array of pictures has one row a picture. */
export function rowsOf(all: Stored, fullShape: number[], byColumn: boolean, limits: Limits): Content {
  const count = product(fullShape);
  expect(count <= all.length);
  if (count === 0) return { numbers: new Uint8Array(), columns: 1 };
  const [stored, shape] = [all.subarray(0, count), fullShape.filter((size) => size > 1)];
  const inOrder = !byColumn || shape.length < 2;
  const Narrowest = narrowestFor(stored);
  if (inOrder && stored instanceof Narrowest) return { numbers: stored, columns: product(shape.slice(1)) };
  // A narrow type takes more room as floats.
  limits.table(0, 0, count);
  const numbers = new Narrowest(stored);
  if (inOrder) return { numbers, columns: product(shape.slice(1)) };
  const { offsets, rowStep } = layoutByColumn(shape);
  for (let at = 0, start = 0; at < count; start += rowStep) {
    for (const offset of offsets) numbers[at++] = stored[start + offset] as number;
  }
  return { numbers, columns: offsets.length };
}

/** `entries` are a row, a column and a value each. A large matrix becomes LIBSVM rows, which the core keeps sparse. */
export function sparseRows([rows = 0, columns = 0]: number[], entries: Iterable<number[]>, limits: Limits): Content {
  limits.table(rows, 0);
  limits.table(0, columns);
  const filled = rows * columns <= mostFilledIn;
  limits.unpacked(8 * rows * (filled ? columns : 1));
  const numbers = new Float64Array(filled ? rows * columns : 0);
  const lines = Array.from({ length: filled ? 0 : rows }, () => new Map<number, number>());
  const isBelow = (index: number, size: number) => Number.isInteger(index) && index >= 0 && index < size;
  // Entries for one cell add up.
  for (const [row = 0, column = 0, value = 0] of entries) {
    expect(isBelow(row, rows) && isBelow(column, columns));
    if (filled) numbers[row * columns + column] = value + (numbers[row * columns + column] ?? 0);
    lines[row]?.set(column, value + (lines[row].get(column) ?? 0));
  }
  if (filled) return { numbers, columns: rows > 1 && columns > 0 ? columns : 1 };
  // The last index gives the width, even where that column is empty.
  const pairs = (line: Map<number, number>) => [...line.set(columns - 1, line.get(columns - 1) ?? 0)];
  const pair = ([column, value]: [number, number]) => `${column + 1}:${Number.isNaN(value) ? '?' : value}`;
  return { text: lines.map((line) => pairs(line).map(pair).join(' ')).join('\n') };
}

/** The entries of a matrix that is stored row by row, or column by column. `starts` says where each one begins. */
export function* compressedEntries(starts: Stored, indices: Stored, values: Stored, byColumn: boolean) {
  for (let line = 0, at = 0; line + 1 < starts.length; line++) {
    for (; at < (starts[line + 1] ?? 0); at++) {
      const [index, value] = [indices[at], values[at]];
      expect(index !== undefined && value !== undefined);
      yield byColumn ? [index, line, value] : [line, index, value];
    }
  }
}
