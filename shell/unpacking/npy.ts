// NumPy's .npy: a mark, a version, a Python dictionary as text, and the array.

import { msg } from '../text/text.ts';
import { isNumberType, numbersIn, product, rowsOf } from './arrays.ts';
import { type Content, complexNumbers, expect, type Limits, stringRows, unusable, viewOf } from './items.ts';

/** Each string has `width` units, of one byte or of four, and zeros fill it up. */
function stringsIn(bytes: Uint8Array, count: number, width: number, wide: boolean, little: boolean): string[] {
  const units = numbersIn(bytes, wide ? 'u4' : 'u1', little);
  expect(width > 0 && count * width <= units.length);
  const utf8 = new TextDecoder();
  return Array.from({ length: count }, (_, index) => {
    const codes = units.subarray(index * width, (index + 1) * width).filter((code) => code !== 0);
    return wide ? Array.from(codes, (code) => String.fromCodePoint(code)).join('') : utf8.decode(codes);
  });
}

export function readNpy(bytes: Uint8Array, limits: Limits): Content {
  const view = viewOf(bytes);
  const [start, size] = bytes[6] === 1 ? [10, view.getUint16(8, true)] : [12, view.getUint32(8, true)];
  const header = new TextDecoder().decode(bytes.subarray(start, start + Math.min(size, 65_536)));
  const data = bytes.subarray(start + size);
  const [, order, kind, width = ''] = /'descr':\s*'([<>|=]?)(\w)(\d*)/.exec(header) ?? [];
  const sizes = /'shape':\s*\(([\d\sL,]*)\)/.exec(header)?.[1];
  expect(sizes !== undefined);
  const shape = (sizes.match(/\d+/g) ?? []).map(Number);
  const byColumn = /'fortran_order':\s*True/.test(header);
  const type = kind === 'b' ? 'u1' : `${kind}${width}`;
  if (isNumberType(type)) return rowsOf(numbersIn(data, type, order !== '>'), shape, byColumn, limits);
  if (kind === 'c') return complexNumbers();
  if (kind === 'O')
    return unusable(
      msg(
        'It holds Python objects in a pickle, which is never opened because it can run code. Convert it with astype(float) or astype(str), and save it again.',
      ),
    );
  if (kind !== 'U' && kind !== 'S')
    return unusable(msg('It holds records or dates, and only plain numbers and strings are read. Save it as CSV.'));
  const [rows = 1, ...rest] = product(shape) === 0 ? [0] : shape;
  const columns = product(rest);
  limits.table(rows, columns);
  const strings = stringsIn(data, rows * columns, Number(width), kind === 'U', order !== '>');
  const rowOf = (row: number) =>
    Array.from(
      { length: columns },
      (_, column) => strings[byColumn ? column * rows + row : row * columns + column] ?? '',
    );
  return stringRows(Array.from({ length: rows }, (_, row) => rowOf(row)));
}
