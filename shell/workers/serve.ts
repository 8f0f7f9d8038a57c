import { expose, proxy } from 'comlink';
import { type Native, startNative } from '../module/core.ts';
import { carryRefusals } from './refusals.ts';

/** In a worker's entry: offers `spawn` the tasks that the worker is named for, on a core of its own. */
export function serve(kinds: Record<string, (native: Native) => object>): void {
  carryRefusals();
  expose(async (module: WebAssembly.Module) => proxy(kinds[self.name]?.(await startNative(module)) ?? {}));
}
