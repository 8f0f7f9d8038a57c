// `#assets` in the one-file page, which holds them all.
import core from '#wasm/core.wasm';
import playground from '#wasm/playground.wasm';

/** From tools/bundle/page.ts. */
declare const WORKER_SOURCE: string;
declare const CATALOGUES: Record<string, Record<string, string>>;

const worker = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));

// Taken before the page changes anything, since a page on file:// cannot read its own file.
const untouched = document.documentElement.cloneNode(true) as HTMLElement;
untouched.querySelector('#demo')?.remove();

export function compilePage(report: (share: number) => void): Promise<WebAssembly.Module> {
  report(1);
  return WebAssembly.compile(playground);
}

export function compileCore(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(core);
}

export function workerAddress(): string {
  return worker;
}

export async function catalogue(code: string): Promise<Record<string, string>> {
  const found = CATALOGUES[code];
  if (!found) throw new Error(`There is no catalogue ${code}.`);
  return found;
}

export async function oneFilePage(): Promise<string> {
  return `<!doctype html>\n${untouched.outerHTML}`;
}

/** Everything is here already. */
export async function fetchAhead(): Promise<void> {}
