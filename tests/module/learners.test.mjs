import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { load } from '../../dist/perceptron.mjs';

const core = await load();
const python = (options, input) => JSON.parse(execFileSync(process.env.PYTHON, options, { input }));

function firstRows(name, count) {
  const { x, y } = core.dataset(name).toArrays();
  const rows = Array.from({ length: count }, (_, i) => (i * 37) % x.length);
  return core.dataset({ x: rows.map((row) => x[row]), y: rows.map((row) => y[row]) });
}

test('least squares is that of NumPy, on badly scaled, rank-deficient, wide and sparse data', () => {
  const sets = [
    core.dataset('breast-cancer'),
    core.dataset('wine'),
    core.dataset('digits'),
    firstRows('breast-cancer', 20),
    firstRows('digits', 40),
    core.dataset('reviews'),
  ];
  const cases = sets.map((data) => {
    const { x, y } = data.toArrays();
    const positives = data.classes.length === 2 ? data.classes.slice(1) : data.classes;
    return { x: x.map((row) => [...row, 2]), y: y.map((label) => positives.map((name) => (name === label ? 1 : -1))) };
  });
  const answers = python([fileURLToPath(new URL('least_squares.py', import.meta.url))], JSON.stringify(cases));
  for (const [index, data] of sets.entries()) {
    const { weights, bias } = core.train(data, { algorithm: 'least-squares', x0: 2 });
    const got = weights.flatMap((row, model) => [...row, bias[model] / 2]);
    const wanted = answers[index].flat();
    const worst = Math.max(...wanted.map((value, i) => Math.abs(value - got[i])));
    assert.ok(worst <= 1e-8 * Math.max(...wanted.map(Math.abs)), `set ${index} differs by ${worst}`);
  }
});

test('least squares answers on over a thousand columns in mixed units, where iterating does not settle', () => {
  const { x, y } = core.dataset('target', { size: 1100, dimension: 1000, noise: 0.2 }).toArrays();
  // The last columns repeat the first, so that only the shortest answer is right.
  const mixed = x.map((row) => [...row, ...row.slice(0, 30)].map((cell, i) => cell * 10 ** ((i % 7) - 3)));
  const cases = [{ x: mixed.map((row) => [...row, 1]), y: y.map((label) => [Number(label)]) }];
  const [[wanted]] = python([fileURLToPath(new URL('least_squares.py', import.meta.url))], JSON.stringify(cases));
  const { weights, bias } = core.train(core.dataset({ x: mixed, y }), { algorithm: 'least-squares' });
  const worst = Math.max(...[...weights[0], bias[0]].map((value, i) => Math.abs(value - wanted[i])));
  assert.ok(worst <= 1e-7 * Math.max(...wanted.map(Math.abs)), `it differs by ${worst}`);
});

test('least squares refuses at once to fill in the zeros of large sparse data', async () => {
  const lines = Array.from({ length: 5000 }, (_, i) => `${i % 2} ${i + 1}:1 50000:1`);
  const data = await core.read(new TextEncoder().encode(lines.join('\n')), { name: 'wide.libsvm' });
  for (const settings of [{ algorithm: 'least-squares' }, { initial: 'least-squares' }]) {
    assert.throws(() => core.start(data, { ...settings, scale: 'standard' }), /at most 200,000,000 values.*"scale"/);
    assert.equal(core.train(data, { ...settings }).trainErrors, 0);
  }
});

test("a target's points and flips are NumPy's draws, also for further points", () => {
  const script = `import json, numpy
random = numpy.random.RandomState(5)
random.random_sample(40 * 40), random.randint(2)
draws = random.random_sample((90, 41))
print(json.dumps([numpy.round(2 * draws[:, :40] - 1, 4).tolist(), (draws[:, 40] < 0.3).tolist()]))`;
  const [points, flips] = python(['-c', script]);
  const data = core.dataset('target', { size: 60, dimension: 40, noise: 0.3, dataSeed: 5 });
  const { weights, bias } = data.target;
  const scoreOf = (point) => point.reduce((sum, cell, i) => sum + cell * weights[i], bias);
  const { x, y } = data.toArrays();
  assert.deepEqual(
    x,
    points.slice(0, 60).map((point) => point.map((cell) => cell + 0)),
  );
  assert.deepEqual(
    y.map((label, row) => (label === '1') !== scoreOf(x[row]) > 0),
    flips.slice(0, 60),
  );
  // The true plane is wrong on just the flipped points.
  assert.deepEqual(
    core.start(data, { initial: data.target, testSize: 30 }).result().misclassified,
    flips.slice(60).flatMap((flipped, row) => (flipped ? [row] : [])),
  );
});

