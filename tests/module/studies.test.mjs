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
  }));
  assert.deepEqual(core.compare(wine, { learners, testShares: [0.5], rounds: 1, splitSeed: 3 }), curves);
});

test('repeat gives each seed its run, with their mean and standard error', () => {
  const learner = { order: 'random', epochs: 3, seed: 10, test: wine };
  const { seeds, updates, testError } = core.repeat(wine, { learner, runs: 2 });
  const results = [10, 11].map((seed) => core.train(wine, { ...learner, seed }));
  const [a, b] = results.map((result) => result.updates.reduce((sum, count) => sum + count));
  assert.deepEqual(seeds, [10, 11]);
  assert.deepEqual(updates, { values: [a, b], mean: (a + b) / 2, standardError: Math.abs(a - b) / 2 });
  assert.deepEqual(
    testError.values,
    results.map((result) => result.testErrors / 178),
  );
  assert.equal(core.repeat(wine, { learner: { epochs: 1 } }).testError, null);
});

test('a wrong study is refused with its place', () => {
  const refused = [
    [() => core.compare(wine), /object of values/],
    [() => core.compare(wine, { learners: [{}] }), /"testShares"/],
    [() => core.compare(wine, { learners: [{}, { features: ['?'] }], testShares: [0.5] }), /^Learner 2: .*"features"/],
    [() => core.compare(wine, { learners: [{}], testShares: [0.5], rounds: Number.NaN }), /"rounds".*NaN/],
    [() => core.repeat(wine, { run: 5 }), /Did you mean "runs"/],
    [() => core.repeat(wine, null), /object of values/],
  ];
  for (const [work, message] of refused) assert.throws(work, { code: 'setting', message });
});
