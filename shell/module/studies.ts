import type { Comparison, Dataset, LearningCurve, Repeats, Repetition, Sweep } from './api.ts';
import { type DatasetBindings, handleOf } from './dataset.ts';
import type { DatasetHandle, Handle } from './handles.ts';
import { type Reply, unwrap } from './reply.ts';
import { settingsJson, withoutTest } from './settings.ts';

export interface StudyHandle extends Handle {
  /** For workers. Jobs are independent, and ascending is the fastest order. */
  run(first: number, count: number): Reply<Uint8Array>;
  runAll(): Reply<LearningCurve[] | Repeats[]>;
}

export interface StudyBindings extends DatasetBindings {
  /** `plan` is JSON, as in core/perceptron/studies/plan.hpp. */
  openStudy(data: DatasetHandle, plan: string, test: DatasetHandle | null): Reply<StudyHandle>;
}

function runAll(opened: Reply<StudyHandle>): LearningCurve[] | Repeats[] {
  const study = unwrap(opened);
  try {
    return unwrap(study.runAll());
  } finally {
    study.delete();
  }
}

export function compare(native: StudyBindings, data: Dataset, options: Comparison): LearningCurve[] {
  return runAll(
    native.openStudy(handleOf(data, native), `{"compare":${settingsJson(options)}}`, null),
  ) as LearningCurve[];
}

function repeats(native: StudyBindings, data: Dataset, kind: 'repeat' | 'sweep', options: Repetition): Repeats[] {
  const handle = handleOf(data, native);
  const [learner, test] = withoutTest(native, options?.learner);
  const plan = settingsJson(options?.learner === undefined ? options : { ...options, learner });
  return runAll(native.openStudy(handle, `{"${kind}":${plan}}`, test)) as Repeats[];
}

export function repeat(native: StudyBindings, data: Dataset, options: Repetition = {}): Repeats {
  return repeats(native, data, 'repeat', options)[0] as Repeats;
}

export function sweep(native: StudyBindings, data: Dataset, options: Sweep): Repeats[] {
  return repeats(native, data, 'sweep', options);
}
