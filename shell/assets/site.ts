// `#assets` on the site, where each is a file beside the page that is fetched on first need.

export async function compile(name: 'playground' | 'core'): Promise<WebAssembly.Module> {
  const response = await fetch(`${name}.wasm`);
  if (!response.ok) throw new Error(`${name}.wasm: ${response.status}`);
  // Not `compileStreaming`, which needs a header that not every static host sends.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** The script of one of shell/workers/entries. */
export function workerAddress(name: string): string {
  return `${name}.worker.js`;
}

/** The whole site in one file, for a demo. */
export async function oneFilePage(): Promise<string> {
  const response = await fetch('perceptron-playground.html');
  if (!response.ok) throw new Error(`perceptron-playground.html: ${response.status}`);
  return response.text();
}
