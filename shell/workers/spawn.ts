import { type Remote, wrap } from 'comlink';
import { compile, workerAddress } from '#assets';
import { carryRefusals } from './refusals.ts';

export interface CoreWorker<Tasks> {
  tasks: Remote<Tasks>;
  /** Ends it at once, and frees its memory. Calls under way never settle. */
  stop(): void;
}

let core: Promise<WebAssembly.Module> | undefined;

/** Which of `entries/` serves each kind of tasks. */
const entries = { analysis: 'core', studies: 'core', export: 'core', reading: 'reading' };

export async function spawn<Tasks>(kind: keyof typeof entries): Promise<CoreWorker<Tasks>> {
  carryRefusals();
  core ??= compile('core');
  const module = await core.catch((error) => {
    core = undefined;
    throw error;
  });
  const worker = new Worker(workerAddress(entries[kind]), { name: kind });
  const failure = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () => reject(new Error(`${kind} worker`))),
  );
  const started = wrap<(module: WebAssembly.Module) => unknown>(worker)(module);
  return { tasks: (await Promise.race([started, failure])) as Remote<Tasks>, stop: () => worker.terminate() };
}
