// In a worker: finds the weights in a text or a file, and has the core judge them.
import type { CheckWeights } from '#messages';
import { load } from '../importing/tasks.ts';
import type { Native } from '../module/core.ts';
import { RefusalError, refusalError, unwrap } from '../module/reply.ts';
import { msg } from '../text/text.ts';
import type { Item } from '../unpacking/items.ts';
import { printedWeights } from './printed.ts';

const called = (items: Item[], name: string) => items.find((item) => item.name.toLowerCase() === name);

function weightsIn(items: Item[], terms: number): ArrayLike<number>[] {
  const item = called(items, 'history') ?? called(items, 'w') ?? (items.length === 1 ? items[0] : undefined);
  if (!item)
    throw new RefusalError(
      'history',
      msg('The file has no array named history or w. Save the weights under one of those names.'),
    );
  if ('problem' in item) throw refusalError(item.problem);
  if (!('numbers' in item))
    return printedWeights('text' in item ? item.text : new TextDecoder().decode(item.bytes), terms);
  const { numbers, columns } = item;
  const rows = numbers.length / columns;
  const fits = (length: number) => length === terms || length === terms + 1;
  // A vector is one column, and MATLAB's programs add a column for each update.
  const turned = columns === 1 || (!fits(columns) && fits(rows));
  const bias = called(items, 'b');
  const biases = bias && 'numbers' in bias && bias.numbers.length === (turned ? columns : rows) ? bias.numbers : null;
  return Array.from({ length: turned ? columns : rows }, (_, i) => {
    const entry = Array.from(
      { length: turned ? rows : columns },
      (_, j) => numbers[turned ? j * columns + i : i * columns + j] as number,
    );
    return biases && entry.length === terms ? [...entry, biases[i] as number] : entry;
  });
}

export function checkingTasks(native: Native) {
  return {
    /** Whether it has the data too, which the importer then reads first. */
    async holdsData(file: File): Promise<boolean> {
      const items = await load(native, [file]).catch(() => []);
      return items.filter(({ name }) => !/^(history|w|b)$/i.test(name)).length > 1;
    },

    async check(source: File | string, { settings, terms, bytes }: CheckWeights) {
      const history =
        typeof source === 'string' ? printedWeights(source, terms) : weightsIn(await load(native, [source]), terms);
      const data = unwrap(native.unpackDataset(bytes));
      try {
        return unwrap(
          native.checkHistory(
            data,
            JSON.stringify(settings),
            history.map((entry) => Float64Array.from(entry)),
          ),
        );
      } finally {
        data.delete();
      }
    },
  };
}

export type CheckingTasks = ReturnType<typeof checkingTasks>;
