// Tables, the model and the script are written in a worker, so that a long one never holds up the page.
import { proxy } from 'comlink';
import { Attachment, type ExportText } from '#messages';
import { textOfError } from '../module/reply.ts';
import type { Host } from '../page/host.ts';
import { nameOf } from '../page/native.ts';
import { joined, msg } from '../text/text.ts';
import { spawn } from '../workers/spawn.ts';
import { packedContent } from './bridge.ts';
import { download } from './downloads.ts';
import type { ExportTasks } from './export_tasks.ts';
import { writeGif } from './gif.ts';
import type { Slot } from './moment.ts';

/** A quicker export needs no dialog. */
const patienceMilliseconds = 700;

async function write(host: Host, request: ExportText, signal: AbortSignal, report: (share: number) => void) {
  const packed = (slot: Slot) => new Blob([packedContent(host, slot)]);
  const slot = nameOf(Attachment, request.rows);
  const sets = { data: packed('data'), test: request.tested ? packed('test') : undefined };
  const rows = slot === 'unlabelled' ? packed(slot) : (sets[slot] as Blob);
  const tasks = await spawn<ExportTasks>('export', signal);
  download(request.name, await tasks.write(request, proxy(report), rows, sets.data, sets.test));
}

export function connectExports(host: Host): void {
  const jobs = new Set<AbortController>();
  host.on('CancelExport', () => {
    for (const job of jobs) job.abort();
  });
  const run = async (work: (signal: AbortSignal, report: (share: number) => void) => Promise<void>) => {
    const job = new AbortController();
    jobs.add(job);
    let share = 0;
    const show = () => {
      host.send('ExportProgress', { share });
      timer = setTimeout(show, 200);
    };
    let timer = setTimeout(show, patienceMilliseconds);
    job.signal.addEventListener('abort', () => {
      jobs.delete(job);
      clearTimeout(timer);
      host.send('ExportProgress', {});
    });
    const report = (done: number) => {
      // This is what stops the standby worker.
      job.signal.throwIfAborted();
      share = done;
    };
    await work(job.signal, report).catch(
      (error) => job.signal.aborted || host.notify(joined(msg('No file was made.'), textOfError(error))),
    );
    job.abort();
  };
  host.on('ExportText', (request) => run((signal, report) => write(host, request, signal, report)));
  host.on('ExportFilm', async (film) => {
    await run((signal, report) => writeGif(host, film, signal, report));
    host.send('FilmEnded');
  });
}
