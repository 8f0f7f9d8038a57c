// Checks the figures that the exercises give. tests/browser/exercises.spec.mjs opens them in the page.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { po } from 'gettext-parser';
import { exercises, files } from '../../tools/bundle/examples.ts';
import { lacking, pathOf } from './course_files.mjs';
import { core, open } from './page.mjs';

const readCourseFile = (key, like) => core.read(readFileSync(pathOf(key)), { ...files[key].options, like });

/** One result a learner: its run's or, in an experiment, the measure's statistics, and in a sweep a list of those. */
async function answer({ name, formerly = name, files: keys = [] }) {
  const given = [];
  for (const key of keys) given.push(await readCourseFile(key, given[0]));
  const { data, learners, plan, keys: address, study } = open([['example', formerly]], given);
  const measured = (values) => values.map((value) => value[address.get('measure') ?? 'updates']);
  const results = plan
    ? study().map((values) => (plan.swept ? measured(values) : measured(values)[0]))
    : learners.map((learner) => core.train(data, learner));
  return figures[name](results, { data, settings: learners[0], values: plan?.values });
}

const numeralsIn = (text) =>
  text
    .replace(/(\d),(?=\d{3}\b)/g, '$1')
    .replaceAll('−', '-')
    .match(/-?\d+(\.\d+)?/g) ?? [];

/** They are kept out of the docs and the page, since some exercises are graded. */
const statedAnswers = {
  'li-hang-2.1': '7 updates, w = (1, 1), b = −3',
  'li-hang-2.2': 'α = (2, 0, 5), b = −3',
  'lfd-one-run': '21 updates',
  'lfd-more-points': 'Medians of 11, 51.5 and 664.5 updates',
  'lfd-ten-dimensions': '5,680 ± 101 updates',
  'lfd-adaline-rates': 'η = 0.01 is best, with 5.32% wrong',
  'lfd-perceptron-or-regression': 'Both make 0 errors',
  'lfd-gap': 'The median falls from 63 updates to 4',
  'lfd-pocket-curve': 'It ends on 168 of 2,000 rows wrong',
  'lfd-pocket-or-regression': '168 errors against 200',
  'lfd-cubic-features': '0 errors against 9',
  'lfd-small-digits': '32 test errors',
  'caltech-updates-few-points': '10.37 ± 0.71 updates',
  'caltech-error-few-points': '10.67% ± 0.22%',
  'caltech-updates-many-points': '112.81 ± 3.59 updates',
  'caltech-error-many-points': '1.36% ± 0.04%',
  'caltech-regression-training': '4.05% ± 0.09%',
  'caltech-regression-test': '4.90% ± 0.10%',
  'caltech-regression-start': '4.06 ± 0.42 updates',
  'raschka-iris': '2, 2, 3, 2, 1 and 0 updates',
  'raschka-adaline': '0 errors',
  'raschka-overshoot': '50 errors, as the weights blow up',
  'raschka-batch-overshoot': '50 errors',
  'raschka-batch-slow': '50 errors',
  'raschka-batch-scaled': '0 errors',
  'hagan-and': 'W = (2, 1), b = −3',
  'hagan-or': 'W = (1, 1), b = −1',
  'zhou-and': '0 rows wrong',
  'zhou-or': '0 rows wrong',
  'zhou-not': '0 rows wrong',
  'zhou-xor': '2 rows wrong at the limit',
  cover: '55.5% ± 3.5% at 20 points, where the formula gives 50%',
  'ntu-own-order': '45 updates',
  'ntu-random-cycles': '40.01 ± 0.26 and 40.01 ± 0.26 updates',
  'ntu-pocket': '13.30% ± 0.06%, 35.20% ± 0.39% and 11.60% ± 0.03%',
  'ntu-scaled-inputs': 'Medians of 1,067, 1,067, 1,026 and 1,066 updates',
  'ntu-news': 'Medians of 102 and 102 updates',
  'ntu-weight-growth': '‖w‖ ends on a median of 11.28',
  'cs229-rbf-kernel': '16 of 200 test rows wrong',
  'cs229-dot-product': '95 of 200 test rows wrong',
  'mit-raw-features': 'Classic gets 35%, 31% and 24% wrong, and Averaged 16%, 16% and 16%',
  'mit-encoded-features': 'Classic gets 19%, 17% and 14% wrong, and Averaged 9%, 10% and 10%',
  'lfd-digits': '5 training errors and 10 test errors',
};

