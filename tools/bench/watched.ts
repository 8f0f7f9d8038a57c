import { resolve } from 'node:path';
import { mock } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { Core } from '../../shell/module/api.ts';

export const megabytes = (bytes: number) => Math.round(bytes / 2 ** 20);

/** The module keeps its memory to itself, so it is found as the instance is made. */
export async function loadWatched(): Promise<{ core: Core; memory: WebAssembly.Memory }> {
  const { load } = await import(pathToFileURL(resolve('dist/perceptron.mjs')).href);
  const spy = mock.method(WebAssembly, 'instantiate');
  const core: Core = await load();
  const instance = (await spy.mock.calls[0]?.result) as unknown as WebAssembly.Instance;
  spy.mock.restore();
  const memory = Object.values(instance.exports).find((item) => item instanceof WebAssembly.Memory);
  return { core, memory: memory as WebAssembly.Memory };
}
