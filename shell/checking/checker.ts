// Runs what web/features/checking asks for, each time in a new worker.
import type { Remote } from 'comlink';
import { Tone } from '#messages';
import type { Host } from '../page/host.ts';
import { refusalOf } from '../workers/refusals.ts';
import { spawn } from '../workers/spawn.ts';
import type { CheckingTasks } from './tasks.ts';

const tones = { right: Tone.good, open: Tone.neutral, fault: Tone.warning };

async function inWorker<Answer>(work: (tasks: Remote<CheckingTasks>) => Promise<Answer>): Promise<Answer> {
  const { tasks, stop } = await spawn<CheckingTasks>('checking');
  return work(tasks).finally(stop);
}

export function connectChecking(host: Host) {
  let offered: File;
  host.on('CheckWeights', async (request) => {
    const { ticket, text } = request;
    const source = text ?? offered;
    try {
      const { shown, settings } = await inWorker((tasks) => tasks.check(source, request));
      host.send('WeightsChecked', { ...shown, tone: tones[shown.outcome], settings, ticket });
    } catch (error) {
      host.send('CheckFailed', { ticket, why: refusalOf(error).text });
    }
  });
  const offer = (file: File) => {
    offered = file;
    host.send('WeightsOffered');
  };
  return {
    offer,
    /** While the dialog is open, a file without data is weights for the data on screen. */
    async forFile(file: File): Promise<(() => void) | undefined> {
      if (!host.ask('WantsWeights') || (await inWorker((tasks) => tasks.holdsData(file)).catch(() => false)))
        return undefined;
      return () => offer(file);
    },
  };
}
