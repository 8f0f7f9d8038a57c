// Keeps this tab's work, in the address and in the browser's storage.

import type { AllowedKeys } from '#messages';
import { textOfError } from '../module/reply.ts';
import type { Host } from '../page/host.ts';
import { joined, msg, type Text } from '../text/text.ts';
import { barAddress } from './address_bar.ts';
import { capture, type OnScreen, summarise } from './bridge.ts';
import { hasImportedData, hasOwnData, idsOf, type Moment, newId, rowsKey, without } from './moment.ts';
import { askToPersist, stillKept, writeWork } from './store.ts';
import { claimTab, noteChange, remember, tab } from './tab.ts';

/** Safari allows a hundred changes of the address in thirty seconds. */
const restMilliseconds = 400;
const retryMilliseconds = 5000;
/** Spelling more than this in every frame would slow the page. */
const longSignature = 4000;

function signature(moment: Moment, ...ignored: string[]): string {
  return JSON.stringify([without(moment.pairs, ...ignored), idsOf(moment)]);
}

const rowsOf = (moment: Moment) => rowsKey(moment.pairs, idsOf(moment));

function whyNotKept(error: unknown): Text {
  if (error instanceof DOMException && ['QuotaExceededError', 'SecurityError'].includes(error.name))
    return msg(
      'Your work cannot be kept in this browser, because its storage is full or forbidden. Use Export → Save as a file, or delete some under Menu → Earlier work.',
    );
  return joined(msg('Your work could not be saved in this browser.'), textOfError(error));
}

export class Autosave {
  /** The record that changes go to. Each entry of the tab's history names its own. */
  work = newId();
  /** What that record holds, or will hold. */
  latest: OnScreen | undefined;
  /** The address as the page last read or wrote it. */
  address = location.hash;
  /** Nothing is saved while there is any reason not to. */
  readonly holds = new Set<'opening' | 'embedded' | 'lesson' | 'broken'>(['opening']);
  /** Other work has taken the screen. It gets a new record, and the present one stays as it is. */
  replacing = false;

  readonly allowedKeys: AllowedKeys;

  private readonly host: Host;
  /** The record of each drawn or imported dataset, by its source. No other data is ever written there. */
  private readonly records = new Map<string, string>();
  private saved = '';
  /** The rows as they were last written, or opened. */
  private savedRows = '';
  /** How the work was when it was opened, but for its step. */
  private opened = '';
  private stepCounts = true;
  private resting = false;
  private missed = false;
  private failedAt: number | undefined;
  private warnedOf = '';
  private writes = 0;

  constructor(host: Host) {
    this.host = host;
    this.allowedKeys = host.native.ask('AddressBarKeys');
    host.addEventListener('frame', () => this.watch());
    host.addEventListener('broken', () => this.holds.add('broken'));
  }

  /** Not in a frame, whose tab belongs to the page around it. */
  claim(): void {
    claimTab();
    addEventListener('beforeunload', () => this.save());
    document.addEventListener('visibilitychange', () => this.save());
    // Any of these may put other data on screen before the rest is over.
    for (const type of ['click', 'input', 'keydown']) addEventListener(type, () => this.saveRows(), { capture: true });
    // Another tab may have deleted this one's record meanwhile.
    addEventListener('focus', async () => {
      if (!(await stillKept(this.work).catch(() => true)) && this.writes > 0) this.goOn();
    });
  }

  /** What is on screen has just been opened. Unless it is the user's `own`, it is saved only once it changes. */
  begin({ work = newId(), own = false, stepCounts = true } = {}): void {
    this.work = work;
    this.stepCounts = stepCounts;
    this.replacing = false;
    this.writes = 0;
    this.latest = this.holds.has('embedded') ? undefined : this.take();
    if (this.latest?.source) this.records.set(this.latest.source, work);
    this.savedRows = this.latest ? rowsOf(this.latest) : '';
    this.acceptAsSaved();
    if (own) this.goOn();
    if (!this.holds.has('embedded')) history.replaceState({ work }, '');
  }

  /** Leaves the address and the record alone until something changes. */
  acceptAsSaved(): void {
    this.saved = this.latest ? signature(this.latest) : '';
    this.opened = this.latest ? signature(this.latest, 'step') : '';
  }

