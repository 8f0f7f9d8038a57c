import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../dist/perceptron.mjs';

const core = await load();
const threePoints = {
  x: [
    [3, 3],
    [4, 3],
    [1, 1],
  ],
  y: [1, 1, -1],
};
const points = core.dataset(threePoints);

test("a result is plain data, with Li Hang's figures", () => {
  assert.deepEqual(core.train(points, { order: 'restart' }), {
    classes: ['-1', '1'],
    weights: [[1, 1]],
    bias: [-3],
    updates: [7],
    stop: ['converged'],
    steps: 17,
    trainErrors: 0,
    testErrors: 0,
    misclassified: [],
  });
  assert.deepEqual(core.train(points, { algorithm: 'kernel', order: 'restart', rate: 0.1 }).alpha, [[0.2, 0, 0.5]]);
  assert.equal('weights' in core.train(points, { algorithm: 'kernel', kernel: 'rbf' }), false);
});

test('a run winds both ways, and outlives its dataset', () => {
  const data = core.dataset(threePoints);
  const run = core.start(data, { order: 'restart' });
  data.dispose();
  run.seek(Infinity);
  assert.deepEqual(run.result(), core.train(points, { order: 'restart' }));
  run.seek(4);
  const { weights, bias, stop } = run.result();
  assert.deepEqual({ weights, bias, stop }, { weights: [[2, 2]], bias: [0], stop: ['running'] });
  for (const step of [-1, 0.5, Number.NaN, '3', undefined]) assert.throws(() => run.seek(step), { code: 'value' });
  run.dispose();
  run.dispose();
  assert.throws(() => run.result(), { code: 'disposed' });
});

test('a result can be the start of the next run, and a second dataset its test', () => {
  const iris = core.dataset('iris');
  const first = core.train(iris, { epochs: 2, rate: 0.1, tolerance: undefined, maxUpdates: null });
  const again = core.train(iris, { initial: first, maxUpdates: 0, test: iris });
  assert.deepEqual([again.weights, again.bias, again.testErrors], [first.weights, first.bias, first.trainErrors]);
  assert.deepEqual(
    core.train(points, { initial: { weights: Float64Array.of(1, 1), bias: -3 }, classes: [-1, 1] }).updates,
    [0],
  );
});

test('wrong input is refused by name, and the module goes on working', async () => {
  const gone = core.dataset(threePoints);
  gone.dispose();
  const loop = {};
  loop.loop = loop;
  const refused = [
    [[points, { tolerance: Number.NaN }], 'setting', /"tolerance" cannot be or hold NaN/],
    [[points, { epochs: Infinity }], 'setting', /"epochs".*Infinity/],
    [[points, { seed: 1n }], 'setting', /"seed".*1n/],
    [[points, { rate: () => 1 }], 'setting', /"rate"/],
    [[points, { classes: new Set([1]) }], 'setting', /"classes".*Set/],
    [[points, { initial: { weights: [1, undefined] } }], 'setting', /"initial.weights".*undefined/],
    [[points, { initial: loop }], 'setting', /initial/],
    [[points, { epoch: 5 }], 'setting', /Did you mean "epochs"/],
    [[points, { order: '\ud800' }], 'setting', /"order"/],
    [[points, 'pocket'], 'setting', /object of values/],
    [[points, null], 'setting', /object of values/],
    [[points, { test: threePoints }], 'dataset', /not a dataset/],
    [[points, { test: gone }], 'disposed', /disposed/],
    [[gone], 'disposed', /disposed/],
    [[], 'dataset', /undefined is not a dataset/],
    [[(await load()).dataset(threePoints)], 'dataset', /this core/],
  ];
  for (const [given, code, message] of refused) {
    assert.throws(() => core.train(...given), { code, message });
    assert.throws(() => core.start(...given), { code, message });
  }
  assert.equal(core.train(points).trainErrors, 0);
});
