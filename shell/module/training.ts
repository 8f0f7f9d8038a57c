import { msg } from '../text/text.ts';
import type { Dataset, Result, Rows, Run, Settings } from './api.ts';
import { fromArrays, isList } from './arrays.ts';
import { forgotten, handleOf, release } from './dataset.ts';
import { type Bindings, type ResultParts, type RunHandle, withHandle } from './handles.ts';
import { RefusalError, unwrap } from './reply.ts';
import { nativeArguments } from './settings.ts';
import { shown } from './shown.ts';

export function resultOf(reply: ResultParts): Result {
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

function judge<Answer>(native: Bindings, run: RunHandle, rows: Rows, asClasses: boolean): Answer[] {
  if (!isList(rows)) return unwrap(run.judge<Answer>(handleOf(rows as Dataset, native), true, asClasses));
  const x = rows as Exclude<Rows, Dataset>;
  if (x.length === 0) return [];
  const data = fromArrays(native, { x, y: new Uint8Array(x.length) });
  return withHandle(data, (handle) => unwrap(run.judge<Answer>(handle, false, asClasses)));
}

export function start(native: Bindings, data: Dataset, settings?: Settings): Run {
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
    export: (kind, options) => unwrap(live().export(String(kind), String(options?.textbook ?? ''))),
    dispose: () => release(handle),
  };
}
