import create from '#wasm/core.mjs';
import { type AnalysisBindings, analyse, analyseModels } from './analysis.ts';
import type { Core } from './api.ts';
import { type CheckBindings, check } from './check.ts';
import type { ReaderBindings } from './data-file.ts';
import { type DatasetBindings, openDataset } from './dataset.ts';
import { type Factory, instantiate } from './instantiate.ts';
import { readDataset } from './read.ts';
import { compare, repeat, type StudyBindings, sweep } from './studies.ts';
import { start, type TrainingBindings, train } from './training.ts';

/** Everything that web/module binds. */
export type Native = DatasetBindings &
  ReaderBindings &
  TrainingBindings &
  StudyBindings &
  AnalysisBindings &
  CheckBindings;

export function startNative(module: WebAssembly.Module): Promise<Native> {
  return instantiate(create as Factory<Native>, module);
}

export function publicCore(native: Native): Core {
  return {
    dataset: (source, recipe) => openDataset(native, source, recipe),
    read: (bytes, options) => readDataset(native, bytes, options),
    train: (data, settings) => train(native, data, settings),
    start: (data, settings) => start(native, data, settings),
    compare: (data, options) => compare(native, data, options),
    analyse: (...request) => analyse(native, request),
    analyseModels: (...request) => analyseModels(native, request),
    check: (data, history, settings) => check(native, data, history, settings),
    repeat: (data, options) => repeat(native, data, options),
    sweep: (data, options) => sweep(native, data, options),
  };
}
