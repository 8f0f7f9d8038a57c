// Decides what the page opens: at the start, and whenever the address changes.

import { NeedsFile, withExercise } from './exercises/exercises.ts';
import type { Lessons } from './lessons/lessons.ts';
import { RefusalError, textOfError } from './module/reply.ts';
import { framed, measure } from './page/environment.ts';
import type { Host } from './page/host.ts';
import { completed } from './sharing/address_bar.ts';
import { Autosave } from './sharing/autosave.ts';
import { openMoment } from './sharing/bridge.ts';
import { connectEarlierWork, mentionEarlierWork } from './sharing/earlier_work.ts';
import { readFile } from './sharing/file.ts';
import { pairsOf, readLink } from './sharing/link.ts';
import { type Moment, type Pairs, valueOfKey, without } from './sharing/moment.ts';
import { demoFile } from './sharing/saved.ts';
import { readWork } from './sharing/store.ts';
import { tab, upToDate, workOfEntry } from './sharing/tab.ts';
import { joined, msg } from './text/text.ts';

export class Addresses {
  private readonly host: Host;
  private readonly autosave: Autosave;
  private readonly lessons: Lessons;
  private opening: Promise<void>;
  private turn = 0;

  constructor(host: Host, lessons: Lessons) {
    this.host = host;
    this.lessons = lessons;
    this.autosave = new Autosave(host);
    if (framed) this.autosave.holds.add('embedded');
    else this.autosave.claim();
    connectEarlierWork(host, this.autosave);
    addEventListener('hashchange', () => this.opened());
    this.opening = this.inTurn((wanted) => this.start(wanted));
  }

  /** Settles once the present address has been opened or refused. */
  opened(): Promise<void> {
    const before = this.autosave.address;
    // First, since another address ends a lesson and takes its drawing off the screen.
    this.autosave.saveRows();
    const lesson = this.lessons.follow(before);
    if (lesson) return lesson;
    if (location.hash === before) return this.opening;
    this.autosave.save();
    this.autosave.address = location.hash;
    this.opening = this.inTurn(async (wanted) => {
      if (location.hash === '') await this.openUnaddressed(wanted);
      else await this.openAddress(wanted, before).catch((error) => wanted() && this.refuse(error));
    });
    return this.opening;
  }

  /** A later address takes the place of one that is still being unpacked. */
  private async inTurn(open: (wanted: () => boolean) => Promise<void>): Promise<void> {
    const turn = ++this.turn;
    const wanted = () => turn === this.turn;
    this.autosave.holds.add('opening');
    await open(wanted);
    if (!wanted()) return;
    this.autosave.holds.delete('opening');
    this.host.wake();
  }

  private async start(wanted: () => boolean): Promise<void> {
    // After a reload or a crash, the record is at least as new as the address.
    if (await this.restore(workOfEntry(), wanted)) return;
    if (location.hash === '') return this.openUnaddressed(wanted);
    try {
      await this.openAddress(wanted, '');
    } catch (error) {
      if (!wanted()) return;
      if (!(await this.restore(tab.work, wanted))) this.autosave.begin();
      // A reload should try the address again.
      history.replaceState(null, '');
      this.autosave.acceptAsSaved();
      this.refuse(error);
    }
  }

  private refuse(error: unknown): void {
    if (error instanceof NeedsFile) error.ask();
    else this.host.notify(joined(msg('The address could not be opened.'), textOfError(error)));
  }

  private async restore(work: string | undefined, wanted: () => boolean): Promise<boolean> {
    if (!work || this.autosave.holds.has('embedded')) return false;
    try {
      const kept = await readWork(work);
      if (!kept) return false;
      await openMoment(this.host, upToDate(work, kept.moment), wanted);
      // A duplicated tab goes on in a record of its own.
      if (wanted()) this.autosave.begin(kept.tab === tab.id ? { work, own: true } : { own: true });
      return true;
    } catch {
      // The address, which comes next, says what is missing.
      return false;
    }
  }

  private async openUnaddressed(wanted: () => boolean): Promise<void> {
    const { host, autosave } = this;
    this.embed([]);
    const demo = demoFile();
    if (demo) {
      await readFile(demo)
        .then(({ moment }) => openMoment(host, moment, wanted))
        .catch((error) => host.notify(joined(msg('The file could not be opened.'), textOfError(error))));
      if (wanted()) autosave.begin();
    } else if (!(await this.restore(tab.work, wanted)) && wanted()) {
      if (this.turn > 1) await openMoment(host, { pairs: [] });
      if (!measure().reducedMotion) host.send('StartPlaying');
      autosave.begin({ stepCounts: false });
      if (!framed) void mentionEarlierWork(host);
    }
  }

  private async openAddress(wanted: () => boolean, before: string): Promise<void> {
    const { host, autosave } = this;
    const fragment = location.hash.slice(1);
    const typed = pairsOf(fragment);
    // First, so that a figure whose link is refused still looks like a figure.
    const embeddingKeys = this.embed(typed);

    const link = await readLink(fragment);
    const rest = without(link.moment.pairs, ...embeddingKeys);
    const local = valueOfKey(rest, 'local');
    const moment = local === undefined ? { ...link.moment, pairs: rest } : await this.withLocalData(local, rest);
    await openMoment(host, withExercise(host, moment), wanted);
    if (!wanted()) return;

    const editedHere = link.changed && valueOfKey(typed, 'check') === valueOfKey(pairsOf(before), 'check');
    if (editedHere) autosave.goOn();
    else autosave.begin();
    this.embed(typed, !measure().reducedMotion);
    if (link.changed)
      host.notify(
        editedHere
          ? msg('The address is opened as you changed it.')
          : msg(
              'This was edited or damaged after it was made, and is opened as it now reads. If you did not change it, ask for it again.',
            ),
        editedHere,
      );
  }

  private async withLocalData(work: string, pairs: Pairs): Promise<Moment> {
    const { autosave } = this;
    const kept = work === autosave.work ? autosave.latest : (await readWork(work).catch(() => undefined))?.moment;
    if (!kept)
      throw new RefusalError(
        'address',
        msg('Its data is not in this browser, and is not in the address. Ask for a link made with Share.'),
      );
    return completed(pairs, kept, autosave.allowedKeys);
  }

  /** Returns the keys that say how to embed. */
  private embed(pairs: Pairs, mayAutoplay = false): string[] {
    const taken = this.host.ask('EmbedAs', { pairs, mayAutoplay });
    if (taken?.on || framed) this.autosave.holds.add('embedded');
    else this.autosave.holds.delete('embedded');
    return taken?.keys ?? [];
  }
}
