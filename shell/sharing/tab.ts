// Who this tab is, across reloads.
import { readNote, writeNote } from '../page/notes.ts';
import { type Moment, newId, type Pairs, slots } from './moment.ts';

interface Tab {
  id: string;
  /** The record that the tab opens when it has no address. */
  work?: string | undefined;
  /** Set while no page is using it. A duplicated tab gets a copy that is not set, and so takes a new id. */
  free?: boolean;
  /** The last change, and the address before it. A reload can cut off the write to its record, but not this one. */
  change?: { work: string; datasets: string; pairs: Pairs; from: string } | undefined;
}

const longestChange = 100_000;

export const tab: Tab = { id: newId() };

export function remember(change: Partial<Tab>): void {
  Object.assign(tab, change);
  writeNote('sessionStorage', 'tab', tab);
}

const datasetsOf = (moment: Moment) => slots.map((slot) => moment[slot]?.id).join(' ');

export function noteChange(work: string, moment: Moment): void {
  const change = { work, datasets: datasetsOf(moment), pairs: moment.pairs, from: location.hash };
  remember({ change: JSON.stringify(change).length <= longestChange ? change : undefined });
}

/** The record of this entry of the history. Chromium drops the entry's state if it is replaced during a reload. */
export function workOfEntry(): string | undefined {
  const reloaded = performance
    .getEntriesByType('navigation')
    .some((entry) => 'type' in entry && entry.type === 'reload');
  return history.state?.work ?? (reloaded && tab.change?.from === location.hash ? tab.change.work : undefined);
}

/** A record's moment, with any change that did not reach it. */
export function upToDate(work: string, kept: Moment): Moment {
  const { change } = tab;
  return change?.work === work && change.datasets === datasetsOf(kept) ? { ...kept, pairs: change.pairs } : kept;
}

export function claimTab(): void {
  const { id, work, free, change } = readNote<Tab>('sessionStorage', 'tab');
  remember({ id: free && id ? id : tab.id, work, free: false, change });
  addEventListener('pagehide', () => remember({ free: true }));
  addEventListener('pageshow', () => remember({ free: false }));
}
