// Opens whatever the user asks for, one thing at a time, and keeps the work that it replaces.

import type { OpenLesson } from '#messages';
import { withCourseFiles } from '../importing/course_files.ts';
import { textOfError } from '../module/reply.ts';
import type { Host } from '../page/host.ts';
import { pickFiles } from '../page/picker.ts';
import { Autosave } from '../sharing/autosave.ts';
import { openMoment } from '../sharing/bridge.ts';
import type { Moment, Pairs } from '../sharing/moment.ts';
import { readSavedPlayground, savedPlaygroundIn } from '../sharing/saved.ts';
import { dataIsGone, readWork } from '../sharing/store.ts';
import { joined, msg, type Text } from '../text/text.ts';
import { LessonAddress } from './lesson_address.ts';

type Opening =
  | { kind: 'example'; pairs: Pairs; play: boolean }
  | { kind: 'lesson'; name: string; index: number }
  | { kind: 'lessonFile'; file: Blob }
  | { kind: 'savedFile'; file: Blob }
  | { kind: 'earlierWork'; id: string };

export const notOpened = {
  address: msg('The address could not be opened.'),
  example: msg('The example was not opened.'),
  lesson: msg('The lesson was not opened.'),
  lessonFile: msg('The lesson was not opened.'),
  savedFile: msg('The file could not be opened.'),
  earlierWork: msg('The earlier work could not be opened.'),
};

export const edited = msg(
  'This was edited or damaged after it was made, and is opened as it now reads. If you did not change it, ask for it again.',
);

/** The app refuses a larger file, so one byte more is all that it needs. */
const mostLessonBytes = 200_000;

/** Nothing for data. A lesson is known by its mark, so that one with a mistake in it is not taken for data. */
async function openingOf(file: File): Promise<Opening | undefined> {
  const saved = await savedPlaygroundIn(file);
  if (saved) return { kind: 'savedFile', file: saved };
  const start = await file.slice(0, mostLessonBytes).text();
  const isLesson = /^\s*\{/.test(start) && /"lesson"\s*:\s*\d/.test(start) && /"cards"\s*:/.test(start);
  return isLesson ? { kind: 'lessonFile', file } : undefined;
}

export class Opener {
  readonly autosave: Autosave;
  readonly lesson: LessonAddress;
  private readonly host: Host;
  private latest = new AbortController();

  constructor(host: Host) {
    this.host = host;
    this.autosave = new Autosave(host);
    this.lesson = new LessonAddress(host, this.autosave);
    host.on('OpenExample', ({ name, play }) => this.open({ kind: 'example', pairs: [['example', name]], play }));
    host.on('ChooseLesson', ({ name }) => this.open({ kind: 'lesson', name, index: 0 }));
    host.on('PickLesson', () =>
      pickFiles({ accept: '.json,application/json' }, ([file]) => file && this.open({ kind: 'lessonFile', file })),
    );
    host.on('ReopenWork', ({ id }) => this.open({ kind: 'earlierWork', id }));
  }

  /** A refusal becomes a notice. */
  open(opening: Opening): Promise<void> {
    return this.inTurn(notOpened[opening.kind], (signal) => this.load(opening, signal));
  }

  /** What opens a dropped or picked file, unless it is data. */
  async forFile(file: File): Promise<(() => void) | undefined> {
    // What cannot be read at all gets its message from the import sheet.
    const opening = await openingOf(file).catch(() => undefined);
    return opening && (() => this.open(opening));
  }

  /** A later opening takes the place of one that is still loading, whose `signal` then ends it in silence. */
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

  private async load(opening: Opening, signal: AbortSignal): Promise<void> {
    switch (opening.kind) {
      case 'example': {
        const { pairs, play } = opening;
        const needed = this.host.ask('FilesNeededBy', { pairs });
        return this.show(
          needed ? await withCourseFiles(this.host, pairs, needed, this.latest) : { pairs },
          signal,
          play,
        );
      }
      case 'lesson':
        return this.showLesson({ name: opening.name, index: opening.index, bytes: new Uint8Array() }, signal);
      case 'lessonFile': {
        const bytes = new Uint8Array(await opening.file.slice(0, mostLessonBytes + 1).arrayBuffer());
        return this.showLesson({ index: 0, bytes }, signal);
      }
      case 'savedFile': {
        const { moment, changed } = await readSavedPlayground(opening.file);
        this.show(moment, signal);
        if (changed) this.host.notify(edited);
        return;
      }
      case 'earlierWork': {
        const kept = await readWork(opening.id);
        if (!kept) throw dataIsGone();
        return this.show(kept.moment, signal);
      }
    }
  }

  private showLesson(lesson: OpenLesson, signal: AbortSignal): void {
    signal.throwIfAborted();
    this.autosave.save();
    this.host.ask('OpenLesson', lesson);
    const focus = () => document.querySelector<HTMLElement>('[data-lesson=card]')?.focus({ preventScroll: true });
    this.host.addEventListener('frame', focus, { once: true });
  }
}
