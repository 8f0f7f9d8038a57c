// The worker's end: it holds one problem, and analyses one model a call.
import type { AnalysisHandle } from '../module/analysis.ts';
import type { Native } from '../module/core.ts';
import { unwrap } from '../module/reply.ts';

export function analysisTasks(native: Native) {
  let problem: AnalysisHandle;
  return {
    open(packed: Uint8Array, settings: string): void {
      const data = unwrap(native.unpackDataset(packed));
      try {
        const next = unwrap(native.openAnalysis(data, settings, null));
        problem?.delete();
        problem = next;
      } finally {
        data.delete();
      }
    },
    analyse: (model: number, seconds: number) => unwrap(problem.analyse(model, seconds)),
  };
}

export type AnalysisTasks = ReturnType<typeof analysisTasks>;
