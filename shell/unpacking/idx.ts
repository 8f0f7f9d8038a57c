// MNIST's format: two zeros, a type, the number of axes, their sizes and the numbers, all big-endian.
import { type NumberType, numbersIn, rowsOf } from './arrays.ts';
import { type Content, expect, type Limits } from './items.ts';

const types: Record<number, NumberType> = { 8: 'u1', 9: 'i1', 11: 'i2', 12: 'i4', 13: 'f4', 14: 'f8' };

export const isIdx = ([first, second, type = 0, axes = 0]: Uint8Array) =>
  first === 0 && second === 0 && type in types && axes >= 1 && axes <= 4;

export function readIdx(bytes: Uint8Array, limits: Limits): Content {
  const [, , type = 0, axes = 0] = bytes;
  const start = 4 + 4 * axes;
  expect(bytes.length >= start);
  const shape = [...numbersIn(bytes.subarray(4, start), 'u4', false)];
  return rowsOf(numbersIn(bytes.subarray(start), types[type] as NumberType, false), shape, false, limits);
}
