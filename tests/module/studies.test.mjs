import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../dist/perceptron.mjs';

const core = await load();
const wine = core.dataset('wine');

test("a comparison's first round is train on the same split", () => {
  const learners = [
    { algorithm: 'pocket', epochs: 5 },
    { algorithm: 'pa1', epochs: 5, scale: 'standard' },
  ];
  const curves = learners.map((learner) => ({
    meanErrors: [core.train(wine, { ...learner, testShare: 0.5, splitSeed: 3 }).testErrors / 89],
    standardErrors: [null],
    diverged: [0],
  }));
  assert.deepEqual(core.compare(wine, { learners, testShares: [0.5], rounds: 1, splitSeed: 3 }), curves);
});

test('repeat gives each seed its run, with their mean and standard error', () => {
  const learner = { order: 'random', epochs: 3, seed: 10, test: wine };
  const { seeds, updates, testError } = core.repeat(wine, { learner, runs: 2 });
  const results = [10, 11].map((seed) => core.train(wine, { ...learner, seed }));
  const [a, b] = results.map((result) => result.updates.reduce((sum, count) => sum + count));
  assert.deepEqual(seeds, [10, 11]);
  assert.deepEqual(updates, {
    values: [a, b],
    mean: (a + b) / 2,
    median: (a + b) / 2,
    standardError: Math.abs(a - b) / 2,
  });
  assert.deepEqual(
    testError.values,
    results.map((result) => result.testErrors / 178),
  );
  assert.equal(core.repeat(wine, { learner: { epochs: 1 } }).testError, null);
});

test('Adaline takes a stable rate in a study, and the runs that diverge at another are counted', () => {
  const iris = core.dataset('iris');
  const learner = { algorithm: 'adaline', epochs: 20 };
  const [stable, given, wild] = core.sweep(iris, { learner, name: 'rate', values: [null, 0.001, 1], runs: 3 });
  assert.deepEqual(stable, given);
  assert.deepEqual([stable.diverged, wild.diverged], [0, 3]);
  const curves = core.compare(iris, { learners: [learner, { ...learner, rate: 1 }], testShares: [0.5], rounds: 2 });
  assert.deepEqual(
    curves.map(({ diverged }) => diverged),
    [[0], [2]],
  );
});

test('each run has the split or the data that vary names, at each value of a sweep', () => {
  const learner = { epochs: 4, seed: 3, splitSeed: 9, testShare: 0.25 };
  const recipe = { size: 40, dataSeed: 5 };
  const values = [0, 0.3];
  for (const vary of ['order', 'split', 'data']) {
    const results = core.sweep(core.dataset('line', recipe), {
      name: 'noise',
      values,
      runs: 3,
      vary,
      learner,
      analyse: true,
    });
    for (const [v, noise] of values.entries()) {
      for (const run of [0, 1, 2]) {
        const data = core.dataset('line', { ...recipe, noise, dataSeed: vary === 'data' ? 5 + run : 5 });
        const settings = { ...learner, seed: 3 + run, splitSeed: vary === 'split' ? 9 + run : 9 };
        const { weights, bias, stop, testErrors } = core.train(data, settings);
        const found = (measure) => results[v][measure].values[run];
        assert.deepEqual(['bias', 'testError', 'converged', 'separable'].map(found), [
          bias[0],
          testErrors / 10,
          Number(stop[0] === 'converged'),
          Number(core.analyse(data, settings).separable),
        ]);
        assert.ok(Math.abs(found('norm') - Math.hypot(...weights[0])) < 1e-12);
      }
    }
  }
  const { bias, norm, separable } = core.repeat(wine, { runs: 1, learner: { epochs: 1 } });
  assert.deepEqual([bias, norm, separable], [null, null, null]);
});

test("folds are scikit-learn's", () => {
  // 1 − cross_val_score(Perceptron(shuffle=False, tol=None, max_iter=2), *load_digits(return_X_y=True),
  //                     cv=KFold(4, shuffle=True, random_state=7))
  const expected = [47 / 450, 26 / 449, 54 / 449, 65 / 449];
  const learner = { order: 'cyclic', epochs: 2, splitSeed: 7, testShare: 0.5 };
  assert.deepEqual(core.repeat(core.dataset('digits'), { learner, runs: 4, vary: 'folds' }).testError.values, expected);
});

test("the share of random labellings that a plane separates is Cover's", () => {
  const data = core.dataset('target', { dimension: 3, noise: 0.5 });
  const options = { name: 'size', values: [4, 8, 12], runs: 600, vary: 'data', analyse: true, learner: { epochs: 1 } };
  const shares = [1, 64 / 128, 232 / 2048];
  for (const [i, { separable }] of core.sweep(data, options).entries())
    assert.ok(
      Math.abs(separable.mean - shares[i]) <= 3 * Math.sqrt((shares[i] * (1 - shares[i])) / 600),
      `${separable.mean}`,
    );
});

test('a wrong study is refused with its place', () => {
  const refused = [
    [() => core.compare(wine), /object of values/],
    [() => core.compare(wine, { learners: [{}] }), /"testShares"/],
    [() => core.compare(wine, { learners: [{}, { features: ['?'] }], testShares: [0.5] }), /^Learner 2: .*"features"/],
    [() => core.compare(wine, { learners: [{}], testShares: [0.5], rounds: Number.NaN }), /"rounds".*NaN/],
    [() => core.repeat(wine, { run: 5 }), /Did you mean "runs"/],
    [() => core.sweep(wine), /object of values/],
    [() => core.sweep(wine, { name: 'epochs', values: [] }), /"values"/],
    [() => core.repeat(wine, { vary: 'fold' }), /"vary"/],
    [() => core.repeat(wine, null), /object of values/],
  ];
  for (const [work, message] of refused) assert.throws(work, { code: 'setting', message });
});
