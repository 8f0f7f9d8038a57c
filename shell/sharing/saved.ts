// Saved playground files, and demos: the one-file page with such a file inside.

import { oneFilePage } from '../assets/files.ts';
import { textOfError } from '../module/reply.ts';
import type { Host } from '../page/host.ts';
import { joined, msg } from '../text/text.ts';
import { capture } from './bridge.ts';
import { download } from './downloads.ts';
import { formatMark, mostFileBytes, readFile, tooLargeForFile, writeFile } from './file.ts';

const demoTag = '<script type="application/json" id="demo">';
/** Base64 takes four bytes for three. */
const mostTextBytes = mostFileBytes * 1.4;

/** The file itself, or what a demo holds. It is known by its name or its mark, so that a damaged one is not taken for data. */
export async function savedPlaygroundIn(file: File): Promise<Blob | undefined> {
  const start = await file.slice(0, 1024).text();
  if (/^\s*<(!doctype|html|!--)/i.test(start) && file.size <= mostTextBytes) {
    // The page's own script has the tag too, but with no JSON after it.
    const page = await file.text();
    const at = page.lastIndexOf(`${demoTag}{`);
    return at < 0 ? undefined : new Blob(page.slice(at + demoTag.length).split('<', 1));
  }
  const named = /\.playground( ?\(\d+\))?\.json$/i.test(file.name);
  return named || formatMark.test(start + (await file.slice(-1024).text())) ? file : undefined;
}

export async function readSavedPlayground(file: Blob) {
  if (file.size > mostTextBytes) throw tooLargeForFile();
  return readFile(await file.text());
}

/** The file inside this page, if it is a demo. */
export function demoFile(): string | undefined {
  return document.getElementById('demo')?.textContent;
}

async function demoPage(saved: string): Promise<BlobPart[]> {
  const page = await oneFilePage();
  const end = page.lastIndexOf('</body>');
  // With no "<" in it, nothing in the JSON can end the element.
  const inside = saved.replaceAll('<', '\\u003c');
  return [page.slice(0, end), demoTag, inside, '</script>', page.slice(end)];
}

export function connectSaving(host: Host): void {
  host.on('SavePlayground', async ({ stem, asDemo }) => {
    try {
      const saved = await writeFile(capture(host));
      if (asDemo) download(`${stem}-demo.html`, new Blob(await demoPage(saved), { type: 'text/html' }));
      else download(`${stem}.playground.json`, new Blob([saved], { type: 'application/json' }));
    } catch (error) {
      host.notify(joined(msg('No file was made.'), textOfError(error)));
    }
  });
}
