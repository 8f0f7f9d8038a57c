import type { Native } from '../module/core.ts';
import type { StudyHandle } from '../module/handles.ts';
import { unwrap } from '../module/reply.ts';
import type { Batch } from './jobs.ts';

export type StudyTasks = ReturnType<typeof studyTasks>;

/** What a worker does. It serves one study, and is ended with it. */
export function studyTasks(native: Native) {
  let study: StudyHandle;
  return {
    open(plan: string, data: Uint8Array, test: Uint8Array): void {
      const unpacked = (bytes: Uint8Array) => unwrap(native.unpackDataset(bytes));
      study = unwrap(native.openStudy(unpacked(data), plan, test.length > 0 ? unpacked(test) : null));
    },

    run(first: number, count: number): Batch<Uint8Array> {
      const started = performance.now();
      return { result: unwrap(study.run(first, count)), milliseconds: performance.now() - started };
    },
  };
}
