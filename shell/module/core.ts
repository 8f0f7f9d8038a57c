import create from '#wasm/core.mjs';
import type { ReaderBindings } from '../reading/bindings.ts';
import type { Core } from './api.ts';
import { type DatasetBindings, openDataset } from './dataset.ts';
import { type Factory, instantiate } from './instantiate.ts';
import { readDataset } from './read.ts';

/** Everything that web/module binds. */
export type Native = DatasetBindings & ReaderBindings;

export function startNative(module: WebAssembly.Module): Promise<Native> {
  return instantiate(create as Factory<Native>, module);
}

export function publicCore(native: Native): Core {
  return {
    dataset: (source, recipe) => openDataset(native, source, recipe),
    read: (bytes, options) => readDataset(native, bytes, options),
  };
}
