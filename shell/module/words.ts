// Refusals of arguments that are the wrong kind of JavaScript value, which the core never gets to see.
import { RefusalError } from './reply.ts';

const refusal = (code: string, english: string, chinese: string) => new RefusalError({ code, english, chinese });

/** A value as a message quotes it. */
function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'bigint') return `${value}n`;
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
}

export const notASource = () =>
  refusal(
    'data',
    'A dataset is made from the name of a built-in set, or from { x, y }: a list of rows and a list of labels.',
    '数据集需要由内置数据集的名称，或由 { x, y }（行的列表和标签的列表）来创建。',
  );

export const noValues = () =>
  refusal(
    'data',
    'x has no values. Give at least one row of at least one number.',
    'x 中没有数值。请至少给出一行、一个数。',
  );

export const notARow = (row: number, value: unknown) =>
  refusal(
    'data',
    `Row ${row + 1} (x[${row}]) is ${shown(value)}. Give each row as a list of numbers.`,
    `第 ${row + 1} 行（x[${row}]）是 ${shown(value)}。每一行都应是数的列表。`,
  );

export const notANumber = (row: number, column: number, value: unknown) =>
  refusal(
    'value',
    `Row ${row + 1}, feature ${column + 1} (x[${row}][${column}]) is ${shown(value)}. Give a finite number, or null for a missing one.`,
    `第 ${row + 1} 行第 ${column + 1} 个特征（x[${row}][${column}]）是 ${shown(value)}。请给出有限的数，缺失值请用 null。`,
  );

export const notALabel = (row: number, value: unknown) =>
  refusal(
    'value',
    `The label of row ${row + 1} (y[${row}]) is ${shown(value)}. Give a finite number, a boolean or a text that is not empty.`,
    `第 ${row + 1} 行的标签（y[${row}]）是 ${shown(value)}。请给出有限的数、布尔值或非空文本。`,
  );

export const notNames = () =>
  refusal(
    'data',
    'features is not a list of texts. Give one name a column, or leave it out.',
    'features 不是文本的列表。请为每列给出一个名称，或省略它。',
  );

export const notARecipe = () =>
  refusal(
    'setting',
    'A recipe is an object such as { size: 100 }, and goes only with the name of a generated set.',
    '生成参数应是 { size: 100 } 这样的对象，且只能与生成数据集的名称一起使用。',
  );

export const notAKnobValue = (name: string, value: unknown) =>
  refusal(
    'setting',
    `${shown(name)} cannot be ${shown(value)}. Give a number.`,
    `${shown(name)} 不能是 ${shown(value)}。请给出一个数。`,
  );

export const notADataset = (value: unknown) =>
  refusal(
    'dataset',
    `${shown(value)} is not a dataset of this core. Make one with its dataset() or await its read().`,
    `${shown(value)} 不是这个核心的数据集。请用它的 dataset() 或 await read() 来创建。`,
  );

export const disposedDataset = () =>
  refusal(
    'disposed',
    'This dataset has been disposed of. Make it again, or call dispose() later.',
    '此数据集已被释放。请重新创建，或稍后再调用 dispose()。',
  );

export const notSettings = (value: unknown) =>
  refusal(
    'setting',
    `The settings are ${shown(value)}. Give an object of values by name.`,
    `设置是 ${shown(value)}。请提供由名称和值组成的对象。`,
  );

export const notASettingValue = (name: string, value: unknown) =>
  refusal(
    'setting',
    `The setting ${shown(name)} cannot be or hold ${shown(value)}. Give finite numbers, texts, booleans or lists of them.`,
    `设置 ${shown(name)} 不能是或含有 ${shown(value)}。请给出有限的数、文本、布尔值或它们的列表。`,
  );

export const notAStep = (value: unknown) =>
  refusal(
    'value',
    `A run cannot seek to step ${shown(value)}. Give a whole number from 0, or Infinity for the end.`,
    `无法跳转到第 ${shown(value)} 步。请给出不小于 0 的整数，或用 Infinity 表示结尾。`,
  );

export const disposedRun = () =>
  refusal(
    'disposed',
    'This run has been disposed of. Start it again, or call dispose() later.',
    '这次训练已被释放。请重新开始，或稍后再调用 dispose()。',
  );
