// Tasks get a worker of their own, which can be ended at once. But a new worker needs its script from the site, since a
// strict policy forbids one from memory. So one worker starts early and stays, and serves whenever no other can start.
import { type Remote, transfer, wrap } from 'comlink';
import { compile, workerAddress } from '../assets/files.ts';
import { kept } from '../assets/kept.ts';
import { RefusalError } from '../text/refusal.ts';
import { msg } from '../text/text.ts';
import { carryRefusals } from './refusals.ts';

type Kind = 'analysis' | 'studies' | 'export' | 'reading' | 'checking';

/** What shell/worker.ts offers. */
export interface Service {
  /** An answer shows that the script has loaded. */
  greet(): void;
  /** Offers one kind of tasks on the port, with a core of their own. */
  serve(kind: Kind, module: WebAssembly.Module, port: MessagePort): Promise<void>;
}

/** A network that is down may never say so. */
const patienceMilliseconds = 4000;

function loaded(worker: Worker): Promise<Remote<Service>> {
  const service = wrap<Service>(worker);
  return new Promise((resolve, reject) => {
    worker.addEventListener('error', reject);
    service.greet().then(() => resolve(service), reject);
  });
}

/** Comlink closes the port of a proxy that has been collected, even if a call still waits for its answer. */
const inUse = new Set<unknown>();

const core = kept(() => compile('core.wasm'));
export const standby = kept(() => loaded(new Worker(workerAddress, { name: 'standby' })));

/** The signal ends it, and frees its memory. Calls then never settle, though the standby worker finishes those under way. */
export async function spawn<Tasks>(kind: Kind, signal: AbortSignal): Promise<Remote<Tasks>> {
  carryRefusals();
  const module = await core();
  const worker = new Worker(workerAddress, { name: kind });
  const own = loaded(worker);
  const givenUp = new Promise((resolve) => {
    own.catch(resolve);
    setTimeout(resolve, patienceMilliseconds);
  });
  const service = await Promise.any([own, givenUp.then(standby)]).catch(() => {
    throw new RefusalError(
      'network',
      msg('{0} could not be downloaded. Check the connection, and try again.', workerAddress),
    );
  });
  const { port1, port2 } = new MessageChannel();
  await service.serve(kind, module, transfer(port2, [port2]));
  const tasks = wrap<Tasks>(port1);
  inUse.add(tasks);
  const stop = () => {
    inUse.delete(tasks);
    port1.close();
    worker.terminate();
  };
  if (signal.aborted) stop();
  signal.addEventListener('abort', stop);
  return tasks;
}

/** In a worker that ends with the work. */
export function inWorker<Tasks, Answer>(kind: Kind, work: (tasks: Remote<Tasks>) => Promise<Answer>): Promise<Answer> {
  const done = new AbortController();
  return spawn<Tasks>(kind, done.signal)
    .then(work)
    .finally(() => done.abort());
}
