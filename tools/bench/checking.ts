// Judges histories of 10,000 updates on 1,000 rows, whose only fault is in the last.
import { seeded } from './random.ts';
import { report } from './report.ts';
import { timed } from './timing.ts';
import { loadWatched } from './watched.ts';

const random = seeded(9);
const cases: [string, width: number, cell: () => number, rate: number, decimals: number][] = [
  ['2 doubles', 2, random.normal, 1, 8],
  ['100 doubles', 100, random.normal, 1, 8],
  ['3 bits, so that most rows are alike', 3, () => random.below(2), 1, 8],
  ['20 doubles, rounded so that most rows fit', 20, random.normal, 0.004, 2],
];

export async function benchChecking(): Promise<void> {
  const { core } = await loadWatched();
  const figures = cases.map(([name, width, cell, rate, decimals]) => {
    const x = Array.from({ length: 1000 }, () => Array.from({ length: width }, cell));
    const y = x.map(() => 2 * random.below(2) - 1);
    const history = [Array.from({ length: width + 1 }, () => 0)];
    for (let w = history[0] as number[]; history.length <= 10_000; ) {
      const row = random.below(x.length);
      const step = [...(x[row] as number[]), 1].map((value) => value * (y[row] as number));
      if (step.reduce((score, value, j) => score + value * (w[j] as number), 0) > 0) continue;
      w = w.map((weight, j) => weight + rate * (step[j] as number));
      history.push(w.map((weight) => Number(weight.toFixed(decimals))));
    }
    history.push((history.at(-1) as number[]).map((weight, j) => Math.round(weight) + 5 + j));
    const data = core.dataset({ x, y });
    const time = timed(() => {
      if (core.check(data, history).at !== 10_001) throw new Error(`The fault was missed on ${name}.`);
    });
    return { Features: name, 'Time (ms)': time };
  });
  report('Checking 10,000 updates on 1,000 rows', figures);
}
