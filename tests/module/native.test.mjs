import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { load } from '../../dist/perceptron.mjs';

const core = await load();
const preset = process.env.NATIVE_PRESET ?? 'native';
execFileSync('cmake', ['--preset', preset]);
execFileSync('cmake', ['--build', '--preset', preset, '--target', 'native_train']);

/** Each task's result from both builds. */
function bothResults(tasks) {
  const input = JSON.stringify(tasks.map(([arrays, settings]) => ({ ...arrays, settings })));
  const native = JSON.parse(execFileSync(`build/${preset}/tests/native_train`, { input, maxBuffer: 2 ** 26 }));
  return tasks.map(([arrays, settings], i) => [
    core.train(core.dataset(arrays), settings),
    native[i],
    JSON.stringify(settings),
  ]);
}

function everyFew(name, stride) {
  const { x, y } = core.dataset(name).toArrays();
  return { x: x.filter((_, row) => row % stride === 0), y: y.filter((_, row) => row % stride === 0) };
}

const digits = everyFew('digits', 23);
const cancer = everyFew('breast-cancer', 7);
const iris = everyFew('iris', 2);
// Bytes in rows of 323, whose weights outgrow 16 bits; and whole numbers whose scores need 64.
const bright = {
  ...digits,
  x: digits.x.map((row) => [1, 2, 3, ...[15, 14, 13, 12, 11].flatMap((k) => row.map((v) => v * k))]),
};
const large = { ...iris, x: iris.x.map((row) => row.map((value, i) => Math.round(value * 4e6) + i)) };

test('native and WebAssembly agree bit for bit', () => {
  const orders = ['shuffle', 'random-mistake', 'restart', 'random', 'shuffle-once', 'cyclic'];
  const learners = ['classic', 'pocket', 'threshold', 'averaged', 'kernel', 'sgd', 'asgd', 'pa1', 'pa2'];
  const variants = [[digits], [cancer], [iris], [large], [cancer, { scale: 'standard', kernel: 'poly' }]];
  const tasks = variants.flatMap(([arrays, more], i) =>
    learners.map((algorithm, k) => [
      arrays,
      {
        algorithm,
        order: orders[(i + k) % 6],
        epochs: 4,
        rate: 0.3,
        testShare: 0.2,
        tolerance: 0.01,
        seed: k,
        ...more,
      },
    ]),
  );
  tasks.push(
    [bright, { algorithm: 'pocket', epochs: 3, rate: 200, initial: { weights: Array(323).fill(1) } }],
    [bright, { algorithm: 'sgd', epochs: 2 }],
  );
  for (const [ours, native, settings] of bothResults(tasks)) assert.deepEqual(ours, native, settings);
});

test('what passes through exp agrees to rounding', () => {
  const tasks = [
    [iris, { algorithm: 'sag', epochs: 5 }],
    [iris, { algorithm: 'kernel', kernel: 'rbf', epochs: 5 }],
  ];
  for (const [ours, native, settings] of bothResults(tasks)) {
    const [got, wanted] = [ours, native].map((result) => [result.weights ?? result.alpha, result.bias].flat(2));
    assert.ok(got.length === wanted.length && got.every((value, i) => Math.abs(value - wanted[i]) < 1e-10), settings);
  }
});
