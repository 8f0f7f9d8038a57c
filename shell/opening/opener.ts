// Opens whatever the user asks for, one thing at a time, and keeps the work that it replaces.

import { withCourseFiles } from '../importing/course_files.ts';
import { textOfError } from '../module/reply.ts';
import type { Host } from '../page/host.ts';
import { pickFiles } from '../page/picker.ts';
import { Autosave } from '../sharing/autosave.ts';
import { openMoment } from '../sharing/bridge.ts';
import type { Moment, Pairs } from '../sharing/moment.ts';
import { readSavedPlayground, savedPlaygroundIn } from '../sharing/saved.ts';
import { readWork } from '../sharing/store.ts';
import { joined, msg, type Text } from '../text/text.ts';
import { LessonAddress } from './lesson_address.ts';

export const fileNotOpened = msg('The file could not be opened.');

export const edited = msg(
  'This was edited or damaged after it was made, and is opened as it now reads. If you did not change it, ask for it again.',
);

/** The app refuses a larger file, so one byte more is all that it needs. */
const mostLessonBytes = 200_000;

export class Opener {
  readonly autosave: Autosave;
  readonly lesson: LessonAddress;
  private readonly host: Host;
  private latest = new AbortController();

  constructor(host: Host) {
    this.host = host;
    this.autosave = new Autosave(host);
    this.lesson = new LessonAddress(host, this.autosave);
    host.on('OpenExample', ({ name, play }) => this.openExample([['example', name]], play));
    host.on('ChooseLesson', ({ name }) => this.openLesson(name));
    host.on('PickLesson', () =>
      pickFiles({ accept: '.json,application/json' }, ([file]) => file && this.openLesson(file)),
    );
    host.on('ReopenWork', ({ id }) =>
      this.inTurn(msg('The earlier work could not be opened.'), async (signal) =>
        this.show(await readWork(id), signal),
      ),
    );
  }

  openExample(pairs: Pairs, play: boolean): Promise<void> {
    return this.inTurn(msg('The example was not opened.'), async (signal) => {
      const needed = this.host.ask('FilesNeededBy', { pairs });
      this.show(needed ? await withCourseFiles(this.host, pairs, needed, this.latest) : { pairs }, signal, play);
    });
  }

  /** A built-in one by its name, or the user's file. */
  openLesson(lesson: string | Blob, index = 0): Promise<void> {
    return this.inTurn(msg('The lesson was not opened.'), async (signal) => {
      const wanted =
        typeof lesson === 'string'
          ? { name: lesson, bytes: new Uint8Array() }
          : { bytes: new Uint8Array(await lesson.slice(0, mostLessonBytes + 1).arrayBuffer()) };
      signal.throwIfAborted();
      this.autosave.save();
      this.host.ask('OpenLesson', { ...wanted, index });
      const focus = () => document.querySelector<HTMLElement>('[data-lesson=card]')?.focus({ preventScroll: true });
      this.host.addEventListener('frame', focus, { once: true });
    });
  }

  private openSaved(file: Blob): Promise<void> {
    return this.inTurn(fileNotOpened, async (signal) => {
      const { moment, changed } = await readSavedPlayground(file);
      this.show(moment, signal);
      if (changed) this.host.notify(edited);
    });
  }

  /** What opens a dropped or picked file, unless it is data. */
  async forFile(file: File): Promise<(() => void) | undefined> {
    const saved = await savedPlaygroundIn(file);
    if (saved) return () => this.openSaved(saved);
    // A lesson is known by its mark, so that one with a mistake in it is not taken for data.
    const start = await file.slice(0, mostLessonBytes).text();
    const isLesson = /^\s*\{/.test(start) && /"lesson"\s*:\s*\d/.test(start) && /"cards"\s*:/.test(start);
    return isLesson ? () => this.openLesson(file) : undefined;
  }

  /** A refusal becomes a notice. A later opening takes the place of one that is still loading, whose `signal` then ends it in silence. */
  async inTurn(failure: Text, open: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.latest.abort();
    this.latest = new AbortController();
    const { signal } = this.latest;
    this.autosave.holds.delete('opening');
    await open(signal).catch((error) => signal.aborted || this.host.notify(joined(failure, textOfError(error))));
    if (signal.aborted) return;
    this.autosave.holds.delete('opening');
    this.host.wake();
  }

  /** Replaces what is on screen, or throws the app's refusal. */
  show(moment: Moment, signal: AbortSignal, play = false): void {
    signal.throwIfAborted();
    this.lesson.leave();
    this.autosave.save();
    openMoment(this.host, moment, play);
    // Records are few, so a look through the examples that play goes on in the present one.
    if (!play) this.autosave.replacing = true;
  }
}