const updates = ([run]) => run.updates;
const plane = ([run]) => [...run.weights[0], ...run.bias];
const trainErrors = (runs) => runs.map((run) => run.trainErrors);
const testErrors = ([run], { settings }) => [run.testErrors, settings.test.rows];
const means = (results) => results.flatMap(({ mean, standardError }) => [mean, standardError]);
const percentages = (results) => means(results).map((share) => 100 * share);
const medians = (results) => results.flat().map(({ median }) => median);
const foldErrors = (results) => results.flat().map(({ mean }) => 100 * mean);

function coversShare(points, dimensions) {
  const choose = (n, k) => (k === 0 ? 1 : (choose(n, k - 1) * (n - k + 1)) / k);
  return (
    Array.from({ length: dimensions }, (_, k) => choose(points - 1, k)).reduce((a, b) => a + b) / 2 ** (points - 1)
  );
}

const figures = {
  'li-hang-2.1': (runs) => [...updates(runs), ...plane(runs)],
  'li-hang-2.2': ([run]) => [...run.alpha[0], ...run.bias],
  'lfd-one-run': updates,
  'lfd-more-points': medians,
  'lfd-ten-dimensions': means,
  'lfd-adaline-rates': ([sweep], { values }) => {
    const errors = foldErrors(sweep);
    return [values[errors.indexOf(Math.min(...errors))], Math.min(...errors)];
  },
  'lfd-perceptron-or-regression': (runs) => [Math.max(...trainErrors(runs))],
  'lfd-gap': ([sweep]) => medians([sweep[0], sweep.at(-1)]),
  'lfd-pocket-curve': (runs, { data }) => [...trainErrors(runs), data.rows],
  'lfd-pocket-or-regression': trainErrors,
  'lfd-cubic-features': trainErrors,
  'lfd-digits': ([run]) => [run.trainErrors, run.testErrors],
  'lfd-small-digits': ([run]) => [run.testErrors],
  'caltech-updates-few-points': means,
  'caltech-error-few-points': percentages,
  'caltech-updates-many-points': means,
  'caltech-error-many-points': percentages,
  'caltech-regression-training': percentages,
  'caltech-regression-test': percentages,
  'caltech-regression-start': means,
  'ntu-own-order': updates,
  'ntu-random-cycles': means,
  'ntu-pocket': percentages,
  'ntu-scaled-inputs': medians,
  'ntu-news': medians,
  'ntu-weight-growth': medians,
  'raschka-iris': (_, { data, settings }) => {
    const totals = [1, 2, 3, 4, 5, 6].map((epochs) => core.train(data, { ...settings, epochs }).updates[0]);
    return totals.map((total, i) => total - (totals[i - 1] ?? 0));
  },
  'raschka-adaline': trainErrors,
  'raschka-overshoot': (runs) => {
    assert.ok(Math.hypot(...plane(runs)) > 1e100);
    return trainErrors(runs);
  },
  'raschka-batch-overshoot': asBatchInNumpy,
  'raschka-batch-slow': asBatchInNumpy,
  'raschka-batch-scaled': asBatchInNumpy,
  'hagan-and': plane,
  'hagan-or': plane,
  'zhou-and': untrainedErrors,
  'zhou-or': untrainedErrors,
  'zhou-not': untrainedErrors,
  'zhou-xor': trainErrors,
  'cs229-rbf-kernel': testErrors,
  'cs229-dot-product': testErrors,
  'mit-raw-features': foldErrors,
  'mit-encoded-features': foldErrors,
  cover: ([sweep], { data, values }) => {
    const shares = values.map((points) => coversShare(points, data.features.length));
    for (const [i, share] of shares.entries())
      assert.ok(
        Math.abs(sweep[i].mean - share) <= 3 * Math.sqrt((share * (1 - share)) / sweep[i].values.length) + 0.01,
      );
    const half = shares.indexOf(0.5);
    return [...percentages([sweep[half]]), values[half], 100 * shares[half]];
  },
};

