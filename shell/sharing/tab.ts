// Who this tab is, across reloads.
import { newId } from './moment.ts';

interface Tab {
  id: string;
  /** The record that the tab opens when it has no address. */
  work?: string | undefined;
  /** Set while no page is using it. A duplicated tab gets a copy that is not set, and so takes a new id. */
  free?: boolean;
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

export function claimTab(): void {
  const { id, work, free } = remembered();
  remember({ id: free && id ? id : tab.id, work, free: false });
  addEventListener('pagehide', () => remember({ free: true }));
  addEventListener('pageshow', () => remember({ free: false }));
}