  /** What is on screen belongs in the present record, changed or not. */
  goOn(): void {
    this.saved = this.opened = '';
    this.replacing = false;
    this.host.wake();
  }

  /** What a lesson leaves on screen gets a new record. */
  endLesson(): void {
    this.holds.delete('lesson');
    const moment = this.take();
    if (moment && this.latest && signature(moment, 'step') !== signature(this.latest, 'step')) this.replacing = true;
  }

  /** Returns whether there was much to do. */
  save(): boolean {
    if (this.holds.has('lesson')) return this.saveRows();
    const moment = this.holds.size === 0 && this.take();
    if (!moment) return false;
    // Pausing adds the step to the address, though nothing else has changed.
    const now = signature(moment) + (moment.playing ? 'playing' : '');
    const touched = signature(moment, 'step') !== this.opened;
    if (now === this.saved || !(touched || this.stepCounts)) return now.length > longSignature;
    if (touched) this.opened = '';
    if (moment.source) this.work = this.recordOf(moment.source);
    else if (this.replacing || this.latest?.source) this.work = newId();
    this.replacing = false;
    this.saved = now;
    this.latest = moment;
    if (touched) remember({ work: this.work });
    noteChange(this.work, moment);
    this.write(this.work, moment);
    void this.follow(moment);
    return true;
  }

  /** Writes changed rows to their record, and leaves the address alone. Of a lesson's, only those that the user edited. */
  saveRows(): boolean {
    const moment = [...this.holds].every((hold) => hold === 'lesson') ? this.take() : undefined;
    if (!moment?.source || rowsOf(moment) === this.savedRows) return false;
    if (this.holds.has('lesson') && !moment.edited) return false;
    this.write(this.recordOf(moment.source), moment);
    return true;
  }

  private recordOf(source: string): string {
    const work = this.records.get(source) ?? newId();
    this.records.set(source, work);
    return work;
  }

  private take(): OnScreen | undefined {
    try {
      return capture(this.host);
    } catch (error) {
      this.warn('capture', error);
      return undefined;
    }
  }

  private watch(): void {
    this.missed = this.resting;
    if (this.resting || !this.save()) return;
    this.resting = true;
    setTimeout(() => {
      this.resting = false;
      if (this.missed) this.watch();
    }, restMilliseconds);
  }

  private write(work: string, moment: OnScreen): void {
    if (work === this.warnedOf && performance.now() - (this.failedAt ?? -Infinity) < retryMilliseconds) return;
    this.writes++;
    this.savedRows = rowsOf(moment);
    if (moment.edited || hasImportedData(moment)) askToPersist();
    writeWork(work, tab.id, moment, summarise(this.host)).then(
      () => this.settle(undefined),
      (error) => {
        this.settle(performance.now());
        // Mere settings are safe in the address, so they are worth one warning only.
        if (hasOwnData(moment) || this.warnedOf === '') this.warn(work, error);
        this.warnedOf = work;
      },
    );
  }

  /** While writing fails, a reload must take the address and not the older record. */
  private settle(failedAt: number | undefined): void {
    const turned = (failedAt === undefined) !== (this.failedAt === undefined);
    this.failedAt = failedAt;
    if (turned && location.hash === this.address) history.replaceState(this.historyState(), '');
  }

  private historyState(): { work: string } | null {
    return this.failedAt === undefined ? { work: this.work } : null;
  }

  private warn(fault: string, error: unknown): void {
    if (fault === this.warnedOf) return;
    this.warnedOf = fault;
    this.host.notify(whyNotKept(error));
  }

  private async follow(moment: OnScreen): Promise<void> {
    const pairs = moment.playing ? without(moment.pairs, 'step') : moment.pairs;
    const address = `#${await barAddress({ ...moment, pairs }, this.work, this.allowedKeys)}`;
    // The user may have gone to another address meanwhile.
    if (this.latest !== moment || this.holds.size > 0 || location.hash !== this.address) return;
    if (address !== location.hash || history.state?.work !== this.work)
      history.replaceState(this.historyState(), '', address);
    this.address = location.hash;
  }
}
