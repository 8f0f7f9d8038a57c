// Replays a run up to the step on screen, and writes one of its files.
import type { ExportText } from '#messages';
import type { Dataset, Run, Settings } from '../module/api.ts';
import type { Native } from '../module/core.ts';
import { wrapDataset } from '../module/dataset.ts';
import { unwrap } from '../module/reply.ts';
import { start } from '../module/training.ts';

/** Takes the share that is done, and throws to end the work. */
type Report = (share: number) => unknown;

const strideMilliseconds = 50;

async function replay(run: Run, goal: number, report: Report): Promise<void> {
  for (let reached = 1, stride = 1; reached < goal; reached += stride) {
    const began = performance.now();
    run.seek(reached);
    if (performance.now() - began < strideMilliseconds) stride *= 2;
    else await report((0.9 * reached) / goal);
  }
  run.seek(goal);
  await report(0.9);
}

export function exportTasks(native: Native) {
  const unpack = async (packed: Blob): Promise<Dataset> =>
    wrapDataset(unwrap(native.unpackDataset(new Uint8Array(await packed.arrayBuffer()))));
  const file = (text: string) => new Blob([text], { type: 'application/octet-stream' });
  return {
    /** The datasets come packed. */
    async write({ kind, step, textbook, settings }: ExportText, report: Report, rows: Blob, data: Blob, test?: Blob) {
      if (kind === 'csv' || kind === 'libsvm')
        return file((await unpack(rows))[kind === 'csv' ? 'toCsv' : 'toLibsvm']());
      const run = start(native, await unpack(data), { ...(settings as Settings), test: test && (await unpack(test)) });
      await replay(run, step, report);
      if (kind === 'classes')
        return file(unwrap(native.exportClasses(JSON.stringify(run.predict(await unpack(rows))))));
      return file(run.export(kind as Parameters<Run['export']>[0], { textbook }));
    },
  };
}

export type ExportTasks = ReturnType<typeof exportTasks>;
