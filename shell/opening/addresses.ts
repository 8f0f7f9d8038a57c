// Decides what the address bar asks for: at the start, and whenever the address changes.

import { framed, measure } from '../page/environment.ts';
import type { Host } from '../page/host.ts';
import { completed } from '../sharing/address_bar.ts';
import type { Autosave } from '../sharing/autosave.ts';
import { mentionEarlierWork } from '../sharing/earlier_work.ts';
import { readFile } from '../sharing/file.ts';
import { pairsOf, readLink } from '../sharing/link.ts';
import { hasOwnData, type Moment, type Pairs, valueOfKey } from '../sharing/moment.ts';
import { demoFile } from '../sharing/saved.ts';
import { dataIsGone, readWork } from '../sharing/store.ts';
import { tab, upToDate, workOfEntry } from '../sharing/tab.ts';
import { msg } from '../text/text.ts';
import { lessonInAddress, setAddress } from './lesson_address.ts';
import { edited, fileNotOpened, type Opener } from './opener.ts';

export class Addresses {
  private readonly host: Host;
  private readonly opener: Opener;
  private readonly autosave: Autosave;
  private opening: Promise<void>;

  constructor(host: Host, opener: Opener) {
    this.host = host;
    this.opener = opener;
    this.autosave = opener.autosave;
    if (framed) this.autosave.holds.add('embedded');
    else this.autosave.claim();
    addEventListener('hashchange', () => this.opened());
    // The user's work opens first, for the lesson to set aside.
    const lesson = lessonInAddress();
    if (lesson) setAddress(history.state?.beforeLesson ?? '');
    const opening: Promise<void> = this.follow((signal) => this.start(signal)).then(async () => {
      if (lesson && this.opening === opening) await opener.openLesson(lesson.name, lesson.index);
    });
    this.opening = opening;
  }

  /** Settles once the present address has been opened or refused. */
  opened(): Promise<void> {
    const { opener, autosave } = this;
    const before = autosave.address;
    // First, since another address ends a lesson and takes its drawing off the screen.
    autosave.saveRows();
    if (location.hash === opener.lesson.written) return this.opening;
    const lesson = lessonInAddress();
    if (lesson) {
      setAddress(opener.lesson.written ?? before);
      return opener.openLesson(lesson.name, lesson.index);
    }
    opener.lesson.leave();
    if (location.hash === before) return this.opening;
    autosave.save();
    this.opening = this.follow(async (signal) => {
      if (location.hash === '') await this.openUnaddressed(signal);
      else await this.openAddress(signal, before);
    });
    return this.opening;
  }

  /** Nothing is saved meanwhile, since the screen and the address do not yet agree. */
  private follow(open: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.autosave.address = location.hash;
    return this.opener.inTurn(
      location.hash === '' ? fileNotOpened : msg('The address could not be opened.'),
      (signal) => {
        this.autosave.holds.add('opening');
        return open(signal);
      },
    );
  }

  private async start(signal: AbortSignal): Promise<void> {
    // After a reload or a crash, the record is at least as new as the address.
    if (await this.restore(workOfEntry(), signal)) return;
    if (location.hash === '') return this.openUnaddressed(signal);
    await this.openAddress(signal, '', async () => {
      if (!(await this.restore(tab.work, signal))) this.autosave.begin();
      // A reload should try the address again.
      history.replaceState(null, '');
      this.autosave.acceptAsSaved();
    });
  }

  private async restore(work: string | undefined, signal: AbortSignal): Promise<boolean> {
    signal.throwIfAborted();
    if (!work || this.autosave.holds.has('embedded')) return false;
    try {
      const kept = await readWork(work);
      this.opener.show(upToDate(work, kept), signal);
      // A duplicated tab goes on in a record of its own.
      this.autosave.begin(kept.tab === tab.id ? { work, own: true } : { own: true });
      return true;
    } catch {
      signal.throwIfAborted();
      // The address, which comes next, says what is missing.
      return false;
    }
  }

  private async openUnaddressed(signal: AbortSignal): Promise<void> {
    const { host, opener, autosave } = this;
    this.embed([]);
    const demo = demoFile();
    if (demo) {
      try {
        opener.show((await readFile(demo)).moment, signal);
      } finally {
        if (!signal.aborted) autosave.begin();
      }
    } else if (!(await this.restore(tab.work, signal))) {
      opener.show({ pairs: [] }, signal, !measure().reducedMotion);
      host.send('TellStory');
      autosave.begin({ stepCounts: false });
      if (!framed) void mentionEarlierWork(host);
    }
  }

  /** `otherwise` runs before a refusal is told, or an exercise asks for its files. */
  private async openAddress(signal: AbortSignal, before: string, otherwise = async () => {}): Promise<void> {
    const { host, opener, autosave } = this;
    const typed = pairsOf(location.hash.slice(1));
    try {
      const { moment, changed } = await this.read(typed);
      if (!hasOwnData(moment) && host.ask('FilesNeededBy', { pairs: moment.pairs })) {
        await otherwise();
        signal.throwIfAborted();
        return void opener.openExample(moment.pairs, false);
      }
      opener.show(moment, signal);
      const editedHere = changed && valueOfKey(typed, 'check') === valueOfKey(pairsOf(before), 'check');
      if (editedHere) autosave.goOn();
      else autosave.begin();
      this.embed(typed, !measure().reducedMotion);
      if (changed) host.notify(editedHere ? msg('The address is opened as you changed it.') : edited, editedHere);
    } catch (error) {
      await otherwise();
      throw error;
    }
  }

  private async read(typed: Pairs): Promise<{ moment: Moment; changed: boolean }> {
    const { autosave } = this;
    // First, so that a figure whose link is refused still looks like a figure.
    this.embed(typed);
    const { moment, changed } = await readLink(location.hash.slice(1));
    const work = valueOfKey(moment.pairs, 'local');
    if (work === undefined) return { moment, changed };
    const kept = work === autosave.work ? autosave.latest : await readWork(work).catch(() => undefined);
    if (!kept) throw dataIsGone();
    return { moment: completed(moment.pairs, kept, autosave.allowedKeys), changed };
  }

  private embed(pairs: Pairs, mayAutoplay = false): void {
    if (this.host.ask('EmbedAs', { pairs, mayAutoplay }) || framed) this.autosave.holds.add('embedded');
    else this.autosave.holds.delete('embedded');
  }
}