/** The errors of gradient descent on the first hundred irises, written anew in NumPy, whose weights the run must have. */
function asBatchInNumpy(runs, { settings: { rate, epochs, scale } }) {
  const script = `
import numpy as np
from sklearn.datasets import load_iris
X, y = load_iris().data[:100, [0, 2]], np.repeat([-1, 1], 50)
mean, deviation = (X.mean(0), X.std(0)) if "${scale}" == "standard" else (0, 1)
X = np.c_[(X - mean) / deviation, np.ones(100)]
w = np.append(np.random.RandomState(1).normal(0, 0.01, 2), 0)
for _ in range(${epochs}):
    w += ${rate} * (y - X @ w) @ X
print(np.r_[np.sum((X @ w >= 0) != (y > 0)), w[:2] / deviation, w[2] - np.sum(w[:2] * mean / deviation)].tolist())`;
  const [errors, ...wanted] = JSON.parse(execFileSync(process.env.PYTHON, ['-c', script]));
  for (const [i, value] of plane(runs).entries()) assert.ok(Math.abs(value / wanted[i] - 1) < 1e-9, `${wanted}`);
  assert.deepEqual(trainErrors(runs), [errors]);
  return [errors];
}

function untrainedErrors(runs) {
  assert.deepEqual(updates(runs), [0]);
  return trainErrors(runs);
}

/** Numbers in an exercise's words that are not its settings: a margin, a whole, the rows that are read, and the like. */
const otherNumbers = {
  'lfd-adaline-rates': [1],
  'lfd-small-digits': [8],
  'ntu-news': [files['ntu-2024'].options.rows],
  cover: [20],
};

for (const exercise of exercises) {
  test(`${exercise.name} gives its answer`, { skip: lacking(exercise.files) }, async () => {
    const stated = numeralsIn(statedAnswers[exercise.name]);
    const found = await answer(exercise);
    const rounded = found.map((value, i) => value.toFixed(stated[i]?.split('.')[1]?.length ?? 0));
    assert.deepEqual(rounded, stated, `${found}`);
  });
}

test('the docs list each exercise', () => {
  const listed = readFileSync('docs/courses.md', 'utf8')
    .match(/^\| .*/gm)
    .join()
    .match(/(?<=`)[a-z][\w.-]+(?=`)/g);
  for (const { name } of exercises) assert.ok(listed.includes(name), name);
});

test('a graded exercise opens unrun, and under its former name on the same setup with its result', () => {
  const files = [core.dataset('target', { size: 20 })];
  for (const { name, formerly, files: needed } of exercises.filter(({ place }) => !place)) {
    const [ready, run] = [name, formerly].map((example) => open([['example', example]], needed ? files : []));
    assert.deepEqual([ready.plan, ready.keys.get('step')], [undefined, null], name);
    assert.ok(run.plan ?? run.keys.get('step'), formerly);
    assert.deepEqual(ready.learners, run.learners, name);
  }
});

test("a number in an exercise's words is one of its settings, in Chinese too", () => {
  const chinese = po.parse(readFileSync('languages/zh.po')).translations.example;
  const sizesIn = (text) => [...new Set(numeralsIn(text).map((numeral) => Math.abs(Number(numeral))))].sort();
  for (const { name, title, about, address } of exercises) {
    const known = [...sizesIn(address.replaceAll(',', ' ')), ...(otherNumbers[name] ?? [])];
    for (const words of [title, about]) {
      for (const number of sizesIn(words)) assert.ok(known.includes(number), `${name}: ${number}`);
      assert.deepEqual(sizesIn(chinese[words].msgstr[0]), sizesIn(words), words);
    }
  }
});

for (const [key, { name, rows, features, ones }] of Object.entries(files)) {
  test(`${name} has the counts by which the page knows it as ${key}`, { skip: lacking([key]) }, async () => {
    const data = await readCourseFile(key);
    const labels = data.toLibsvm().trim().split('\n').map(Number.parseFloat);
    assert.deepEqual(
      [data.rows, data.features.length, labels.filter((label) => label === 1).length],
      [rows, features ?? data.features.length, ones],
    );
  });
}
