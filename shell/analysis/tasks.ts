// The worker's end: it holds one problem, and analyses one model a call.

import type { Native } from '../module/core.ts';
import { type AnalysisHandle, withHandle } from '../module/handles.ts';
import { unwrap } from '../module/reply.ts';

export function analysisTasks(native: Native) {
  let problem: AnalysisHandle;
  return {
    open(packed: Uint8Array, settings: string): void {
      const next = withHandle(native.unpackDataset(packed), (data) =>
        unwrap(native.openAnalysis(data, settings, null)),
      );
      problem?.delete();
      problem = next;
    },
    analyse: (model: number, seconds: number) => unwrap(problem.analyse(model, seconds)),
  };
}

export type AnalysisTasks = ReturnType<typeof analysisTasks>;
