// What Octave's `save` writes by default: for each variable, lines such as "# rows: 5", and then its values.
import { product, rowsOf, sparseRows } from './arrays.ts';
import { type Content, complexNumbers, expect, type Item, type Limits, stringRows } from './items.ts';
import { cellItems, matlabObject } from './mat.ts';

export const isOctave = (bytes: Uint8Array) =>
  /^(#.*\r?\n)?# name: .*\r?\n# type: /.test(new TextDecoder().decode(bytes.subarray(0, 512)));

const field = (variable: string, key: string) => new RegExp(`^# ${key}: (.*)`, 'm').exec(variable)?.[1] ?? '';
const valueLines = (variable: string) => variable.replace(/^#.*/gm, '');

function contentOf(variable: string, limits: Limits): Content {
  const type = field(variable, 'type');
  if (type.includes('complex')) return complexNumbers();
  if (type.endsWith('string'))
    return stringRows([...variable.matchAll(/^# length: \d+\r?\n(.*)/gm)].map(([, text = '']) => [text]));
  if (!/^(global )?(\w+ )?(bool )?(matrix|scalar|bool)$/.test(type) || /diagonal|permutation/.test(type))
    return matlabObject();
  const values = Float64Array.from(valueLines(variable).match(/\S+/g) ?? [], (word) =>
    Number(word.replace('Inf', 'Infinity')),
  );
  // With "ndims", the sizes come first, and the values follow column by column.
  const axes = Number(field(variable, 'ndims'));
  const shape = axes
    ? [...values.subarray(0, axes)]
    : ['rows', 'columns'].map((key) => Number(field(variable, key) || 1));
  expect(shape.every((size) => Number.isInteger(size) && size >= 0));
  if (type.includes('sparse')) {
    const entry = (_: unknown, at: number) =>
      [...values.subarray(3 * at, 3 * at + 3)].map((n, i) => (i < 2 ? n - 1 : n));
    expect(values.length === 3 * Number(field(variable, 'nnz')));
    return sparseRows(shape, Array.from({ length: values.length / 3 }, entry), limits);
  }
  expect(values.length === axes + product(shape));
  return rowsOf(values.subarray(axes), shape, axes > 0, limits);
}

/** A struct's fields follow it as variables of their own, and so do the cells of a cell array. */
export function readOctave(bytes: Uint8Array, limits: Limits): Item[] {
  const variables = new TextDecoder().decode(bytes).split(/^(?=# name: (?!<cell-element>))/m);
  return variables.flatMap((variable) => {
    const [name, type] = [field(variable, 'name'), field(variable, 'type')];
    if (name === '' || type.endsWith('struct')) return [];
    if (type !== 'cell') return [{ name, ...contentOf(variable, limits) }];
    const cells = variable.split(/^(?=# name: )/m).slice(1);
    const items = cells.map((cell, at) => [{ name: `${name}/${at + 1}`, ...contentOf(cell, limits) }]);
    return cellItems(name, items, Number(field(variable, 'rows') || 1));
  });
}
