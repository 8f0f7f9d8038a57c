import create from '#wasm/core.mjs';
import type { Analysis, AnalysisOptions, Core, Dataset, LearningCurve, Repeats, Repetition, Settings } from './api.ts';
import { type CheckBindings, check } from './check.ts';
import type { ReaderBindings } from './data-file.ts';
import { handleOf, openDataset } from './dataset.ts';
import { type DatasetHandle, withHandle } from './handles.ts';
import { type Factory, instantiate } from './instantiate.ts';
import { readDataset } from './read.ts';
import { unwrap } from './reply.ts';
import { nativeArguments, settingsJson, withoutTest } from './settings.ts';
import { resultOf, start } from './training.ts';

/** Everything that web/module binds. */
export type Native = CheckBindings & ReaderBindings;

export function startNative(module: WebAssembly.Module): Promise<Native> {
  return instantiate(create as Factory<Native>, module);
}

export function publicCore(native: Native): Core {
  const study = (data: DatasetHandle, kind: string, options: unknown, test: DatasetHandle | null) =>
    withHandle(native.openStudy(data, `{"${kind}":${settingsJson(options)}}`, test), (all) => unwrap(all.runAll()));

  function repeats(data: Dataset, kind: 'repeat' | 'sweep', options: Repetition): Repeats[] {
    const handle = handleOf(data, native);
    const [learner, test] = withoutTest(native, options?.learner);
    return study(handle, kind, options?.learner === undefined ? options : { ...options, learner }, test) as Repeats[];
  }

  function analyses(onlyOne: boolean, data: Dataset, settings?: Settings, options?: AnalysisOptions): Analysis[] {
    const given = options?.seconds ?? 60;
    const seconds = typeof given === 'number' ? given : Number.NaN;
    return withHandle(native.openAnalysis(...nativeArguments(native, data, settings)), (handle) => {
      if (onlyOne) unwrap(handle.requireOneModel());
      return Array.from({ length: handle.models() }, (_, model) => unwrap(handle.analyse(model, seconds)));
    });
  }

  return {
    dataset: (source, recipe) => openDataset(native, source, recipe),
    read: (bytes, options) => readDataset(native, bytes, options),
    train: (data, settings) => resultOf(native.train(...nativeArguments(native, data, settings))),
    start: (data, settings) => start(native, data, settings),
    compare: (data, options) => study(handleOf(data, native), 'compare', options, null) as LearningCurve[],
    analyse: (...request) => analyses(true, ...request)[0] as Analysis,
    analyseModels: (...request) => analyses(false, ...request),
    repeat: (data, options = {}) => repeats(data, 'repeat', options)[0] as Repeats,
    sweep: (data, options) => repeats(data, 'sweep', options),
    check: (data, history, settings) => check(native, data, history, settings),
  };
}
