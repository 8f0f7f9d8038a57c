// What web/module binds, but for the reader and the check, which declare their own.
import type { Analysis, Dataset, LearningCurve, Repeats } from './api.ts';
import { type Reply, unwrap } from './reply.ts';

/** Something in the core's memory. */
export interface Handle {
  isDeleted(): boolean;
  /** Another handle on it. It lives until both are deleted. */
  clone(): this;
  delete(): void;
}

export interface DatasetHandle extends Handle {
  describe(): Reply<Pick<Dataset, 'rows' | 'features' | 'classes' | 'notes' | 'target'>>;
  /** Row by row, with NaN for a gap. */
  values(first: number, count: number): Reply<Float64Array>;
  labels(): Reply<Uint8Array>;
  toCsv(): Reply<string>;
  toLibsvm(): Reply<string>;
}

/** A dataset on its way in from arrays. */
export interface RowsHandle extends Handle {
  /** Whole rows, with NaN for a gap. */
  add(values: Float64Array): Reply<void>;
  /** Refuses a row of this length. */
  refuseUneven(row: number, length: number): Reply<never>;
  finish(labels: string[], labelOfRow: Uint32Array, features: readonly string[]): Reply<DatasetHandle>;
}

/** `rest` is the JSON of a result whose lists of weights are empty. */
export type ResultParts = Reply<{ weights: Float64Array[]; rest: string }>;

export interface RunHandle extends Handle {
  seek(step: number): Reply<void>;
  result(): ResultParts;
  judge<Answer>(rows: DatasetHandle, byName: boolean, asClasses: boolean): Reply<Answer[]>;
  export(kind: string, textbook: string): Reply<string>;
}

export interface AnalysisHandle extends Handle {
  models(): number;
  requireOneModel(): Reply<void>;
  /** Its JSON is what `analysisFromJson` takes in C++. */
  analyse(model: number, seconds: number): Reply<Analysis>;
}

export interface StudyHandle extends Handle {
  /** For workers. Jobs are independent, and ascending is the fastest order. */
  run(first: number, count: number): Reply<Uint8Array>;
  runAll(): Reply<LearningCurve[] | Repeats[]>;
}

/** The JSON is of settings or, for a study, of a plan as in core/perceptron/studies/plan.hpp. */
type Task = [data: DatasetHandle, json: string, test: DatasetHandle | null];

export interface Bindings {
  DatasetHandle: abstract new () => DatasetHandle;
  builtInDataset(name: string, knobs: string[], values: number[]): Reply<DatasetHandle>;
  startRows(rows: number, columns: number): Reply<RowsHandle>;
  train(...task: Task): ResultParts;
  startRun(...task: Task): Reply<RunHandle>;
  openAnalysis(...task: Task): Reply<AnalysisHandle>;
  openStudy(...task: Task): Reply<StudyHandle>;
  exportClasses(predicted: string): Reply<string>;
}

/** Deletes the handle after the work, even if that throws. */
export function withHandle<Own extends Handle, T>(opened: Reply<Own>, work: (handle: Own) => T): T {
  const handle = unwrap(opened);
  try {
    return work(handle);
  } finally {
    handle.delete();
  }
}
