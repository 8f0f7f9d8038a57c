import type { StartStudy } from '#messages';
import { textOfError } from '../module/reply.ts';
import type { Host } from '../page/host.ts';
import { joinedBytes } from '../page/native.ts';
import { spawn } from '../workers/spawn.ts';
import { Jobs, workerCount } from './jobs.ts';
import type { StudyTasks } from './tasks.ts';

/** Each message costs a frame, and the workers need the cores more. */
const sendMilliseconds = 250;

async function runStudy(host: Host, order: StartStudy, signal: AbortSignal): Promise<void> {
  const { first, end, dataBytes, bytes } = order;
  let sent = performance.now();
  const unsent: Uint8Array[] = [];
  const send = () => {
    if (unsent.length === 0 || signal.aborted) return;
    const seconds = (performance.now() - sent) / 1000;
    sent = performance.now();
    host.send('StudyOutcomes', { seconds, bytes: joinedBytes(unsent.splice(0)) });
  };
  const sending = setInterval(send, sendMilliseconds);
  signal.addEventListener('abort', () => clearInterval(sending));
  const jobs = new Jobs<Uint8Array>(first, end, (outcomes) => unsent.push(outcomes));
  const workers = workerCount(navigator.hardwareConcurrency, order.cells, end - first);
  const work = async () => {
    const tasks = await spawn<StudyTasks>('studies', signal);
    await tasks.open(JSON.stringify(order.plan), bytes.subarray(0, dataBytes), bytes.subarray(dataBytes));
    await jobs.feed((from, count) => tasks.run(from, count), workers);
  };
  await Promise.all(Array.from({ length: workers }, work));
  send();
}

/** Runs the app's studies in workers, one study at a time. */
export function connectStudies(host: Host): void {
  let running: AbortController | undefined;
  host.on('StopStudy', () => running?.abort());
  host.addEventListener('broken', () => running?.abort());
  host.on('StartStudy', (order) => {
    const study = new AbortController();
    running = study;
    runStudy(host, order, study.signal)
      .catch((error) => study.signal.aborted || host.send('StudyRefused', { why: textOfError(error) }))
      .finally(() => study.abort());
  });
}
