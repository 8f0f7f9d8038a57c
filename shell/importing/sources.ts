// The ways by which a file reaches the page: the picker, a drop and the clipboard.

import type { Host } from '../page/host.ts';
import { pickFiles } from '../page/picker.ts';
import { say } from '../text/language.ts';
import { msg } from '../text/text.ts';
import { takeCourseFiles } from './course_files.ts';
import { connectFiles, type OpenerOf } from './opening.ts';

type Open = (files: Iterable<File>) => void;

const pastedFile = (text: string) => new File([text], say(msg('Pasted cells')));

function listenToDrops(host: Host, open: Open): void {
  // Entering a child comes before leaving its parent.
  let entered: EventTarget | null = null;
  const on = (type: 'dragenter' | 'dragover' | 'dragleave' | 'drop', listener: (event: DragEvent) => void) =>
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      listener(event);
      if (type !== 'dragover') host.send('FilesDragged', { overPage: entered !== null });
    });
  on('dragenter', ({ target }) => {
    entered = target;
  });
  on('dragover', () => {});
  on('dragleave', ({ target }) => {
    if (target === entered) entered = null;
  });
  on('drop', ({ dataTransfer }) => {
    entered = null;
    open(dataTransfer?.files ?? []);
  });
}

function listenToClipboard(host: Host, open: Open): void {
  document.addEventListener('paste', (event) => {
    const { target, clipboardData } = event;
    if (!clipboardData) return;
    const text = clipboardData.getData('text/plain');
    // A box would take seconds to lay out a program's long log.
    const isLongLog = text.length > 50_000 && host.ask('WantsWeights');
    if (target instanceof Element && target.matches('input[type=text], textarea') && !isLongLog) return;
    event.preventDefault();
    // A spreadsheet adds a picture of the cells to their text, and a file manager adds a name to its file.
    const files = [...clipboardData.files];
    const isText = text !== '' && files.every(({ type }) => type.startsWith('image/'));
    open(isText ? [pastedFile(text)] : files);
  });
  host.on('PasteCells', async () => {
    try {
      const text = await navigator.clipboard.readText();
      if (text === '') host.notify(msg('The clipboard holds no text. Copy some cells in a spreadsheet first.'));
      else open([pastedFile(text)]);
    } catch {
      host.notify(msg('The browser did not hand over the clipboard. Press Ctrl+V (⌘V on a Mac), or open a file.'));
    }
  });
}

export function connectImporting(host: Host, openerOf: OpenerOf, checkWeights: (file: File) => void): void {
  const offer = connectFiles(host, openerOf, checkWeights);
  const open = ([...files]: Iterable<File>, test = false) => {
    if (files.length > 0) void (takeCourseFiles ?? offer)(files, test);
  };
  host.on('PickFiles', ({ test }) => pickFiles({ multiple: true }, (files) => open(files, test)));
  listenToDrops(host, open);
  listenToClipboard(host, open);
}
