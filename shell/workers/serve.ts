import { expose, proxy } from 'comlink';
import { type Native, startNative } from '../module/core.ts';
import { carryRefusals } from './refusals.ts';

/** In a worker's entry: offers tasks, on a core of its own, to `spawn`. */
export function serve<Tasks extends object>(makeTasks: (native: Native) => Tasks): void {
  carryRefusals();
  expose(async (module: WebAssembly.Module) => proxy(makeTasks(await startNative(module))));
}
