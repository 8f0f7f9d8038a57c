// Keeps the user's files, and reads them in a worker for web/features/importing.
import { proxy, type Remote } from 'comlink';
import type { Host } from '../page/host.ts';
import { refusalOf } from '../workers/refusals.ts';
import { spawn } from '../workers/spawn.ts';
import type { ReadingTasks } from './tasks.ts';

/** What opens a file that is not data. */
export type OpenerOf = (file: File) => Promise<(() => void) | undefined>;

/** Gives the function that offers files to the app. */
export function connectFiles(host: Host, openerOf: OpenerOf, checkWeights: (file: File) => void) {
  const kept: File[] = [];
  let life = new AbortController();
  let worker: Promise<Remote<ReadingTasks>> | undefined;

  /** A worker that has been closed gives no answer. */
  function ask(work: (tasks: Remote<ReadingTasks>) => Promise<void>): void {
    const { signal } = life;
    worker ??= spawn('reading', signal);
    worker.then(work).catch((error) => signal.aborted || host.send('DataFileFailed', refusalOf(error)));
  }

  host.on('CheckDataFile', ({ id }) => checkWeights(kept[id] as File));
  host.on('ReadDataFile', (request) =>
    ask(async (tasks) => {
      const onProgress = proxy((share: number) => host.send('DataFileProgress', { share }));
      const files = request.ids.map((id) => kept[id] as File);
      host.send('DataFileRead', { preview: await tasks.read(files, request, onProgress) });
    }),
  );
  host.on('PackDataFile', () => ask(async (tasks) => host.send('DataFilePacked', { bytes: await tasks.packed() })));
  host.on('CloseDataFile', () => {
    life.abort();
    life = new AbortController();
    worker = undefined;
  });

  return async (files: File[], test: boolean) => {
    const openers = await Promise.all(files.map(openerOf));
    const data = files.filter((_, at) => !openers[at]).map((file) => ({ id: kept.push(file) - 1, name: file.name }));
    if (data.length > 0) host.send('FilesOffered', { files: data, test });
    else openers[0]?.();
  };
}
