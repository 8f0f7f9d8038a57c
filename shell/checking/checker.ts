// Runs what web/features/checking asks for, each time in a new worker.
import type { Remote } from 'comlink';
import { Tone } from '#messages';
import { textOfError } from '../module/reply.ts';
import type { Host } from '../page/host.ts';
import { inWorker } from '../workers/spawn.ts';
import type { CheckingTasks } from './tasks.ts';

type Tasks = Remote<CheckingTasks>;

const tones = { right: Tone.good, open: Tone.neutral, fault: Tone.warning };

export function connectChecking(host: Host) {
  let offered: File;
  host.on('CheckWeights', async (request) => {
    const { ticket, text } = request;
    const source = text ?? offered;
    try {
      const { shown, settings } = await inWorker('checking', (tasks: Tasks) => tasks.check(source, request));
      host.send('WeightsChecked', { ...shown, tone: tones[shown.outcome], settings, ticket });
    } catch (error) {
      host.send('CheckFailed', { ticket, why: textOfError(error) });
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
      if (!host.ask('WantsWeights')) return undefined;
      const holdsData = await inWorker('checking', (tasks: Tasks) => tasks.holdsData(file)).catch(() => false);
      return holdsData ? undefined : () => offer(file);
    },
  };
}
