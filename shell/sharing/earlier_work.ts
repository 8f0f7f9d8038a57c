// The list of what other tabs, and this one earlier, have autosaved.
import type { Host } from '../page/host.ts';
import { say } from '../page/preferences.ts';
import type { Autosave } from './autosave.ts';
import { openMoment } from './bridge.ts';
import { hasOwnData, valueOfKey, without } from './moment.ts';
import { listWork, prune, readWork, stillKept, type Work } from './store.ts';
import { joined, refusals, words, wordsOf } from './words.ts';

const recentMilliseconds = 24 * 60 * 60 * 1000;

/** A duplicated tab or a crash leaves a second record of the same work. */
const likeness = ({ pairs, data, test }: Work) => JSON.stringify([without(pairs, 'step'), data, test]);

function entry({ id, time, pairs }: Work): string[] {
  const data = valueOfKey(pairs, 'name') ?? valueOfKey(pairs, 'dataset') ?? say(words.yourPoints);
  const title = valueOfKey(pairs, 'title');
  const when = new Date(time).toLocaleString(document.documentElement.lang, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return [id, title ? `${title} · ${data}` : data, `${when} · ${valueOfKey(pairs, 'algorithm') ?? 'classic'}`];
}

/** A new tab opens on the opening set, and says where the user's own data went. */
export async function mentionEarlierWork(host: Host): Promise<void> {
  const works = await listWork().catch(() => []);
  if (works.some((work) => hasOwnData(work) && Date.now() - work.time < recentMilliseconds))
    host.notify(words.workIsKept, true);
}

export function connectEarlierWork(host: Host, autosave: Autosave): void {
  let others: Work[] = [];
  const list = async () => {
    others = (await listWork().catch(() => [])).filter(({ id }) => id !== autosave.work);
    const likenesses = others.map(likeness);
    host.send('earlierWork', others.filter((_, i) => likenesses.indexOf(likenesses[i] as string) === i).map(entry));
  };
  host.on('listWork', list);
  host.on<string>('deleteWork', async (id) => {
    const alike = others.filter((work) => work.id === id).map(likeness);
    await prune((work) => work.id !== autosave.work && alike.includes(likeness(work))).catch((error) =>
      host.notify(wordsOf(error)),
    );
    // The work on screen may have come from that record, and then must write its data itself.
    await stillKept(autosave.work).catch(() => {});
    await list();
  });
  host.on<string>('reopenWork', async (id) => {
    try {
      const kept = await readWork(id);
      if (!kept) throw refusals.dataElsewhere();
      await openMoment(host, kept.moment);
    } catch (error) {
      host.notify(joined(words.workRefused, wordsOf(error)));
    }
  });
}
