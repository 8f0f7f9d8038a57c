// Runs what web/features/analysis/analyst.cpp asks for. It stops one request before it starts another.
import { type Remote, transfer } from 'comlink';
import { textOfError } from '../module/reply.ts';
import type { Host } from '../page/host.ts';
import { spawn } from '../workers/spawn.ts';
import type { AnalysisTasks } from './tasks.ts';

/** WebAssembly's memory never shrinks, so a worker that held more is not kept for the next request. */
const mostBytesKept = 4 << 20;

export function connectAnalysis(host: Host): void {
  let life = new AbortController();
  let worker: Promise<Remote<AnalysisTasks>> | undefined;
  let busy = false;

  function dismiss(): void {
    life.abort();
    life = new AbortController();
    worker = undefined;
    busy = false;
  }

  host.on('StopAnalysis', () => busy && dismiss());
  host.on('StartAnalysis', async ({ ticket, settings, seconds, models, bytes }) => {
    const { signal } = life;
    const large = bytes.length > mostBytesKept;
    busy = true;
    worker ??= spawn('analysis', signal);
    try {
      const tasks = await worker;
      await tasks.open(transfer(bytes, [bytes.buffer]), JSON.stringify(settings));
      for (const model of models) {
        const analysis = await tasks.analyse(model, seconds);
        host.send('ModelAnalysed', { ticket, model, analysis, last: model === models.at(-1) });
      }
      busy = false;
      if (large) dismiss();
    } catch (error) {
      if (signal.aborted) return;
      dismiss();
      host.send('AnalysisFailed', { ticket, why: textOfError(error) });
    }
  });
}
