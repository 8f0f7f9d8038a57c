import { msg, type Text } from '../text/text.ts';
import type { Check, Dataset, History, Settings } from './api.ts';
import { isList } from './arrays.ts';
import type { Bindings, DatasetHandle } from './handles.ts';
import { RefusalError, type Reply, unwrap } from './reply.ts';
import { nativeArguments } from './settings.ts';
import { shown } from './shown.ts';

/** What the page shows beside the run. The weights are the program's own after its first fault, if it has one. */
interface Shown {
  outcome: 'right' | 'open' | 'fault';
  finding: Text;
  notes: Text;
  weights: number[];
  bias: number;
}

export interface CheckBindings extends Bindings {
  checkHistory(data: DatasetHandle, settings: string, entries: Float64Array[]): Reply<Check & { shown: Shown }>;
}

function entriesOf(history: unknown): Float64Array[] {
  const listOf = (value: unknown) => {
    if (isList(value)) return Array.from(value);
    throw new RefusalError(
      'history',
      msg('A history is a list of lists of numbers, and {0} is no list.', shown(value)),
    );
  };
  // The core names the entry that has no number.
  const asNumber = (value: unknown) => (typeof value === 'number' ? value : Number.NaN);
  return listOf(history).map((entry) => new Float64Array(listOf(entry).map(asNumber)));
}

export function check(native: CheckBindings, data: Dataset, history: History, settings?: Settings): Check {
  const [handle, json] = nativeArguments(native, data, settings);
  const { shown: _, ...found } = unwrap(native.checkHistory(handle, json, entriesOf(history)));
  return found;
}
