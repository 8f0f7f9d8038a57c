import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import * as fc from 'fast-check';
import { load } from '../../dist/perceptron.mjs';

const core = await load();
const runner = fileURLToPath(new URL('run_scripts.py', import.meta.url));
const awkwardNames = ['"""; raise SystemExit(1) #', "a\\'\n{b}\u2028长", 'c'];

/** Tenths, which tie often; or with `long`, numbers that have to be trained in doubles. */
function smallData({ cells, width, classes, long, gaps }) {
  const features = awkwardNames.slice(0, width);
  const x = cells.map((all, row) => features.map((_, i) => (gaps && row % 5 === i ? null : all[i] / (long ? 7 : 10))));
  return core.dataset({ x, y: cells.map((_, row) => ['a', 'b"""', '\\c'][row % classes]), features });
}

const maybe = (...values) => fc.constantFrom(undefined, ...values);
const smallShape = fc.record({
  cells: fc.array(fc.array(fc.integer({ min: -6, max: 6 }), { minLength: 3, maxLength: 3 }), { minLength: 6 }),
  width: fc.constantFrom(1, 2, 2, 3),
  classes: fc.constantFrom(2, 3),
  long: fc.boolean(),
  gaps: fc.boolean(),
});
const anySettings = (algorithms) =>
  fc.record({
    algorithm: fc.constantFrom(...algorithms),
    order: maybe('shuffle-once', 'cyclic', 'restart', 'random-mistake', 'random'),
    tie: maybe('positive', 'negative'),
    rate: maybe(0.1, 0.3, 0.5),
    margin: maybe(undefined, 0.1, 1),
    decay: maybe(undefined, undefined, 0.5),
    hidden: maybe(undefined, undefined, [
      { weights: [1, 2, -1], bias: -0.3 },
      { weights: [-0.5, 0.1, 3], bias: 0 },
    ]),
    epochs: fc.constantFrom(1, 12),
    maxUpdates: maybe(undefined, 7),
    tolerance: maybe(undefined, 0.01),
    seed: maybe(5, 2 ** 32 - 1),
    testShare: maybe(0.3),
    splitSeed: maybe(1),
    multiclass: maybe('first'),
    fitBias: maybe(undefined, false),
    scale: maybe(undefined, 'standard'),
    polynomial: maybe(undefined, 2, 3),
    kernel: maybe('poly', 'rbf'),
    x0: maybe(undefined, 0, 0.3, 11.26),
    inputScale: maybe(undefined, 3, 0.7),
    repeatRow: maybe(true),
    streak: maybe(undefined, 0.4, 2),
    predictTie: maybe('mistake', 'positive', 'negative'),
    visits: maybe([
      [1, 3],
      [2, 3],
      [5, 0],
      [8, 999],
    ]),
  });

async function randomCases(algorithms, count) {
  const parts = fc.tuple(smallShape, anySettings(algorithms), fc.boolean(), fc.constantFrom(0, 9, 1e9, 1e9, 1e9));
  return (await fc.sample(parts, { seed: 1, numRuns: count })).map(([shape, settings, fromZero, step], index) => {
    const data = smallData(shape);
    const hidden = settings.hidden?.map(({ weights, bias }) => ({ weights: weights.slice(0, shape.width), bias }));
    const [zeros] = core.train(data, { hidden, polynomial: settings.polynomial, maxUpdates: 0 }).weights;
    const initial = { weights: zeros.map((_, i) => (i + 1) / 10), bias: -0.2 };
    const other = smallData({ ...shape, classes: 3, long: index % 8 === 0 });
    const test = settings.testShare || index % 4 > 1 ? undefined : [other, data][index % 4];
    const named = [undefined, 'random', undefined, 'least-squares', undefined][index % 5];
    const fitBias = settings.algorithm === 'threshold' || settings.fitBias;
    const exact = !shape.long && !settings.decay && !settings.scale && !(fromZero && named);
    return { data, step, exact, settings: { ...settings, hidden, fitBias, test, initial: fromZero ? named : initial } };
  });
}

