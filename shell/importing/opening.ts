import type { Host } from '../page/host.ts';
import { isSavedPlayground, openSavedPlayground } from '../sharing/saved.ts';
import { FileImport } from './file-import.ts';
import type { Purpose } from './sources.ts';
import { words } from './words.ts';

let present: FileImport | undefined;

/** Of two files, the test set is the one that is named so, or else the smaller. */
function trainingFirst(files: File[]): File[] {
  const namedTest = ({ name }: File) => Number(/test|测试|\.t$/i.test(name));
  return files.toSorted((a, b) => namedTest(a) - namedTest(b) || b.size - a.size);
}

/** One file, or a training set with its test set. It takes the place of any sheet that is open. */
export async function openFiles(host: Host, files: File[], purpose: Purpose): Promise<void> {
  if (files.length > 2) return host.notify(words.tooManyFiles);
  const [file, test] = trainingFirst(files) as [File, File?];
  // What cannot be read at all gets its message from the sheet.
  if (await isSavedPlayground(file).catch(() => false)) return openSavedPlayground(host, file);
  present?.stop();
  present = new FileImport(host, file, purpose);
  const taken = await present.run();
  if (taken && test) await openFiles(host, [test], 'test');
}
