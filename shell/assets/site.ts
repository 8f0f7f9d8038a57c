// `#assets` on the site, where each is a file beside the page. What has arrived is kept in memory.
import { download, type SiteFile } from './download.ts';
import { kept } from './kept.ts';

/** From tools/bundle/page.ts. */
declare const FILES: Record<'page' | 'core' | 'worker' | 'oneFile', SiteFile> & {
  catalogues: Record<string, SiteFile>;
};

const keptFile = (file: SiteFile) => kept(() => download(file));

const core = keptFile(FILES.core);
const oneFile = keptFile(FILES.oneFile);
const catalogues = new Map(Object.entries(FILES.catalogues).map(([code, file]) => [code, keptFile(file)]));

// Not `compileStreaming`, which needs a header that not every static host sends.
const compile = async (file: Blob) => WebAssembly.compile(await file.arrayBuffer());

export function compilePage(report: (share: number) => void): Promise<WebAssembly.Module> {
  return download(FILES.page, report).then(compile);
}

export function compileCore(): Promise<WebAssembly.Module> {
  return core().then(compile);
}

export function workerAddress(): string {
  return FILES.worker.address;
}

export async function catalogue(code: string): Promise<Record<string, string>> {
  const file = catalogues.get(code);
  if (!file) throw new Error(`There is no catalogue ${code}.`);
  return JSON.parse(await (await file()).text());
}

/** The whole site in one file, for a demo. */
export async function oneFilePage(): Promise<string> {
  return (await oneFile()).text();
}

/** The one-file page comes last, since it is the largest and the least used. A figure in a frame goes without. */
export async function fetchAhead(): Promise<void> {
  await Promise.allSettled([core, ...catalogues.values()].map((file) => file()));
  if (window === window.top) await oneFile();
}
