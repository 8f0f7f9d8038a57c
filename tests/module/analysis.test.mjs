import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../dist/perceptron.mjs';

const core = await load();
const iris = core.dataset('iris');

test('an analysis follows the settings, and its witness names rows of the dataset', () => {
  const settings = { classes: ['versicolor', 'virginica'], features: ['sepal length', 'sepal width'] };
  const { separable, margin, bound, fewestErrors, witness } = core.analyse(iris, settings);
  assert.deepEqual([separable, margin, bound, fewestErrors], [false, null, null, 25]);
  const { x, y } = iris.toArrays();
  for (const name of settings.classes) {
    for (const axis of [0, 1]) {
      const parts = witness.rows.map((row, i) => (y[row] === name ? witness.weights[i] * x[row][axis] : 0));
      assert.ok(Math.abs(parts.reduce((a, b) => a + b) - witness.point[axis]) < 1e-9);
    }
  }
});

test('more than two classes are analysed one against the rest', () => {
  assert.throws(() => core.analyse(iris), { code: 'classes', message: /has 3.*analyseModels/ });
  const verdicts = core.analyseModels(iris).map((found) => found.separable);
  assert.deepEqual(verdicts, [true, false, false]);
});

test('with no time, nothing is claimed', () => {
  const cancer = core.dataset('breast-cancer');
  assert.equal(core.analyse(cancer, {}, { seconds: 0 }).separable, null);
  for (const seconds of [-1, '5', Infinity]) assert.throws(() => core.analyse(cancer, {}, { seconds }), /"seconds"/);
  assert.equal(core.analyse(cancer).separable, true);
});