test("random starting weights are NumPy's, and leave the order alone", () => {
  const wine = core.dataset('wine');
  const wanted = python(['-c', 'import numpy; print(numpy.random.RandomState(7).normal(0, 0.01, 13).tolist())']);
  const { weights, bias } = core.start(wine, { initial: 'random', seed: 7 }).result();
  assert.ok(weights.every((row) => row.every((weight, i) => Math.abs(weight - wanted[i]) < 1e-17)));
  assert.deepEqual(bias, [0, 0, 0]);
  const settings = { seed: 7, epochs: 3 };
  assert.deepEqual(
    core.train(wine, { ...settings, initial: 'random' }),
    core.train(wine, { ...settings, initial: { weights, bias } }),
  );
});

test('a run predicts and scores new rows at its present step', () => {
  const points = core.dataset({
    x: [
      [3, 3],
      [4, 3],
      [1, 1],
    ],
    y: [1, 1, -1],
    features: ['a', 'b'],
  });
  const run = core.start(points, { order: 'restart' });
  assert.deepEqual(run.predict([[5, 5]]), [null]);
  run.seek(Infinity);
  // The last gap is filled by the mean of a, which is 8/3.
  const rows = [[5, 5], Float64Array.of(1, 2), [0, 0.5], [null, 1 / 3]];
  assert.deepEqual(run.predict(rows.slice(0, 3)), ['1', null, '-1']);
  assert.deepEqual(
    run.scores(rows).map(([score]) => Math.round(score * 1e9) / 1e9 + 0),
    [7, 0, -2.5, 0],
  );
  assert.deepEqual(run.scores(core.dataset({ x: [[9, 1, 4]], y: [0], features: ['c', 'b', 'a'] })), [[2]]);
  assert.deepEqual(run.predict([]), []);
  assert.throws(() => run.predict([[1, 2, 3]]), { code: 'data', message: /3 values.*2 features/ });
  assert.throws(() => run.predict([1, 2]), { code: 'data', message: /list of numbers/ });
  assert.throws(() => run.predict(core.dataset('iris')), { code: 'test', message: /"a"/ });
});

test("every learner's predictions are wrong on just the test rows that it reports", () => {
  const digits = firstRows('digits', 200);
  const { x, y } = digits.toArrays();
  const learners = ['classic', 'pocket', 'averaged', 'kernel', 'adaline', 'least-squares', 'sgd', 'pa1', 'sag'];
  const variants = [
    { scale: 'standard', inputScale: 0.5 },
    { derive: 'intensity-symmetry', polynomial: 2, multiclass: 'first' },
    { features: ['x30', 'x21', 'x44'] },
  ];
  for (const algorithm of learners) {
    for (const variant of variants) {
      const run = core.start(digits, { algorithm, kernel: 'rbf', rate: 0.0001, epochs: 2, test: digits, ...variant });
      run.seek(Infinity);
      const wrong = run.predict(x).flatMap((name, row) => (name === y[row] ? [] : [row]));
      assert.deepEqual(wrong, run.result().misclassified, `${algorithm} ${JSON.stringify(variant)}`);
      assert.deepEqual(run.scores(digits), run.scores(x));
    }
  }
});

test('a generated set shows its target', () => {
  assert.equal(core.dataset('target', { dimension: 5 }).target.weights.length, 5);
  assert.equal(core.dataset('nand').target, null);
  assert.throws(() => core.dataset('target', { size: 100_000, dimension: 1000 }), { code: 'limit' });
});
