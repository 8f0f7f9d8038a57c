import { type Remote, wrap } from 'comlink';
import { compile, workerAddress } from '#assets';
import { carryRefusals } from './refusals.ts';

export interface CoreWorker<Tasks> {
  tasks: Remote<Tasks>;
  /** Ends it at once, and frees its memory. Calls under way never settle. */
  stop(): void;
}

let core: Promise<WebAssembly.Module> | undefined;

/** Starts the worker `entries/NAME.ts`. */
export async function spawn<Tasks>(name: string): Promise<CoreWorker<Tasks>> {
  carryRefusals();
  core ??= compile('core');
  const module = await core.catch((error) => {
    core = undefined;
    throw error;
  });
  const worker = new Worker(workerAddress(name));
  const failure = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () => reject(new Error(`${name} worker`))),
  );
  const started = wrap<(module: WebAssembly.Module) => unknown>(worker)(module);
  return { tasks: (await Promise.race([started, failure])) as Remote<Tasks>, stop: () => worker.terminate() };
}
