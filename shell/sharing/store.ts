// The autosave's records in IndexedDB. Datasets lie beside them, so that a change of settings writes little.

import { createStore, delMany, get, promisifyRequest } from 'idb-keyval';
import type { WorkSummary } from '#messages';
import { RefusalError } from '../module/reply.ts';
import { msg } from '../text/text.ts';
import {
  type BySlot,
  hasOwnData,
  idsOf,
  type Moment,
  type Packed,
  type Pairs,
  rowsKey,
  sizeOfAll,
  slots,
} from './moment.ts';

/** Each slot has the id of its dataset. */
export interface Work extends BySlot<string> {
  id: string;
  /** Only this tab writes to it. */
  tab: string;
  time: number;
  pairs: Pairs;
  /** Of its datasets together. */
  bytes: number;
  /** Version 1 wrote none. */
  summary?: WorkSummary | undefined;
}

const mostOfEachKind = 20;

const store = createStore('perceptron-playground', 'work');
const all = (prefix: string) => IDBKeyRange.bound(`${prefix}:`, `${prefix};`);
/** What this page has written or read, and need not write again. */
let stored = new WeakSet<Packed>();

export async function writeWork(
  id: string,
  tab: string,
  moment: Moment,
  summary: WorkSummary | undefined,
): Promise<void> {
  const work: Work = {
    id,
    tab,
    time: Date.now(),
    pairs: moment.pairs,
    ...idsOf(moment),
    bytes: sizeOfAll(moment),
    summary,
  };
  const datasets = slots.flatMap((slot) => moment[slot] ?? []);
  const fresh = datasets.filter((packed) => !stored.has(packed));
  // At once, or a large dataset would be written again while it is on its way. Any other may now be pruned.
  stored = new WeakSet(datasets);
  try {
    await store('readwrite', (records) => {
      for (const packed of fresh) records.put(packed, `data:${packed.id}`);
      records.put(work, `work:${id}`);
      // A page that is being left does not live to see the transaction commit by itself.
      records.transaction.commit();
      return promisifyRequest(records.transaction);
    });
  } catch (error) {
    stored = new WeakSet();
    throw error;
  }
  await prune();
}

let persistenceAsked = false;

/** Asks the browser not to clear the records by itself. Only once, since Firefox passes the question to the user. */
export function askToPersist(): void {
  if (persistenceAsked) return;
  persistenceAsked = true;
  // A page that is served without HTTPS has no `storage`. Earlier work tells of a refusal.
  navigator.storage?.persist().catch(() => {});
}

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted().catch(() => false)) ?? false;
}

/** Whether a record is still there. If not, its datasets may be gone too. */
export async function stillKept(id: string): Promise<boolean> {
  const kept = (await get(`work:${id}`, store)) !== undefined;
  if (!kept) stored = new WeakSet();
  return kept;
}

async function readDataset(key: string): Promise<Packed | undefined> {
  const packed = await get<Packed>(key, store);
  // Version 1 stored Blobs.
  if (packed?.content instanceof Blob) packed.content = new Uint8Array(await packed.content.arrayBuffer());
  return packed;
}

export const dataIsGone = () =>
  new RefusalError(
    'address',
    msg('Its data is not in this browser, and is not in the address. Ask for a link made with Share.'),
  );

export async function readWork(id: string): Promise<Moment & { tab: string }> {
  const work = await get<Work>(`work:${id}`, store);
  if (!work) throw dataIsGone();
  const moment: Moment = { pairs: work.pairs };
  for (const slot of slots) {
    if (!work[slot]) continue;
    moment[slot] = await readDataset(`data:${work[slot]}`);
    if (!moment[slot]) throw dataIsGone();
    stored.add(moment[slot]);
  }
  return { ...moment, tab: work.tab };
}

async function newestFirst(records: IDBObjectStore): Promise<Work[]> {
  return (await promisifyRequest<Work[]>(records.getAll(all('work')))).sort((a, b) => b.time - a.time);
}

export async function listWork(): Promise<Work[]> {
  return store('readonly', newestFirst);
}

/** The newest record of any drawn or imported rows always stays. Only further settings are bounded. */
export function worthKeeping(newest: Work[]): Work[] {
  const seen = new Set<string>();
  const counts = { again: 0, builtIn: 0 };
  return newest.filter((work) => {
    if (!hasOwnData(work) || isBlank(work)) return ++counts.builtIn <= mostOfEachKind;
    const key = rowsKey(work.pairs, work);
    if (seen.has(key)) return ++counts.again <= mostOfEachKind;
    seen.add(key);
    return true;
  });
}

/** A plane with nothing drawn on it. */
export function isBlank({ summary, test, unlabelled }: Work): boolean {
  return summary?.rows === 0 && !test && !unlabelled;
}

const keysOf = (work: Work) => [
  `work:${work.id}`,
  ...slots.flatMap((slot) => (work[slot] ? `data:${work[slot]}` : [])),
];

/** Deletes the records that are past the bounds, and the datasets that no record names. */
function prune(): Promise<void> {
  return store('readwrite', async (records) => {
    const wanted = new Set(worthKeeping(await newestFirst(records)).flatMap(keysOf));
    for (const key of await promisifyRequest(records.getAllKeys())) if (!wanted.has(key as string)) records.delete(key);
    return promisifyRequest(records.transaction);
  });
}

/** Returns what puts them back. Until then they are in this page's memory alone. */
export async function deleteWorks(works: Work[]): Promise<() => Promise<void>> {
  const keys = [...new Set(works.flatMap(keysOf))];
  const values = await Promise.all(keys.map((key) => (key.startsWith('data:') ? readDataset(key) : get(key, store))));
  const entries = keys.map((key, i): [string, unknown] => [key, values[i]]).filter(([, value]) => value);
  await delMany(
    works.map(({ id }) => `work:${id}`),
    store,
  );
  await prune();
  return () =>
    store('readwrite', async (records) => {
      // A tab that is still open may have written its record anew.
      const present = await promisifyRequest(records.getAllKeys());
      for (const [key, value] of entries) if (!present.includes(key)) records.put(value, key);
      return promisifyRequest(records.transaction);
    });
}