const changed = (change) => (each) => ({ ...each, settings: { ...each.settings, ...change } });
const inBatches = changed({ order: 'batch', visits: undefined, repeatRow: undefined });

/** Each case's run, beside what its script does in Python. */
function runInPython(cases) {
  const runs = cases.map(({ data, settings, step = 1e9 }) => {
    const run = core.start(data, settings);
    run.seek(step);
    const { features } = JSON.parse(run.export('model'));
    const points = data.toArrays().x.map((row) => features.map((name) => row[data.features.indexOf(name)] ?? null));
    return { run, points, script: run.export('script') };
  });
  const input = JSON.stringify(runs.map(({ script, points }) => ({ script, points })));
  const outcomes = JSON.parse(execFileSync('python', ['-W', 'error', runner], { input, maxBuffer: 2 ** 26 }));
  return runs.map(({ run, script }, i) => ({ ...cases[i], run, script, ...outcomes[i] }));
}

test('the script of a classic or pocket run prints the very same weights and errors', async () => {
  const iris = core.dataset('iris');
  const sepals = { classes: ['setosa', 'versicolor'], features: ['sepal width', 'sepal length'] };
  const cases = [
    { data: iris, settings: { ...sepals, order: 'cyclic', rate: 0.01 } },
    { data: core.dataset('digits'), settings: { algorithm: 'pocket', tie: 'positive', epochs: 1, testShare: 0.25 } },
    { data: core.dataset('breast-cancer'), settings: { algorithm: 'pocket', epochs: 3, rate: 0.3 } },
    { data: core.dataset('digits'), settings: { classes: [1, 5], derive: 'intensity-symmetry', epochs: 2 } },
    { data: core.dataset('wine'), settings: { scale: 'standard', testShare: 0.2 }, step: 200 },
    { data: core.dataset('target', { dimension: 3 }), settings: { testSize: 50, order: 'random-mistake' } },
    { data: core.dataset('reviews'), settings: { epochs: 1, testShare: 0.25 } },
    ...(await randomCases(['classic', 'pocket'], 300)),
    ...(await randomCases(['classic', 'pocket'], 60)).map(inBatches),
  ];
  for (const { run, settings, script, printed, scores } of runInPython(cases)) {
    const { classes, weights, bias, updates, trainErrors, testErrors } = run.result();
    const models = weights.map((row, i) => ({
      class: classes.at(i - weights.length),
      weights: row,
      bias: bias[i],
      updates: updates[i],
    }));
    const lines = printed.map((line) => JSON.parse(line));
    const expected = [...models, { trainErrors, testErrors }];
    assert.deepEqual(lines, expected, `${script}\n${printed.join('\n')}\n${JSON.stringify(expected)}`);
    if (settings.derive) continue;
    const [line] = run.export('predictions').split('\r\n').slice(1);
    const [row, , , , , ...wanted] = line.split(',').map(Number);
    for (const [i, score] of scores[row - 1].entries())
      assert.ok(Math.abs(score - wanted[i]) <= 1e-6 * (1 + Math.abs(score)), `${script}\n${line}`);
  }
});

test("the script is the textbook's loop where plain doubles give the same run, and only there", () => {
  const threePoints = core.dataset({
    x: [
      [3, 3],
      [4, 3],
      [1, 1],
    ],
    y: [1, 1, -1],
  });
  const sepals = { classes: ['setosa', 'versicolor'], features: ['sepal width', 'sepal length'], order: 'cyclic' };
  const loop = `
        if y[i] * (X[i] @ w + b) <= 0:
            w += rate * y[i] * X[i]
            b += rate * y[i]
            updates += 1
`;
  const plain = runInPython([
    { data: threePoints, settings: { order: 'restart' } },
    { data: threePoints, settings: { rate: 0.5 } },
    { data: core.dataset('line', { noise: 0 }), settings: { rate: 0.1 } },
    { data: core.dataset('wine'), settings: { scale: 'standard', classes: core.dataset('wine').classes.slice(1) } },
  ]);
  for (const { run, script, settings, printed } of plain) {
    assert.ok(script.includes(loop) && script.includes(`rate=${settings.rate ?? 1}`), script);
    assert.deepEqual(JSON.parse(printed[0]).weights, run.result().weights[0]);
  }
  assert.ok(plain[0].script.split('\n').filter(Boolean).length <= 40);
  // Plain doubles miss ties here, and take 1,562 updates.
  const [tied] = runInPython([{ data: core.dataset('iris'), settings: sepals }]);
  assert.ok(tied.script.includes('np.round(X[i] @ w + b, '), tied.script);
  assert.equal(JSON.parse(tied.printed[0]).updates, 1518);
});

