// The list of what other tabs, and this one earlier, have autosaved.
import type { WorkEntry } from '#messages';
import { textOfError } from '../module/reply.ts';
import type { Host } from '../page/host.ts';
import { msg } from '../text/text.ts';
import type { Autosave } from './autosave.ts';
import { summarise } from './bridge.ts';
import { hasOwnData, without } from './moment.ts';
import { deleteWorks, isBlank, isPersistent, listWork, readWork, stillKept, type Work } from './store.ts';

const recentMilliseconds = 24 * 60 * 60 * 1000;
/** A record of version 1 is unpacked for its summary, up to this size. */
const mostSummarisedBytes = 8 * 2 ** 20;

/** A duplicated tab or a crash leaves a second record of the same work. */
function likeness({ pairs, data, test, unlabelled }: Work): string {
  const byKey = without(pairs, 'v', 'step').sort(([a], [b]) => a.localeCompare(b));
  return JSON.stringify([byKey, data, test, unlabelled]);
}

function entry({ id, time, pairs, bytes, summary }: Work, deleted: boolean): WorkEntry {
  const when = new Date(time).toLocaleString(document.documentElement.lang, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return { id, pairs, when, megabytes: bytes / 2 ** 20, summary, deleted };
}

async function withSummary(host: Host, work: Work): Promise<Work> {
  if (work.summary || work.bytes > mostSummarisedBytes) return work;
  const kept = await readWork(work.id).catch(() => undefined);
  return { ...work, summary: kept && summarise(host, kept) };
}

/** Each with those that are like it, the newest first. */
async function otherWork(host: Host, present: string): Promise<Work[][]> {
  const works = (await listWork().catch(() => [])).filter(({ id }) => id !== present);
  const groups = new Map<string, Work[]>();
  for (const work of await Promise.all(works.map((work) => withSummary(host, work))))
    if (!isBlank(work)) groups.set(likeness(work), [...(groups.get(likeness(work)) ?? []), work]);
  return [...groups.values()];
}

/** A new tab opens on the opening set, and says where the user's own data went. */
export async function mentionEarlierWork(host: Host): Promise<void> {
  const works = await listWork().catch(() => []);
  if (works.some((work) => hasOwnData(work) && !isBlank(work) && Date.now() - work.time < recentMilliseconds))
    host.notify(msg('Your data from another tab is under Menu → Earlier work.'), true);
}

export function connectEarlierWork(host: Host, autosave: Autosave): void {
  /** A deleted row keeps its place until the list is next opened. */
  let rows: { work: Work; alike: Work[]; restore?: (() => Promise<void>) | undefined }[] = [];
  const show = async () => {
    const persistent = await isPersistent();
    const entries = rows.map(({ work, restore }) => entry(work, restore !== undefined));
    host.send('WorkListed', { entries, persistent });
  };
  const change = async (row: (typeof rows)[number], undo: boolean) => {
    if (undo) {
      await row.restore?.();
      row.restore = undefined;
    } else {
      row.restore ??= await deleteWorks(row.alike);
      // The work on screen may have come from that record, and then must write its data itself.
      await stillKept(autosave.work);
    }
  };

  host.on('ListWork', async () => {
    // During the autosave's rest, `work` may still name the record of what was on screen before.
    autosave.save();
    rows = (await otherWork(host, autosave.work)).map((alike) => ({ work: alike[0] as Work, alike }));
    await show();
  });
  // One at a time, or a second click could delete what is already gone, and lose the way back.
  let changing = Promise.resolve();
  host.on('DeleteWork', ({ id, undo }) => {
    const row = rows.find(({ work }) => work.id === id);
    changing = changing.then(() => row && change(row, undo)).then(show, (error) => host.notify(textOfError(error)));
  });
}
