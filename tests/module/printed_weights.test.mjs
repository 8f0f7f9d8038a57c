import assert from 'node:assert/strict';
import { test } from 'node:test';
import { printedWeights } from '../../shell/checking/printed.ts';

const withBias = [
  [0, 0, 0],
  [1, -2.5, 1],
  [3, 0.001, 2],
];
const logs = {
  'bare rows': '0 0 0\r\n1 -2.5 1\r\n3 1e-3 2\r\n',
  'CSV with a header and a counter': 'step,w1,w2,b\n0,0,0,0\n1,1,-2.5,1\n2,3,.001,2',
  'print(w, b)': '[0. 0.] 0\n[ 1.  -2.5] 1\n[3.e+00 1.e-03] 2.0',
  'print(i, w)': '0 [0 0 0]\n1 [1 -2.5 1]\n2 [3 0.001 2]',
  'print(epoch, i, w, b)': '0 0 [0 0] 0\n1 0 [1 -2.5] 1\n1 3 [3 0.001] 2',
  'bare rows and a summary': '0 0 0\n1 -2.5 1\n3 0.001 2\nAccuracy: 1.0\nPredictions: [0 0 1]',
  'named parts': 'epoch 1: w = [0. 0.] b = 0\nepoch 2: w = [1. -2.5] b = 1\nepoch 3: w = [3. 0.001] b = 2',
  'a line for each part':
    'Epoch 1/3\nWeights: [0 0]\nBias: 0\nEpoch 2/3\nWeights: [1 -2.5]\nBias: [1.]\nWeights: [3 .001]\nBias: 2',
  'other values beside them':
    'Start: w=[0, 0], b=0\nx=[1, 2] y=1 pred=-1 -> w=[1, -2.5], b=1, errors=4\nx = [2, 2] w=[3, 0.001], b=2\nConverged after 2 updates\nerrors per epoch: [2, 1, 0]\nAccuracy: 100.0%',
  'a name for each weight': 'w1=0 w2=0 b=0\nw[0]=1, w[1]=−2.5, b=1\nw₁ = 3, w₂ = 0.001, b = 2',
  'sentences round them':
    'Initial weights: [0 0 0]\nWeights after update 1: [1 -2.5 1]\nWeights after 2 updates: [3 0.001 2]',
  'counters alone': 'step 0: 0 0 0\nEpoch: 1 [1 -2.5 1]\niter 2 [3 0.001 2]\nFinished in 2 epochs, 0 errors',
  'a matrix': 'history = array([[ 0. ,  0. ,  0. ],\n [ 1. , -2.5,  1. ],\n [ 3. ,  0.001,  2. ]], dtype=float32)',
  'a list of arrays': 'Out[4]: [array([0., 0., 0.]), array([ 1. , -2.5,  1. ]),\n array([3, 0.001, 2])]',
  'a list of pairs': '[(array([0, 0]), 0), (array([1, -2.5]), np.float64(1.0)), (tensor([3, 0.001]), np.int64(2))]',
  columns: '[[0.]\n [0.]] [[0.]]\n[[ 1. ]\n [-2.5]] [[1.]]\n[[3]\n [0.001]] [[2]]',
  dictionaries: "[{'w': [0, 0], 'b': 0}, {'w': [1, -2.5], 'b': 1}, {'w': [3, 0.001], 'b': 2}]",
  MATLAB: 'w =\n\n 0 0 0\n\nw =\n\n 1.0000\n -2.5000\n 1.0000\n\nw =\n\n 1.0e-03 *\n\n 3000 1 2000\n',
  "MATLAB's literal": 'H = [0 0 0; 1 -2.5 1; 3 0.001 2];',
  R: '[1] 0 0 0\n[1]  1.0 -2.5  1.0\n[1] 3.000 0.001 2.000',
  Chinese: '第0次：权重＝[0，0]，偏置＝0\n第1次迭代，权重：[1, -2.5]，偏置：1\n误分类点 [3 3] w: [3 0.001] b: 2',
};
for (const [name, text] of Object.entries(logs))
  test(`weights are read from ${name}`, () => assert.deepEqual(printedWeights(text, 2), withBias));

test('a bias keeps its place, and may be absent', () => {
  assert.deepEqual(printedWeights('b=5 w=[1 2]\nb=6 w=[3 4]', 2), [
    [5, 1, 2],
    [6, 3, 4],
  ]);
  assert.deepEqual(printedWeights('w = [1\n 2]\nw = [3\n 4]', 2), [
    [1, 2],
    [3, 4],
  ]);
  assert.deepEqual(printedWeights('1\n2\n3', 2), [[1, 2, 3]]);
});

test('a result that is printed again to other digits is no update', () => {
  assert.deepEqual(printedWeights('0 0\n0.1234 1\nFinal weights: 0.12 1.00', 2), [
    [0, 0],
    [0.1234, 1],
  ]);
  assert.deepEqual(printedWeights('0 0\n0.12 1\nFinal weights: 0.1234 1', 2), [
    [0, 0],
    [0.12, 1],
  ]);
  assert.deepEqual(printedWeights('0 0\n0.001 0.002', 2), [
    [0, 0],
    [0.001, 0.002],
  ]);
});

test('entries of a wrong length stay as they are, for the core to name', () => {
  assert.deepEqual(printedWeights('[1 2]\n[3 4]', 4), [
    [1, 2],
    [3, 4],
  ]);
  assert.deepEqual(printedWeights('[nan -inf] 1', 2), [[Number.NaN, Number.NaN, 1]]);
  assert.deepEqual(printedWeights('Training...\nDone', 2), []);
  assert.throws(() => printedWeights('[1 2 ... 3]', 2000), { code: 'history' });
});
