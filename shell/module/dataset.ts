import type { Arrays, Dataset } from './api.ts';
import { type Reply, unwrap } from './reply.ts';

export interface DatasetHandle {
  describe(): Reply<Pick<Dataset, 'rows' | 'features' | 'classes' | 'notes'>>;
  toArrays(): Reply<ReturnType<Dataset['toArrays']>>;
  delete(): void;
}

export interface DatasetBindings {
  builtInDataset(name: string): Reply<DatasetHandle>;
  datasetFromArrays(json: string): Reply<DatasetHandle>;
}

const handles = new WeakMap<Dataset, DatasetHandle>();

export function wrapDataset(handle: DatasetHandle): Dataset {
  const data: Dataset = {
    ...unwrap(handle.describe()),
    toArrays: () => unwrap(handle.toArrays()),
    dispose: () => handle.delete(),
  };
  handles.set(data, handle);
  return data;
}

export function handleOf(data: Dataset): DatasetHandle {
  return handles.get(data) as DatasetHandle;
}

export function openDataset(native: DatasetBindings, source: string | Arrays): Dataset {
  const reply =
    typeof source === 'string' ? native.builtInDataset(source) : native.datasetFromArrays(JSON.stringify(source));
  return wrapDataset(unwrap(reply));
}