test("any other learner's script predicts what the run does", async () => {
  const learners = [
    'threshold',
    'averaged',
    'kernel',
    'kernel',
    'kernel',
    'sgd',
    'asgd',
    'pa1',
    'pa2',
    'sag',
    'least-squares',
  ];
  let compared = 0;
  const cases = [
    ...(await randomCases(learners, 150)),
    // In doubles, rounding decides the vote of a line that passes through a row, as these small sets' lines do.
    ...(await randomCases(['voted'], 120)).filter(({ exact }) => exact),
    { data: core.dataset('wine'), settings: { algorithm: 'voted', scale: 'standard', decay: 1, margin: 1, epochs: 3 } },
    ...(await randomCases(['adaline'], 10)).map(changed({ rate: 0.001 })),
    ...(await randomCases(['adaline'], 10)).map(changed({ rate: 0.0001 })).map(inBatches),
    ...(await randomCases(['classic', 'pocket', 'averaged'], 30)).map(
      changed({ multiclass: 'joint', margin: 0, decay: 0 }),
    ),
  ];
  for (const { data, run, script, features, predicted } of runInPython(cases)) {
    assert.deepEqual(features, data.features);
    const rows = run.export('predictions').trimEnd().split('\r\n').slice(1);
    for (const line of rows.filter((row) => row.includes(',training,'))) {
      const [row, , , name, , ...scores] = line.split(',');
      // In doubles, rounding decides a draw, and NumPy sums in another order.
      const values = [0, ...scores.map(Number)];
      const near = (a) => values.some((b) => a !== b && Math.abs(a - b) < 1e-9);
      const drawn = new Set(values).size < values.length && !script.includes('by rounding alone');
      if (values.some(near) || drawn) continue;
      const expected = name.replace(/^"|"$/g, '').replaceAll('""', '"') || null;
      assert.equal(predicted[row - 1], expected, `${script}\n${line}`);
      compared++;
    }
  }
  assert.ok(compared > 500, `only ${compared} rows were compared`);
});

test('the model file holds the result, and its settings repeat the run', () => {
  const iris = core.dataset('iris');
  const run = core.start(iris, { algorithm: 'pocket', epochs: 5, scale: 'standard', testShare: 0.2 });
  run.seek(1e9);
  const model = JSON.parse(run.export('model'));
  const again = core.train(iris, model.settings);
  for (const field of ['classes', 'weights', 'bias', 'updates', 'steps']) assert.deepEqual(model[field], again[field]);
  assert.deepEqual(again, run.result());
});

test('CSV keeps its byte order mark, and reads back', async () => {
  const wine = core.dataset('wine');
  assert.ok(wine.toCsv().startsWith('\uFEFFalcohol,'));
  assert.deepEqual((await core.read(new TextEncoder().encode(wine.toCsv()))).toArrays(), wine.toArrays());
  assert.throws(() => core.start(wine).export('svg'), { code: 'setting', message: /"svg".*updates/ });
});

test('a script that would hold too much data is refused', () => {
  const x = new Array(5001).fill(new Uint8Array(1000));
  const run = core.start(core.dataset({ x, y: x.map((_, row) => row % 2) }));
  assert.throws(() => run.export('script'), { code: 'limit', message: /5,001,000.*JSON/ });
});
