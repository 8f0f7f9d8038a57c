// The script of every worker. `spawn` is its other side.
import { expose } from 'comlink';
import { analysisTasks } from './analysis/tasks.ts';
import { checkingTasks } from './checking/tasks.ts';
import { readingTasks } from './importing/tasks.ts';
import { startNative } from './module/core.ts';
import { exportTasks } from './sharing/export_tasks.ts';
import { studyTasks } from './studies/tasks.ts';
import { carryRefusals } from './workers/refusals.ts';
import type { Service } from './workers/spawn.ts';

const kinds = {
  analysis: analysisTasks,
  studies: studyTasks,
  export: exportTasks,
  reading: readingTasks,
  checking: checkingTasks,
};

carryRefusals();
expose({
  greet() {},
  async serve(kind, module, port) {
    expose(kinds[kind](await startNative(module)), port);
  },
} satisfies Service);
