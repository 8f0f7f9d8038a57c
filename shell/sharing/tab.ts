// Who this tab is, across reloads.
import { type Moment, newId, type Pairs } from './moment.ts';

interface Tab {
  id: string;
  /** The record that the tab opens when it has no address. */
  work?: string | undefined;
  /** Set while no page is using it. A duplicated tab gets a copy that is not set, and so takes a new id. */
  free?: boolean;
  /** A change on its way to its record. A reload can cut that write off, but not this one. */
  unwritten?: { of: string; pairs: Pairs } | undefined;
}

const storageKey = 'perceptron-playground:tab';

function remembered(): Partial<Tab> {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey) ?? '{}');
  } catch {
    // The autosave reports forbidden storage.
    return {};
  }
}

export const tab: Tab = { id: newId() };

export function remember(change: Partial<Tab>): void {
  Object.assign(tab, change);
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(tab));
  } catch {
    // A reload still finds the work, through the tab's history.
  }
}

const recordAndData = (work: string, { data, test }: Moment) => `${work} ${data?.id} ${test?.id}`;

/** Keeps a moment's address until `write` has stored it. */
export async function whileWriting(work: string, moment: Moment, write: Promise<void>): Promise<void> {
  const unwritten = { of: recordAndData(work, moment), pairs: moment.pairs };
  remember({ unwritten });
  await write;
  if (tab.unwritten === unwritten) remember({ unwritten: undefined });
}

/** A record's moment, with any change that did not reach it. */
export function upToDate(work: string, kept: Moment): Moment {
  return tab.unwritten?.of === recordAndData(work, kept) ? { ...kept, pairs: tab.unwritten.pairs } : kept;
}

export function claimTab(): void {
  const { id, work, free, unwritten } = remembered();
  remember({ id: free && id ? id : tab.id, work, free: false, unwritten });
  addEventListener('pagehide', () => remember({ free: true }));
  addEventListener('pageshow', () => remember({ free: false }));
}
