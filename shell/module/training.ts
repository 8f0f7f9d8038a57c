import { msg } from '../text/text.ts';
import type { Dataset, Result, Rows, Run, Settings } from './api.ts';
import { fromArrays, isList } from './arrays.ts';
import { type DatasetBindings, forgotten, handleOf, release } from './dataset.ts';
import type { DatasetHandle, Handle } from './handles.ts';
import { RefusalError, type Reply, unwrap } from './reply.ts';
import { settingsJson, withoutTest } from './settings.ts';
import { shown } from './shown.ts';

/** `rest` is the JSON of a result whose lists of weights are empty. */
interface ResultParts {
  weights: Float64Array[];
  rest: string;
}

function resultOf(reply: Reply<ResultParts>): Result {
  const { weights, rest } = unwrap(reply);
  const result = JSON.parse(rest);
  weights.forEach((values, model) => {
    // `Array.from` goes through an iterator, and takes many times as long.
    const list = new Array<number>(values.length);
    for (let i = 0; i < values.length; i++) list[i] = values[i] as number;
    result.weights[model] = list;
  });
  return result;
}

interface RunHandle extends Handle {
  seek(step: number): Reply<void>;
  result(): Reply<ResultParts>;
  judge<Answer>(rows: DatasetHandle, byName: boolean, asClasses: boolean): Reply<Answer[]>;
}

export interface TrainingBindings extends DatasetBindings {
  train(data: DatasetHandle, settings: string, test: DatasetHandle | null): Reply<ResultParts>;
  startRun(data: DatasetHandle, settings: string, test: DatasetHandle | null): Reply<RunHandle>;
  exportRun(run: RunHandle, kind: string, textbook: string): Reply<string>;
  exportClasses(predicted: string): Reply<string>;
}

export function nativeArguments(native: DatasetBindings, data: Dataset, settings?: Settings) {
  const handle = handleOf(data, native);
  const [others, test] = withoutTest(native, settings);
  return [handle, settingsJson(others), test] as const;
}

export function train(native: TrainingBindings, data: Dataset, settings?: Settings): Result {
  return resultOf(native.train(...nativeArguments(native, data, settings)));
}

function judge<Answer>(native: TrainingBindings, run: RunHandle, rows: Rows, asClasses: boolean): Answer[] {
  if (!isList(rows)) return unwrap(run.judge<Answer>(handleOf(rows as Dataset, native), true, asClasses));
  const x = rows as Exclude<Rows, Dataset>;
  if (x.length === 0) return [];
  const data = fromArrays(native, { x, y: new Uint8Array(x.length) });
  try {
    return unwrap(run.judge<Answer>(data, false, asClasses));
  } finally {
    data.delete();
  }
}

export function start(native: TrainingBindings, data: Dataset, settings?: Settings): Run {
  const handle = unwrap(native.startRun(...nativeArguments(native, data, settings)));
  const live = () => {
    if (handle.isDeleted())
      throw new RefusalError(
        'disposed',
        msg('This run has been disposed of. Start it again, or call dispose() later.'),
      );
    return handle;
  };
  // Each method holds `live`, so the run lasts as long as any of them does.
  forgotten.register(live, handle);
  return {
    seek(step) {
      if (typeof step !== 'number' || step < 0 || Math.floor(step) !== step)
        throw new RefusalError(
          'value',
          msg('A run cannot seek to step {0}. Give a whole number from 0, or Infinity for the end.', shown(step)),
        );
      unwrap(live().seek(step));
    },
    result: () => resultOf(live().result()),
    predict: (rows) => judge(native, live(), rows, true),
    scores: (rows) => judge(native, live(), rows, false),
    export: (kind, options) => unwrap(native.exportRun(live(), String(kind), String(options?.textbook ?? ''))),
    dispose: () => release(handle),
  };
}
