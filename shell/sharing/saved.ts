// Saved playground files, and demos: the one-file page with such a file inside.
import { oneFilePage } from '#assets';
import type { Host } from '../page/host.ts';
import { capture, openMoment } from './bridge.ts';
import { download } from './downloads.ts';
import { formatMark, mostFileBytes, readFile, writeFile } from './file.ts';
import { joined, refusals, words, wordsOf } from './words.ts';

/** By its name or its mark, so that a damaged one is not taken for data. */
export async function isSavedPlayground(file: File): Promise<boolean> {
  if (/\.playground( ?\(\d+\))?\.json$/i.test(file.name)) return true;
  return formatMark.test(await new Blob([file.slice(0, 1024), file.slice(-1024)]).text());
}

/** Shows its own message if the file is refused. */
export async function openSavedPlayground(host: Host, file: Blob): Promise<void> {
  try {
    // Base64 takes four bytes for three.
    if (file.size > mostFileBytes * 1.4) throw refusals.largeFile(mostFileBytes);
    const { moment, changed } = await readFile(await file.text());
    await openMoment(host, moment);
    if (changed) host.notify(words.changed);
  } catch (error) {
    host.notify(joined(words.fileRefused, wordsOf(error)));
  }
}

/** The file inside this page, if it is a demo. */
export function demoFile(): string | undefined {
  return document.getElementById('demo')?.textContent;
}

async function demoPage(saved: string): Promise<BlobPart[]> {
  const page = await oneFilePage().catch(() => '');
  const end = page.lastIndexOf('</body>');
  if (end < 0) throw refusals.noDemoPage();
  // With no "<" in it, nothing in the JSON can end the element.
  const inside = saved.replaceAll('<', '\\u003c');
  return [page.slice(0, end), '<script type="application/json" id="demo">', inside, '</script>', page.slice(end)];
}

export function connectSaving(host: Host): void {
  const save = (kind: string, ending: string, type: string, wrap: (saved: string) => Promise<BlobPart[]>) =>
    host.on<string>(kind, async (stem) => {
      try {
        download(stem + ending, new Blob(await wrap(await writeFile(capture(host))), { type }));
      } catch (error) {
        host.notify(joined(words.notSaved, wordsOf(error)));
      }
    });
  save('saveFile', '.playground.json', 'application/json', async (saved) => [saved]);
  save('saveDemo', '-demo.html', 'text/html', demoPage);
}
