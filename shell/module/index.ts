import bytes from '#wasm/core.wasm';
import type { Core } from './api.ts';
import { publicCore, startNative } from './core.ts';

/** Starts the core. Each call gives one with its own memory. */
export async function load(): Promise<Core> {
  return publicCore(await startNative(await WebAssembly.compile(bytes)));
}
