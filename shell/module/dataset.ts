import { msg } from '../text/text.ts';
import type { Arrays, Dataset, Recipe } from './api.ts';
import { fromArrays, toArrays } from './arrays.ts';
import type { Bindings, DatasetHandle, Handle } from './handles.ts';
import { RefusalError, unwrap } from './reply.ts';
import { shown } from './shown.ts';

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
    toLibsvm: () => unwrap(handleOf(data).toLibsvm()),
    dispose: () => release(handle),
  };
  handles.set(data, handle);
  forgotten.register(data, handle);
  return data;
}

/** Refuses what is not a live dataset and, given `native`, one that lives in another core's memory. */
export function handleOf(data: Dataset, native?: Pick<Bindings, 'DatasetHandle'>): DatasetHandle {
  const handle = handles.get(data);
  if (!handle || (native && !(handle instanceof native.DatasetHandle)))
    throw new RefusalError(
      'dataset',
      msg('{0} is not a dataset of this core. Make one with its dataset() or await its read().', shown(data)),
    );
  if (handle.isDeleted())
    throw new RefusalError(
      'disposed',
      msg('This dataset has been disposed of. Make it again, or call dispose() later.'),
    );
  return handle;
}

export function openDataset(native: Bindings, source: string | Arrays, recipe?: Recipe): Dataset {
  const named = typeof source === 'string';
  if (recipe !== undefined && (!named || typeof recipe !== 'object' || recipe === null || Array.isArray(recipe)))
    throw new RefusalError(
      'setting',
      msg('A recipe is an object such as { size: 100 }, and goes only with the name of a generated set.'),
    );
  if (!named) return wrapDataset(unwrap(fromArrays(native, source)));
  const knobs = Object.entries(recipe ?? {}).filter(([, value]) => value !== undefined);
  for (const [knob, value] of knobs)
    if (typeof value !== 'number')
      throw new RefusalError('setting', msg('{0} cannot be {1}. Give a number.', shown(knob), shown(value)));
  const names = knobs.map(([knob]) => knob);
  const values = knobs.map(([, value]) => value);
  return wrapDataset(unwrap(native.builtInDataset(source, names, values)));
}
