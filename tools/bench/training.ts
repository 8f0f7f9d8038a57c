// Training in the module against the same work in Python, one thread each.
import { execFileSync } from 'node:child_process';
import type { Comparison, Core, Dataset, Settings } from '../../shell/module/api.ts';
import { pictures } from './pictures.ts';
import { median, rounded, timed } from './timing.ts';
import { loadWatched, megabytes } from './watched.ts';

function peerTime(data: Dataset, task: object): number {
  const output = execFileSync(process.env.PYTHON ?? 'python3', ['tools/bench/peers.py'], {
    input: JSON.stringify({ ...data.toArrays(), ...task }),
    env: { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' },
  });
  return Number(output);
}

const ratio = (ours: number, peer: number) => ({
  'ours (ms)': rounded(ours),
  'Python (ms)': rounded(peer),
  ratio: rounded(peer / ours),
});

function againstPeer(core: Core, data: Dataset, algorithm: string, epochs: number) {
  const learner = { algorithm, epochs, testShare: 0.25, ...(algorithm === 'pocket' && { tie: 'positive', rate: 0.3 }) };
  const times = Array.from({ length: 21 }, (_, seed) =>
    timed(() => core.train(data, { ...learner, seed } as Settings)),
  );
  return ratio(median(times), peerTime(data, { learner, repeats: algorithm === 'pocket' ? 3 : 9 }));
}

export async function benchTraining(): Promise<void> {
  const { core } = await loadWatched();
  const sets = [
    ['digits', core.dataset('digits'), 50],
    ['breast cancer', core.dataset('breast-cancer'), 200],
    ['3,000 pictures of 28 × 28', core.dataset(pictures(3000)), 5],
  ] as const;
  console.log('Training to the end, with a quarter of the rows held out');
  console.table(
    sets.flatMap(([name, data, epochs]) =>
      ['classic', 'pocket'].map((learner) => ({
        data: name,
        learner,
        epochs,
        ...againstPeer(core, data, learner, epochs),
      })),
    ),
  );
}

export async function benchStudy(): Promise<void> {
  const { core } = await loadWatched();
  const digits = core.dataset('digits');
  const learners = [
    { algorithm: 'sgd', epochs: 100, tolerance: 1e-3 },
    { algorithm: 'asgd', epochs: 100, tolerance: 1e-3 },
    { algorithm: 'classic', tolerance: 1e-3 },
    { algorithm: 'pa1', tolerance: 1e-4 },
    { algorithm: 'pa2', tolerance: 1e-4 },
    { algorithm: 'sag', epochs: 100, tolerance: 0.1, C: 1e4 / digits.rows },
    { algorithm: 'pocket', epochs: 50, rate: 0.3, tie: 'positive', multiclass: 'first' },
  ];
  const study = { learners, testShares: [0.95, 0.9, 0.75, 0.5, 0.01], rounds: 20, splitSeed: 42 };
  const ours = timed(() => core.compare(digits, study as Comparison));
  console.log('Seven learners on the digits, 700 fits');
  console.table([ratio(ours, peerTime(digits, { study }))]);
}

export async function benchImages(): Promise<void> {
  const figures = [];
  for (const rows of [6_000, 60_000]) {
    const { core, memory } = await loadWatched();
    const data = core.dataset(pictures(rows));
    const starts = [0, 1, 2].map(() => timed(() => core.start(data).dispose()));
    const epochs = [0, 1, 2].map((seed) => {
      const run = core.start(data, { seed } as Settings);
      const time = timed(() => run.seek(rows));
      run.dispose();
      return time;
    });
    figures.push({
      rows,
      'start (ms)': rounded(median(starts)),
      'first epoch (ms)': rounded(median(epochs)),
      'µs a row': rounded((1000 * median(epochs)) / rows),
      'WebAssembly memory (MB)': megabytes(memory.buffer.byteLength),
    });
  }
  console.log('Classic on pictures of 28 × 28 in ten classes');
  console.table(figures);
}
