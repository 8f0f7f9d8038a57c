// The site's files: inside the one-file page, or else beside index.html. What has arrived is kept in memory.
import { download } from './download.ts';
import { kept } from './kept.ts';
import { inOneFile, type SiteFile } from './one_file.ts';

type Report = (share: number) => void;

const listed: Record<string, SiteFile> = JSON.parse(document.getElementById('files')?.textContent ?? '{}');
const names = Object.keys(listed);
const isOneFile = document.getElementById('playground.wasm') !== null;

// Taken before the page changes anything, since a page on file:// cannot read its own file.
const untouched = document.documentElement.cloneNode(true) as HTMLElement;
untouched.querySelector('#demo')?.remove();

function inside(name: string): Blob {
  const letters = atob(document.getElementById(name)?.textContent ?? '');
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) bytes[i] = letters.charCodeAt(i);
  return new Blob([bytes], { type: name.endsWith('.js') ? 'text/javascript' : '' });
}

const loaders: Record<string, () => Promise<Blob>> = {};

/** Only the first to ask hears of the progress. */
function file(name: string, report?: Report): Promise<Blob> {
  loaders[name] ??= kept(async () => (isOneFile ? inside(name) : download(listed[name] as SiteFile, report)));
  return loaders[name]();
}

export async function compile(name: 'playground.wasm' | 'core.wasm', report?: Report): Promise<WebAssembly.Module> {
  // Not `compileStreaming`, which needs a header that not every static host sends.
  return WebAssembly.compile(await (await file(name, report)).arrayBuffer());
}

export const workerAddress = isOneFile
  ? URL.createObjectURL(inside('worker.js'))
  : (listed['worker.js'] as SiteFile).address;

export async function catalogue(code: string): Promise<Record<string, string>> {
  return JSON.parse(await (await file(`${code}.json`)).text());
}

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^[^,]*,/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** The whole site in one file, for a demo. */
export async function oneFilePage(): Promise<string> {
  const page = `<!doctype html>\n${untouched.outerHTML}`;
  if (isOneFile) return page;
  return inOneFile(page, names, async (name, encoding) =>
    encoding === 'utf8' ? (await file(name)).text() : base64Of(await file(name)),
  );
}

/** A demo needs even the script and the style, which the browser's cache usually has. */
export async function fetchAhead(): Promise<void> {
  if (!isOneFile) await Promise.all(names.map((name) => file(name)));
}
