// The autosave's records in IndexedDB. Datasets lie beside them, so that a change of settings writes little.
import { createStore, get, promisifyRequest } from 'idb-keyval';
import { hasOwnData, type Moment, type Packed, type Pairs, sizeOf, slots } from './moment.ts';
import { refusals } from './words.ts';

export interface Work {
  id: string;
  /** Only this tab writes to it. */
  tab: string;
  time: number;
  pairs: Pairs;
  /** The ids of its datasets, and their size together. */
  data: string | undefined;
  test: string | undefined;
  bytes: number;
}

const mostOfEachKind = 20;
const mostBytes = 2 ** 30;

const store = createStore('perceptron-playground', 'work');
const all = (prefix: string) => IDBKeyRange.bound(`${prefix}:`, `${prefix};`);
/** What this page has written or read, and need not write again. */
let stored = new WeakSet<Packed>();

export async function writeWork(id: string, tab: string, moment: Moment): Promise<void> {
  const { pairs, data, test } = moment;
  const work: Work = {
    id,
    tab,
    time: Date.now(),
    pairs,
    data: data?.id,
    test: test?.id,
    bytes: sizeOf(data) + sizeOf(test),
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

/** Whether a record is still there. If not, its datasets may be gone too. */
export async function stillKept(id: string): Promise<boolean> {
  const kept = (await get(`work:${id}`, store)) !== undefined;
  if (!kept) stored = new WeakSet();
  return kept;
}

export async function readWork(id: string): Promise<{ tab: string; moment: Moment } | undefined> {
  const work = await get<Work>(`work:${id}`, store);
  if (!work) return undefined;
  const moment: Moment = { pairs: work.pairs };
  for (const slot of slots) {
    if (!work[slot]) continue;
    moment[slot] = await get<Packed>(`data:${work[slot]}`, store);
    if (!moment[slot]) throw refusals.dataElsewhere();
    stored.add(moment[slot]);
  }
  return { tab: work.tab, moment };
}

async function newestFirst(records: IDBObjectStore): Promise<Work[]> {
  return (await promisifyRequest<Work[]>(records.getAll(all('work')))).sort((a, b) => b.time - a.time);
}

export async function listWork(): Promise<Work[]> {
  return store('readonly', newestFirst);
}

/** Mere settings never push drawn or imported data out, nor do several records of one dataset. */
export function worthKeeping(newest: Work[]): Work[] {
  const counts = new Map<string, number>();
  const datasets = new Set<string>();
  let bytes = 0;
  return newest.filter((work) => {
    const key = `${work.data} ${work.test}`;
    const attached = work.bytes > 0;
    const first = attached && !datasets.has(key);
    const kind = first ? 'dataset' : attached ? 'again' : hasOwnData(work) ? 'points' : 'settings';
    const count = (counts.get(kind) ?? 0) + 1;
    if (count > mostOfEachKind || (first && bytes > 0 && bytes + work.bytes > mostBytes)) return false;
    counts.set(kind, count);
    if (first) bytes += work.bytes;
    datasets.add(key);
    return true;
  });
}

/** Deletes the records that are past the bounds or `unwanted`, and the datasets that no record names. */
export function prune(unwanted: (work: Work) => boolean = () => false): Promise<void> {
  return store('readwrite', async (records) => {
    const works = await newestFirst(records);
    const kept = worthKeeping(works.filter((work) => !unwanted(work)));
    const wanted = new Set(kept.flatMap((work) => [`work:${work.id}`, `data:${work.data}`, `data:${work.test}`]));
    for (const key of await promisifyRequest(records.getAllKeys())) if (!wanted.has(key as string)) records.delete(key);
    return promisifyRequest(records.transaction);
  });
}
