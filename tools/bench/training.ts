// Training in the module against the same work in Python, one thread each.
import type { Comparison, Core, Dataset, Settings } from '../../shell/module/api.ts';
import { pictures } from './pictures.ts';
import { peerTime } from './python.ts';
import { ratio, report } from './report.ts';
import { median, timed } from './timing.ts';
import { loadWatched, megabytes } from './watched.ts';

const ownSettings: Record<string, object> = {
  pocket: { tie: 'positive', rate: 0.3 },
  batch: { algorithm: 'classic', order: 'batch' },
};

/** Eight neurons, each of which tells one row from another. */
function hiddenLayer(data: Dataset): object {
  const { x } = data.toArrays();
  const hidden = Array.from({ length: 8 }, (_, neuron) => {
    const [one, other] = [x[neuron], x[x.length - 1 - neuron]] as [number[], number[]];
    const weights = one.map((value, i) => value - (other[i] ?? 0));
    return { weights, bias: (Math.hypot(...other) ** 2 - Math.hypot(...one) ** 2) / 2 };
  });
  return { algorithm: 'classic', hidden };
}

function againstPeer(core: Core, data: Dataset, name: string, epochs: number) {
  const own = name === 'hidden' ? hiddenLayer(data) : ownSettings[name];
  const learner = { algorithm: name, epochs, testShare: 0.25, ...own };
  const times = Array.from({ length: 21 }, (_, seed) =>
    timed(() => core.train(data, { ...learner, seed } as Settings)),
  );
  return ratio(
    median(times),
    peerTime('peers.py', { ...data.toArrays(), learner, repeats: learner.algorithm === 'classic' ? 9 : 3 }),
  );
}

export async function benchTraining(): Promise<void> {
  const { core } = await loadWatched();
  const sets = [
    ['Digits', core.dataset('digits'), 50],
    ['Breast cancer, in doubles', core.dataset('breast-cancer'), 200],
    ['3,000 generated pictures of 28 × 28', core.dataset(pictures(3000)), 5],
  ] as const;
  report(
    'Training to the end, with a quarter of the rows held out',
    sets.flatMap(([name, data, epochs]) =>
      ['classic', 'pocket', 'voted', 'batch', 'hidden'].map((learner) => ({
        Data: name,
        Learner: `\`${learner}\``,
        Epochs: epochs,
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
  report('Seven learners on the digits, 700 fits', [
    ratio(ours, peerTime('peers.py', { ...digits.toArrays(), study })),
  ]);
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
      Rows: rows,
      'Starting a run (ms)': median(starts),
      'First epoch (ms)': median(epochs),
      'A row (µs)': (1000 * median(epochs)) / rows,
      'Memory (MB)': megabytes(memory.buffer.byteLength),
    });
  }
  report('Classic on pictures of 28 × 28 in ten classes', figures);
}
