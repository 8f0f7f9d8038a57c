// Turns stored numbers of any type, order and shape into rows for the core.
import { type Content, expect, type Limits, type Numbers, viewOf } from './items.ts';

/** As NumPy names them: a kind, and a size in bytes. */
const getters = {
  u1: (view: DataView, at: number) => view.getUint8(at),
  i1: (view: DataView, at: number) => view.getInt8(at),
  u2: (view: DataView, at: number, little: boolean) => view.getUint16(at, little),
  i2: (view: DataView, at: number, little: boolean) => view.getInt16(at, little),
  u4: (view: DataView, at: number, little: boolean) => view.getUint32(at, little),
  i4: (view: DataView, at: number, little: boolean) => view.getInt32(at, little),
  u8: (view: DataView, at: number, little: boolean) => Number(view.getBigUint64(at, little)),
  i8: (view: DataView, at: number, little: boolean) => Number(view.getBigInt64(at, little)),
  f2: (view: DataView, at: number, little: boolean) => half(view.getUint16(at, little)),
  f4: (view: DataView, at: number, little: boolean) => view.getFloat32(at, little),
  f8: (view: DataView, at: number, little: boolean) => view.getFloat64(at, little),
};
export type NumberType = keyof typeof getters;
export const isNumberType = (type: string): type is NumberType => Object.hasOwn(getters, type);

function half(bits: number): number {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, (bits & 1023) / 1024];
  if (exponent === 31) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14);
}

export class Stored {
  readonly bytes: Uint8Array;
  readonly type: NumberType;
  readonly length: number;
  readonly at: (index: number) => number;

  constructor(bytes: Uint8Array, type: NumberType, little: boolean) {
    const [view, get, size] = [viewOf(bytes), getters[type], Number(type[1])];
    this.bytes = bytes;
    this.type = type;
    this.length = Math.floor(bytes.length / size);
    this.at = (index) => get(view, index * size, little);
  }

  /** For a short list, such as an array's sizes. */
  all(): number[] {
    return Array.from({ length: this.length }, (_, index) => this.at(index));
  }
}

/** A sparse matrix of up to so many cells is filled in, so that it can be labels. */
const mostFilledIn = 1 << 20;

export const product = (sizes: number[]) => sizes.reduce((a, b) => a * b, 1);

/** The narrowest that holds them all, since pixels are often saved as doubles. */
function roomFor(stored: Stored, count: number): Numbers {
  let at = stored.type === 'u1' ? count : 0;
  while (at < count && stored.at(at) === (stored.at(at) & 255)) at++;
  if (at === count) return new Uint8Array(count);
  return ['i1', 'u2', 'i2', 'f2', 'f4'].includes(stored.type) ? new Float32Array(count) : new Float64Array(count);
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
export function rowsOf(stored: Stored, fullShape: number[], byColumn: boolean, limits: Limits): Content {
  const count = product(fullShape);
  expect(count <= stored.length);
  if (count === 0) return { numbers: new Uint8Array(), columns: 1 };
  const shape = fullShape.filter((size) => size > 1);
  const inOrder = !byColumn || shape.length < 2;
  if (inOrder && stored.type === 'u1')
    return { numbers: stored.bytes.subarray(0, count), columns: product(shape.slice(1)) };
  // A narrow type takes more room as floats.
  limits.table(0, 0, count);
  const numbers = roomFor(stored, count);
  if (inOrder) {
    for (let at = 0; at < count; at++) numbers[at] = stored.at(at);
    return { numbers, columns: product(shape.slice(1)) };
  }
  const { offsets, rowStep } = layoutByColumn(shape);
  for (let at = 0, start = 0; at < count; start += rowStep) {
    for (const offset of offsets) numbers[at++] = stored.at(start + offset);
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

type List = Pick<Stored, 'length'> & { at(index: number): number | undefined };

/** The entries of a matrix that is stored row by row, or column by column. `starts` says where each one begins. */
export function* compressedEntries(starts: List, indices: List, values: List, byColumn: boolean) {
  for (let line = 0, at = 0; line + 1 < starts.length; line++) {
    for (; at < (starts.at(line + 1) ?? 0); at++) {
      const [index = -1, value = 0] = [indices.at(at), values.at(at)];
      yield byColumn ? [index, line, value] : [line, index, value];
    }
  }
}
