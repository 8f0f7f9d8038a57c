// Checks the figures that the exercises and docs/courses.md state. tests/browser/exercises.spec.mjs opens them in the page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { po } from 'gettext-parser';
import { exercises, files } from '../../tools/bundle/examples.ts';
import { lacking, pathOf } from './course_files.mjs';
import { core, open } from './page.mjs';

const readCourseFile = (key, like) => core.read(readFileSync(pathOf(key)), { ...files[key].options, like });

/** One result a learner: its run's or, in an experiment, the measure's statistics, and in a sweep a list of those. */
async function answer({ name, files: keys = [] }) {
  const given = [];
  for (const key of keys) given.push(await readCourseFile(key, given[0]));
  const { data, learners, plan, keys: address, study } = open([['example', name]], given);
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

/** Each row's last cell, by the exercise that the row names. */
const statedAnswers = Object.fromEntries(
  [...readFileSync('docs/courses.md', 'utf8').matchAll(/^\| `([\w.-]+)` \| (.+) \|$/gm)].map((row) => row.slice(1)),
);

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
  'lfd-exercise-1.4': updates,
  'lfd-1.4-sizes': medians,
  'lfd-1.4-ten': means,
  'lfd-1.5': ([sweep], { values }) => {
    const errors = foldErrors(sweep);
    return [values[errors.indexOf(Math.min(...errors))], Math.min(...errors)];
  },
  'lfd-3.1': (runs) => [Math.max(...trainErrors(runs))],
  'lfd-3.2': ([sweep]) => medians([sweep[0], sweep.at(-1)]),
  'lfd-3.3-curve': (runs, { data }) => [...trainErrors(runs), data.rows],
  'lfd-3.3-lines': trainErrors,
  'lfd-3.3-cubic': trainErrors,
  'lfd-digits': ([run]) => [run.trainErrors, run.testErrors],
  'lfd-small-digits': ([run]) => [run.testErrors],
  'caltech-1.7': means,
  'caltech-1.8': percentages,
  'caltech-1.9': means,
  'caltech-1.10': percentages,
  'caltech-2.5': percentages,
  'caltech-2.6': percentages,
  'caltech-2.7': means,
  'ntu-15': updates,
  'ntu-16': means,
  'ntu-18': percentages,
  'ntu-2023': medians,
  'ntu-2024': medians,
  'ntu-2024-norm': medians,
  'raschka-iris': (_, { data, settings }) => {
    const totals = [1, 2, 3, 4, 5, 6].map((epochs) => core.train(data, { ...settings, epochs }).updates[0]);
    return totals.map((total, i) => total - (totals[i - 1] ?? 0));
  },
  'raschka-adaline': trainErrors,
  'raschka-overshoot': (runs) => {
    assert.ok(Math.hypot(...plane(runs)) > 1e100);
    return trainErrors(runs);
  },
  'hagan-and': plane,
  'hagan-or': plane,
  'zhou-and': untrainedErrors,
  'zhou-or': untrainedErrors,
  'zhou-not': untrainedErrors,
  'zhou-xor': trainErrors,
  'cs229-rbf': testErrors,
  'cs229-dot': testErrors,
  'mit-raw': foldErrors,
  'mit-encoded': foldErrors,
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

function untrainedErrors(runs) {
  assert.deepEqual(updates(runs), [0]);
  return trainErrors(runs);
}

/** Numbers in an exercise's words that are not its settings: a margin, a whole, the rows that are read, and the like. */
const otherNumbers = {
  'lfd-1.5': [1],
  'lfd-small-digits': [8],
  'ntu-2024': [files['ntu-2024'].options.rows],
  'mit-raw': [100],
  'mit-encoded': [100],
  cover: [20],
};

for (const exercise of exercises) {
  test(`${exercise.name} gives the answer in the docs`, { skip: lacking(exercise.files) }, async () => {
    const stated = numeralsIn(statedAnswers[exercise.name]);
    const found = await answer(exercise);
    const rounded = found.map((value, i) => value.toFixed(stated[i]?.split('.')[1]?.length ?? 0));
    assert.deepEqual(rounded, stated, `${found}`);
  });
}

test('the docs list each exercise', () => {
  assert.deepEqual(Object.keys(statedAnswers).sort(), exercises.map(({ name }) => name).sort());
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
