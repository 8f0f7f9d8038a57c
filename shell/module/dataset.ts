import type { Arrays, Dataset, Recipe } from './api.ts';
import { type ArrayBindings, fromArrays, toArrays } from './arrays.ts';
import { type Reply, unwrap } from './reply.ts';
import * as words from './words.ts';

/** Something in the core's memory. */
export interface Handle {
  isDeleted(): boolean;
  delete(): void;
}

export interface DatasetHandle extends Handle {
  describe(): Reply<Pick<Dataset, 'rows' | 'features' | 'classes' | 'notes'>>;
  /** Row by row, with NaN for a gap. */
  values(first: number, count: number): Reply<Float64Array>;
  labels(): Reply<Uint8Array>;
  toCsv(): Reply<string>;
}

export interface DatasetBindings extends ArrayBindings {
  DatasetHandle: abstract new () => DatasetHandle;
  builtInDataset(name: string, knobs: string[], values: number[]): Reply<DatasetHandle>;
}

const handles = new WeakMap<Dataset, DatasetHandle>();

export function release(handle: Handle): void {
  if (!handle.isDeleted()) handle.delete();
}

export const forgotten = new FinalizationRegistry(release);

export function wrapDataset(handle: DatasetHandle): Dataset {
  const data: Dataset = {
    ...unwrap(handle.describe()),
    toArrays: () => toArrays(handleOf(data)),
    toCsv: () => unwrap(handleOf(data).toCsv()),
    dispose: () => release(handle),
  };
  handles.set(data, handle);
  forgotten.register(data, handle);
  return data;
}

/** Refuses what is not a live dataset and, given `native`, one that lives in another core's memory. */
export function handleOf(data: Dataset, native?: Pick<DatasetBindings, 'DatasetHandle'>): DatasetHandle {
  const handle = handles.get(data);
  if (!handle || (native && !(handle instanceof native.DatasetHandle))) throw words.notADataset(data);
  if (handle.isDeleted()) throw words.disposedDataset();
  return handle;
}

function builtIn(native: DatasetBindings, name: string, recipe: Recipe = {}): DatasetHandle {
  if (typeof recipe !== 'object' || recipe === null || Array.isArray(recipe)) throw words.notARecipe();
  const knobs = Object.entries(recipe).filter(([, value]) => value !== undefined);
  for (const [knob, value] of knobs) if (typeof value !== 'number') throw words.notAKnobValue(knob, value);
  const names = knobs.map(([knob]) => knob);
  const values = knobs.map(([, value]) => value);
  return unwrap(native.builtInDataset(name, names, values));
}

export function openDataset(native: DatasetBindings, source: string | Arrays, recipe?: Recipe): Dataset {
  if (typeof source === 'string') return wrapDataset(builtIn(native, source, recipe));
  if (recipe !== undefined) throw words.notARecipe();
  return wrapDataset(fromArrays(native, source));
}
