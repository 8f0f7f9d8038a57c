import type { Analysis, AnalysisOptions, Dataset, Settings } from './api.ts';
import type { DatasetBindings } from './dataset.ts';
import type { DatasetHandle, Handle } from './handles.ts';
import { type Reply, unwrap } from './reply.ts';
import { nativeArguments } from './training.ts';

export interface AnalysisHandle extends Handle {
  models(): number;
  requireOneModel(): Reply<void>;
  /** Its JSON is what `analysisFromJson` takes in C++. */
  analyse(model: number, seconds: number): Reply<Analysis>;
}

export interface AnalysisBindings extends DatasetBindings {
  openAnalysis(data: DatasetHandle, settings: string, test: DatasetHandle | null): Reply<AnalysisHandle>;
}

type Request = [data: Dataset, settings?: Settings, options?: AnalysisOptions];

function analyseEach(native: AnalysisBindings, [data, settings, options]: Request, onlyOne: boolean): Analysis[] {
  const seconds = options?.seconds ?? 60;
  const handle = unwrap(native.openAnalysis(...nativeArguments(native, data, settings)));
  try {
    if (onlyOne) unwrap(handle.requireOneModel());
    const analyseModel = (model: number) => handle.analyse(model, typeof seconds === 'number' ? seconds : Number.NaN);
    return Array.from({ length: handle.models() }, (_, model) => unwrap(analyseModel(model)));
  } finally {
    handle.delete();
  }
}

export function analyse(native: AnalysisBindings, request: Request): Analysis {
  return analyseEach(native, request, true)[0] as Analysis;
}

export function analyseModels(native: AnalysisBindings, request: Request): Analysis[] {
  return analyseEach(native, request, false);
}
