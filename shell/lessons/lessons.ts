// Hands lessons to web/features/lessons, which plays them, and keeps the open card in the address.

import type { LessonListing } from '#messages';
import type { Host } from '../page/host.ts';
import { pickFiles } from '../page/picker.ts';
import { msg, type Text } from '../text/text.ts';

/** The build lists the files of lessons/. */
declare const LESSONS: (LessonListing & { file: string })[];

const listed = LESSONS;
/** The app refuses a larger file, so one byte more is all that it needs. */
const mostBytes = 200_000;

function lessonInAddress(): { name: string; index: number } | undefined {
  const keys = new URLSearchParams(location.hash.slice(1));
  const name = keys.get('lesson');
  const card = Number(keys.get('card'));
  return name === null ? undefined : { name, index: Number.isInteger(card) && card > 0 && card < 1000 ? card - 1 : 0 };
}

function setAddress(hash: string, state = history.state): void {
  if (hash !== location.hash) history.replaceState(state, '', location.href.replace(/#.*|$/, hash));
}

/** By its mark, so that one with a mistake in it is not taken for data. */
export async function isLessonFile(file: File): Promise<boolean> {
  const start = await file.slice(0, mostBytes).text();
  return /^\s*\{/.test(start) && /"lesson"\s*:\s*\d/.test(start) && /"cards"\s*:/.test(start);
}

/** Shows its own message if the file is refused. */
export function openLessonFile(host: Host, file: File): void {
  host.dispatchEvent(new CustomEvent('lessonfile', { detail: file }));
}

export class Lessons {
  private readonly host: Host;
  /** The address and history state of the user's own work, while a lesson has set that aside. */
  private own: { hash: string; state: object | null } | undefined;
  /** The address that a lesson has put in their place. */
  private written: string | undefined;
  private waiting = lessonInAddress();
  private opening = Promise.resolve();
  private turn = 0;

  /** Before the address is read for the user's work, since a lesson's is not that. */
  constructor(host: Host) {
    this.host = host;
    if (this.waiting) setAddress(history.state?.beforeLesson ?? '');
    host.send('ListLessons', { lessons: listed });
    host.on('FetchLesson', ({ name }) => this.openBuiltIn(name, 0));
    host.on('PickLesson', () =>
      pickFiles({ accept: '.json,application/json' }, ([file]) => file && this.openFile(file)),
    );
    host.on('LessonTurned', ({ name, index }) => this.writeAddress(name, index));
    host.on('LessonEnded', () => this.end());
    host.addEventListener('lessonfile', (event) => this.openFile((event as CustomEvent<File>).detail));
    host.addEventListener('beforeopen', () => this.own && host.send('LeaveLesson'));
  }

  /** Once the user's work is back on screen: opens the lesson that the page was opened for. */
  start(): Promise<void> {
    const { waiting } = this;
    this.waiting = undefined;
    return waiting ? this.openBuiltIn(waiting.name, waiting.index) : this.opening;
  }

  /**
   * Takes the present address if it is a lesson's. Any other new address ends the lesson.
   * `ownHash` is the address of the user's work.
   */
  follow(ownHash: string): Promise<void> | undefined {
    if (location.hash === this.written) return this.opening;
    const wanted = lessonInAddress();
    if (wanted) {
      setAddress(this.written ?? ownHash);
      return this.openBuiltIn(wanted.name, wanted.index);
    }
    if (this.own || location.hash !== ownHash) {
      this.turn++;
      this.written = undefined;
      this.host.send('LeaveLesson');
    }
    return undefined;
  }

  private openFile(file: File): void {
    void this.open('', 0, file.slice(0, mostBytes + 1).arrayBuffer());
  }

  private async openBuiltIn(name: string, index: number): Promise<void> {
    const file = listed.find((lesson) => lesson.name === name)?.file;
    if (!file) {
      const names = listed.map((lesson): Text => lesson.name).reduce((list, next) => msg('{0}, {1}', list, next));
      return this.refuse(msg('There is no lesson "{0}". Choose one of: {1}.', [...name].slice(0, 40).join(''), names));
    }
    // The build puts every file that this could name into the page's script.
    const loading = import(`../../lessons/${file}.json`);
    return this.open(
      name,
      index,
      loading.then((json) => new Blob([JSON.stringify(json.default)]).arrayBuffer()),
    );
  }

  /** A later lesson or address takes the place of one that is still loading. */
  private open(name: string, index: number, loading: Promise<ArrayBuffer>): Promise<void> {
    const turn = ++this.turn;
    this.opening = loading.then(
      (contents) => {
        if (turn === this.turn) this.play(name, index, new Uint8Array(contents));
      },
      () => this.refuse(msg('The file could not be opened.')),
    );
    return this.opening;
  }

  private refuse(why: Text): void {
    this.host.notify(msg('The lesson was not opened. {0}', why));
  }

  private play(name: string, index: number, bytes: Uint8Array<ArrayBuffer>): void {
    // First, since the user's work is saved from the screen.
    if (!this.own) this.holdSaving(true);
    this.host.send('OpenLesson', { name, index, bytes });
    if (!this.own) this.holdSaving(false);
    const focus = () => document.querySelector<HTMLElement>('[data-lesson=card]')?.focus({ preventScroll: true });
    this.host.addEventListener('frame', focus, { once: true });
  }

  private writeAddress(name: string, index: number): void {
    this.own ??= { hash: location.hash, state: history.state };
    const card = index > 0 ? `&card=${index + 1}` : '';
    // Work that was only opened has no record yet, so a reload needs its address.
    setAddress(name ? `#lesson=${name}${card}` : this.own.hash, { ...this.own.state, beforeLesson: this.own.hash });
    this.written = location.hash;
  }

  private end(): void {
    this.turn++;
    if (this.own && this.written !== undefined) setAddress(this.own.hash, this.own.state);
    this.own = this.written = undefined;
    this.holdSaving(false);
  }

  private holdSaving(held: boolean): void {
    this.host.dispatchEvent(new CustomEvent('holdsaving', { detail: held }));
  }
}
