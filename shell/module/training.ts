import type { Dataset, Result, Run, Settings } from './api.ts';
import { type DatasetBindings, type DatasetHandle, forgotten, type Handle, handleOf, release } from './dataset.ts';
import { type Reply, unwrap } from './reply.ts';
import { settingsJson, withoutTest } from './settings.ts';
import * as words from './words.ts';

interface RunHandle extends Handle {
  seek(step: number): Reply<void>;
  result(): Reply<Result>;
}

export interface TrainingBindings extends DatasetBindings {
  train(data: DatasetHandle, settings: string, test: DatasetHandle | null): Reply<Result>;
  startRun(data: DatasetHandle, settings: string, test: DatasetHandle | null): Reply<RunHandle>;
  exportRun(run: RunHandle, kind: string): Reply<string>;
}

export function nativeArguments(native: DatasetBindings, data: Dataset, settings?: Settings) {
  const handle = handleOf(data, native);
  const [others, test] = withoutTest(native, settings);
  return [handle, settingsJson(others), test] as const;
}

export function train(native: TrainingBindings, data: Dataset, settings?: Settings): Result {
  return unwrap(native.train(...nativeArguments(native, data, settings)));
}

export function start(native: TrainingBindings, data: Dataset, settings?: Settings): Run {
  const handle = unwrap(native.startRun(...nativeArguments(native, data, settings)));
  const live = () => {
    if (handle.isDeleted()) throw words.disposedRun();
    return handle;
  };
  // Each method holds `live`, so the run lasts as long as any of them does.
  forgotten.register(live, handle);
  return {
    seek(step) {
      if (typeof step !== 'number' || step < 0 || Math.floor(step) !== step) throw words.notAStep(step);
      unwrap(live().seek(step));
    },
    result: () => unwrap(live().result()),
    export: (kind) => unwrap(native.exportRun(live(), String(kind))),
    dispose: () => release(handle),
  };
}
