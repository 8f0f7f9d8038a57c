// Replays a run up to the step on screen, and writes one of its files.
import type { ExportText } from '#messages';
import type { Dataset, Run, Settings } from '../module/api.ts';
import type { Native } from '../module/core.ts';
import { wrapDataset } from '../module/dataset.ts';
import { unwrap } from '../module/reply.ts';
import { start } from '../module/training.ts';

const strideMilliseconds = 100;

export function exportTasks(native: Native) {
  const unpack = async (packed: Blob): Promise<Dataset> =>
    wrapDataset(unwrap(native.unpackDataset(new Uint8Array(await packed.arrayBuffer()))));
  let write: () => Promise<string>;
  let run: Run | undefined;
  let goal = 0;
  let reached = 0;
  let stride = 1;
  return {
    /** The datasets come packed. */
    async start({ kind, step, textbook, ...request }: ExportText, rows: Blob, data: Blob, test?: Blob): Promise<void> {
      if (kind === 'csv' || kind === 'libsvm') {
        write = async () => (await unpack(rows))[kind === 'csv' ? 'toCsv' : 'toLibsvm']();
        return;
      }
      const settings = request.settings as Settings;
      const started = start(native, await unpack(data), test ? { ...settings, test: await unpack(test) } : settings);
      write = async () =>
        kind === 'classes'
          ? unwrap(native.exportClasses(JSON.stringify(started.predict(await unpack(rows)))))
          : started.export(kind as Parameters<Run['export']>[0], { textbook });
      run = started;
      goal = step;
    },
    /** Goes some way, and returns the share that is done. */
    replay(): number {
      const began = performance.now();
      while (reached < goal && performance.now() - began < strideMilliseconds) {
        const before = performance.now();
        reached = Math.min(goal, reached + stride);
        run?.seek(reached);
        if (performance.now() - before < strideMilliseconds / 2) stride *= 2;
      }
      return reached < goal ? reached / goal : 1;
    },
    file: async () => new Blob([await write()], { type: 'application/octet-stream' }),
  };
}

export type ExportTasks = ReturnType<typeof exportTasks>;
