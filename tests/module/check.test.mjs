import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { load } from '../../dist/perceptron.mjs';
import { seeded } from '../../tools/bench/random.ts';

const core = await load();
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

function cloud({ seed = 7, rows = 30, width = 2, noise = 0, cell = (random) => random.normal() } = {}) {
  const random = seeded(seed);
  const truth = Array.from({ length: width }, random.normal);
  const x = Array.from({ length: rows }, () => truth.map(() => cell(random)));
  const y = x.map((row, i) =>
    i < 2 && noise ? 2 * i - 1 : Math.sign(dot(row, truth) + 0.3 + noise * random.normal()),
  );
  return { x, y };
}
const clean = cloud();
const noisy = cloud({ width: 3, noise: 2 });
const and = {
  x: [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ],
  y: [-1, -1, -1, 1],
};
const xor = { ...and, y: [-1, 1, 1, -1] };

/** What a student's loop logs, with the bias last. `wrong` and `step` are where a bug goes. */
function logOf({ x, y }, options = {}) {
  const { rate = 1, x0 = 1, epochs = 100, log = 'update', order = () => x.keys() } = options;
  const { wrong = (label, score) => label * score <= 0, step = (label, row) => row.map((v) => rate * label * v) } =
    options;
  const rows = x.map((row) => (x0 === 0 ? row : [...row, x0]));
  let w = options.start ?? rows[0].map(() => 0);
  const history = [w];
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const i of order()) {
      const score = dot(w, rows[i]);
      const updates = wrong(y[i], score);
      const change = updates && step(y[i], rows[i], { score, entry: history.length });
      if (updates) w = w.map((weight, j) => weight + change[j]);
      if (log === 'step' || (log === 'update' && updates)) history.push(w);
    }
    if (log === 'epoch') history.push(w);
  }
  return history;
}

const check = (arrays, history, settings) => core.check(core.dataset(arrays), history, settings);
const printed = (history, print) => history.map((entry) => entry.map((weight) => Number(print(weight))));
const hedge = /^If you logged every update: .* If you logged less often, your program may be right\./;
const replayed = (arrays, { settings }) => core.train(core.dataset(arrays), settings);

function assertReplays(arrays, found, last) {
  const { weights, bias } = replayed(arrays, found);
  for (const [i, weight] of [...weights[0], bias[0]].entries())
    assert.ok(Math.abs(weight - last[i]) < 1e-5, `${weight}, ${last[i]}`);
}

test('a right program is right, and its replay takes the same steps', () => {
  const history = logOf(clean, { rate: 0.3, order: () => [...clean.x.keys()].reverse() });
  const found = check(clean, history);
  assert.partialDeepStrictEqual(found, { verdict: 'right', at: null, rate: 0.3, bias: 'last', positive: '1' });
  assert.partialDeepStrictEqual(replayed(clean, found), { updates: [history.length - 1], stop: ['converged'] });
  assertReplays(clean, found, history.at(-1));
  assert.match(
    check(clean, history.slice(0, -1)).message,
    /follow the rule, and the last weights get \d+ of 30 rows wrong/,
  );
});

test('rows of one class may end on the line, but not rows of both', () => {
  const found = check(and, logOf(and, { wrong: (label, score) => score >= 0 !== label > 0 }));
  assert.equal(found.verdict, 'right');
  assert.partialDeepStrictEqual(replayed(and, found), { trainErrors: 0, stop: ['converged'] });
  for (const rate of [1, 0.1, 0.5]) assert.equal(check(xor, logOf(xor, { rate, epochs: 3 })).verdict, 'unfinished');
});

test('one set of weights is counted, and not trained on', () => {
  const found = check(and, [[1, 1, -0.5]]);
  assert.partialDeepStrictEqual(found, { verdict: 'unfinished', rate: null });
  assert.match(found.message, /^These weights get 2 of 4 rows wrong/);
  assert.partialDeepStrictEqual(replayed(and, found), {
    weights: [[1, 1]],
    bias: [-0.5],
    updates: [0],
    trainErrors: 2,
  });
  assert.partialDeepStrictEqual(check(and, [[3, -2, -2]]), { verdict: 'right', bias: 'first', positive: '-1' });
});

const scaled = (factors) => (label, row) =>
  row.map((value, j) => label * value * factors.at(j === row.length - 1 ? 1 : 0));
const bugs = {
  'a test that never fires': [{ log: 'step', epochs: 1, wrong: (y, s) => y * s < 0 }, 'frozen', null, /y·s ≤ 0/],
  'labels of 0 and 1': [
    { epochs: 3, step: (y, row) => row.map((v) => (y > 0 ? v : 0)) },
    'labels',
    null,
    /not 0 and 1/,
  ],
  'a minus for the plus': [{ epochs: 1, step: scaled([-1, -1]) }, 'sign', 1, /^Update 1 subtracted y·x for row 1,/],
  'a bias that stays': [{ epochs: 2, step: scaled([1, 0]) }, 'bias', 1, /bias by 0 in place of η·y = −1\./],
  'a bias without its rate': [{ epochs: 2, step: scaled([0.1, 1]) }, 'bias', 1, /by −1 in place of η·y = −0.1\./],
  'a bias without its label': [
    { epochs: 2, step: (y, row) => row.map((v, j) => (j < 3 ? y * v : 1)) },
    'unexplained',
    1,
    /bias by 1 in place of η·y = −1\./,
  ],
  'one slip': [
    { epochs: 2, step: (y, row, { entry }) => row.map((v, j) => y * v + (entry === 7 && j === 1 ? 0.2 : 0)) },
    'unexplained',
    7,
    /^Update 7 changed the weights by .* no row\. Check your update/,
  ],
};
for (const [name, [options, verdict, at, message]] of Object.entries(bugs)) {
  test(`${name} is found, also in rounded numbers`, () => {
    const history = logOf(noisy, options);
    for (const found of [
      check(noisy, history),
      check(
        noisy,
        printed(history, (w) => w.toFixed(3)),
      ),
    ]) {
      assert.partialDeepStrictEqual(found, { verdict, at });
      assert.match(found.message, message);
    }
  });
}

test('an array of integers is named, and no row is blamed by chance', () => {
  const found = core.check(core.dataset('blobs'), [
    [0, 0, 0],
    [3, 3, 1],
    [2, 2, 0],
  ]);
  assert.match(found.message, /Update 1 .* no row\. All your weights are whole numbers.* The last weights are drawn/);
});

test('one array that is logged again and again is frozen', () => {
  const found = check(clean, Array(5).fill(logOf(clean).at(-1)));
  assert.equal(found.verdict, 'frozen');
  assert.match(found.message, /w\.copy\(\)/);
});

test('a needless update is named by its row, even on a gate at a rate of 0.1', () => {
  // Row 1 leads to b = −0.1, for which row 2 is right.
  const history = printed(logOf(and, { rate: 0.1, epochs: 2, wrong: () => true }), (w) => w.toFixed(8));
  const found = check(and, history);
  assert.partialDeepStrictEqual(found, { verdict: 'needless', at: 2, rate: 0.1 });
  assert.match(found.message, /^Update 2 added row 2, which was already right\. Check your test for a mistake\./);
  assert.deepEqual(found.settings.visits, [
    [1, 0],
    [2, 1],
  ]);
  assert.deepEqual(Object.keys(found.settings).sort(), ['maxUpdates', 'order', 'rate', 'visits']);
  const run = core.start(core.dataset(and), found.settings);
  run.seek(2);
  assert.partialDeepStrictEqual(run.result(), { steps: 2, updates: [1] });
});

test('a short log with a bug is told so, though it ends well, and its replay has every step that it lists', () => {
  const line = { x: [[2], [3], [-1]], y: [1, 1, -1] };
  const found = check(line, logOf(line, { epochs: 1, wrong: () => true }));
  assert.match(found.message, /^Update 2 added row 2, which was already right\. Check your test/);
  assert.doesNotMatch(found.message, /may be right/);
  // Row 1 gives (2, 1), which gets all three right.
  assert.deepEqual(found.settings.visits, [[1, 0]]);
  assert.partialDeepStrictEqual(replayed(line, found), { steps: 1, stop: ['converged'] });
  assert.match(
    check(noisy, logOf(noisy, { step: scaled([-1, -1]), epochs: 1 }).slice(0, 3)).message,
    /^Update 1 subtr/,
  );
});

test('a test that is the wrong way round is named beside the sign that looks the same', () => {
  const found = check(noisy, logOf(noisy, { epochs: 1, wrong: (y, s) => y * s >= 0 }));
  assert.partialDeepStrictEqual(found, { verdict: 'sign', positive: '-1' });
  assert.match(found.message, /^Update 2 .* already right.* If your \+1 is the class "-1", check the sign/);
});

test('a bias that stays is found on a gate at a rate of 0.1, and one that is only rounded is no fault', () => {
  const stays = logOf(and, { start: [0, 0, 1], epochs: 3, step: scaled([0.1, 0]) });
  assert.equal(
    check(
      and,
      printed(stays, (w) => w.toFixed(8)),
    ).verdict,
    'bias',
  );
  assert.equal(
    check({ x: [[-1.0307], [2.1274]], y: [1, -1] }, [
      [0, 0],
      [-2.13, -1],
    ]).at,
    null,
  );
  const line = { x: [[92], [92]], y: [-1, 1] };
  assert.equal(
    check(
      line,
      printed(logOf(line, { rate: 0.037, epochs: 3 }), (w) => w.toFixed(2)),
    ).at,
    null,
  );
});

test('where another convention explains a history, the message says so and the replay follows it', () => {
  const says = (history, pattern, last) => {
    const found = check(noisy, history);
    assert.match(found.message, pattern);
    if (pattern !== hedge) assert.doesNotMatch(found.message, /Check /);
    if (last) assertReplays(noisy, found, last);
  };
  const theta = logOf(noisy, { x0: -1, epochs: 2 });
  says(theta, /may be a threshold θ/, theta.at(-1).with(3, -theta.at(-1)[3]));
  const bySign = logOf(noisy, { epochs: 2, step: (y, row, { score }) => row.map((v) => (y - Math.sign(score)) * v) });
  says(bySign, /y − sign\(s\).*η = 2/, bySign.at(-1));
  says(
    logOf(noisy, { epochs: 9 }).map((w) => w.slice(0, -1)),
    /may be right if it has one: log that too/,
  );
  const epochs = logOf(noisy, { rate: 0.03, epochs: 6, log: 'epoch' });
  says(epochs, /may be one epoch.*η = 0\.03/, epochs.at(-1));
  says(
    printed(epochs.slice(1), (w) => w.toFixed(4)),
    /may be one epoch/,
    epochs.at(-1),
  );
  says(logOf(noisy, { epochs: 6, log: 'epoch', order: () => [...noisy.x.keys()].reverse() }), hedge);
  says(
    logOf(noisy, { epochs: 1, step: (y, row, { entry }) => row.map((v) => (y * v) / entry) }),
    /rate is meant to change/,
  );

  const batches = [[0, 0, 0, 0]];
  for (let w = batches[0]; batches.length < 6; batches.push(w)) {
    const wrong = noisy.x.map((row, i) => [...row, 1].map((v) => v * noisy.y[i])).filter((row) => dot(row, w) <= 0);
    w = w.map((weight, j) => weight + wrong.reduce((sum, row) => sum + row[j], 0) / 30);
  }
  says(batches, /may be one batch/, batches.at(-1));

  const columns = [0, 1, 2].map((j) => noisy.x.map((row) => row[j]));
  const means = columns.map((column) => column.reduce((a, b) => a + b) / 30);
  const deviations = columns.map((column, j) => Math.hypot(...column.map((v) => v - means[j])) / Math.sqrt(30));
  const x = noisy.x.map((row) => row.map((v, j) => (v - means[j]) / deviations[j]));
  says(logOf({ ...noisy, x }, { epochs: 2 }), /may be standardised/);
});

test('a start of zeros with nothing after it is a test that never fires', () => {
  assert.match(check(and, logOf(and, { wrong: (y, s) => y * s < 0 })).message, /^The weights never leave 0/);
  assert.match(check(xor, logOf(xor, { log: 'epoch' })).message, hedge);
});

test('labels and outputs of different kinds are named, with the row and the entry', () => {
  const error = (label, score) => label - (score >= 0 ? 1 : 0);
  const step = (label, row, { score }) => row.map((v) => error(label, score) * v);
  const { message } = check(and, logOf(and, { epochs: 3, wrong: (y, s) => error(y, s) !== 0, step }));
  assert.match(
    message,
    /^Update 2 was for row 2, which was already right\. If you use y − ŷ.* gave \(0, −1, −3\), entry 3/,
  );
});

test('on a gate at a rate of 0.1, rounding neither blames a right program nor clears a wrong one', () => {
  const or = { ...and, y: [-1, 1, 1, 1] };
  const options = { rate: 0.1, epochs: 12, wrong: (y, s) => s >= 0 !== y > 0 };
  const says = (gate, more) => check(gate, logOf(gate, { ...options, ...more })).message;
  assert.match(says(or, { x0: -1 }), /^Your bias may be a threshold/);
  assert.match(says(or, { log: 'epoch' }), /^Each entry may be one epoch/);
  for (const order of [undefined, () => [3, 2, 1, 0]])
    assert.match(says(and, { log: 'epoch', order }), /^(Each entry may be one epoch|If you logged every update)/);
  assert.match(
    says(and, { step: (y) => [0.1 * y, 0.1 * y, 0.1 * y] }),
    /too short to check.* If they are exact: Update/,
  );
});

test('a right program that logs once an epoch on a gate has no headline that blames it', () => {
  const shuffled = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
  const drawn = fc.array(fc.nat(3), { minLength: 4, maxLength: 4 });
  const program = fc.record({
    y: fc.shuffledSubarray([-1, -1, -1, 1, 1, 1], { minLength: 4, maxLength: 4 }),
    orders: fc.array(fc.oneof(shuffled, drawn), { minLength: 1, maxLength: 12 }),
    x0: fc.constantFrom(1, -1),
    rate: fc.constantFrom(1, 0.5, 0.1),
    start: fc.constantFrom([0, 0, 0], [1, -1, 0.5]),
  });
  const isNotBlamed = ({ y, orders, ...more }) => {
    const gate = { ...and, y };
    const epochs = orders.values();
    const options = { ...more, epochs: orders.length, log: 'epoch', order: () => epochs.next().value };
    const { message } = check(gate, logOf(gate, options));
    // The condition comes before any word of a fault.
    if (/^(Update \d|The weights never)/.test(message)) assert.fail(message);
    if (/Update \d/.test(message)) assert.match(message, /If you logged every update: Update/);
  };
  return fc.assert(fc.property(program, isNotBlamed), { numRuns: 500, seed: 1 });
});

test('epochs on a gate are not replayed by a reading that fits their first by chance', () => {
  // With the bias first and the classes swapped, the first epoch is the update on row 3.
  const orders = [
    [0, 1, 2, 3],
    [3, 2, 1, 0],
  ].values();
  const history = logOf(and, { epochs: 2, log: 'epoch', order: () => orders.next().value });
  const found = check(and, history);
  assert.match(found.message, hedge);
  assertReplays(and, found, history.at(-1));
});

test('one epoch that fits a row with another bias by chance is no fault', () => {
  // The updates on rows 1 and 2 add up to twice that on row 3, but for the bias.
  const x = [[2.5, 3.5], [0.5, -0.5], [1, 2], ...cloud({ rows: 9 }).x];
  const history = [
    [0, 0, 0],
    [2, 4, 0],
  ];
  assert.match(check({ x, y: [1, -1, 1, ...Array(9).fill(-1)] }, history).message, hedge);
});

test('sparse rows, gaps, and chosen classes and features are judged as the learner sees them', () => {
  const reviews = core.dataset('reviews');
  const { x, y } = reviews.toArrays();
  const signs = y.map((name) => (name === reviews.classes[1] ? 1 : -1));
  const history = logOf({ x: x.slice(0, 60), y: signs }, { epochs: 1 });
  assert.partialDeepStrictEqual(core.check(reviews, history), { verdict: 'unfinished', rate: 1 });

  const filled = {
    x: [
      [1, 2],
      [2, -1],
      [3, 0.5],
    ],
    y: [1, -1, -1],
  };
  assert.equal(check({ ...filled, x: filled.x.with(1, [null, -1]) }, logOf(filled)).verdict, 'right');

  const iris = core.dataset('iris');
  const two = {
    x: iris
      .toArrays()
      .x.slice(0, 100)
      .map((row) => [row[0], row[2]]),
    y: [...Array(50).fill(-1), ...Array(50).fill(1)],
  };
  const chosen = { classes: ['setosa', 'versicolor'], features: ['sepal length', 'petal length'] };
  assert.equal(core.check(iris, logOf(two, { rate: 0.2 }), chosen).verdict, 'right');
  assert.throws(() => core.check(iris, [[0, 0, 0, 0]]), { code: 'classes', message: /has 3/ });
});

test('what is no history is refused by its cause', () => {
  for (const [history, message] of [
    [[], /no weights/],
    ['0 0 0', /is no list/],
    [[0, 0, 0], /0 is no list/],
    [[[0, 0, 0, 0]], /Entry 1 has 4 numbers, but this data needs 2, or 3/],
    [
      [
        [0, 0, 0],
        [1, 1],
      ],
      /Entry 2 has 2 numbers, but the first has 3/,
    ],
    ...[Number.NaN, Number.POSITIVE_INFINITY, null, '1'].map((bad) => [
      [
        [0, 0],
        [1, bad],
      ],
      /Entry 2 .* not a finite/,
    ]),
  ])
    assert.throws(() => check(and, history), { code: 'history', message });
});

const cells = {
  normal: (random) => random.normal(),
  // These give duplicate, parallel and zero rows, and scores of 0.
  small: (random) => random.below(4) - 1,
  tenths: (random) => random.below(60) / 10,
  sparse: (random) => (random.below(5) === 0 ? random.below(300) : 0),
};
const prints = {
  exact: (w) => w,
  float32: Math.fround,
  numpy: (w) => w.toFixed(8),
  matlab: (w) => w.toFixed(4),
  two: (w) => w.toFixed(2),
  cout: (w) => w.toPrecision(6),
};
const ties = { both: (y, s) => y * s <= 0, up: (y, s) => s >= 0 !== y > 0, down: (y, s) => s > 0 !== y > 0 };
const oneOf = (choices) => fc.constantFrom(...Object.keys(choices));

test('no fault is found in right programs of any order, rate, start or rounding', () => {
  const programs = fc.record({
    seed: fc.integer({ min: 1000, max: 1e9 }),
    rows: fc.integer({ min: 2, max: 40 }),
    width: fc.integer({ min: 1, max: 6 }),
    noise: fc.constantFrom(0.01, 2),
    cell: oneOf(cells),
    print: oneOf(prints),
    tie: oneOf(ties),
    rate: fc.constantFrom(1, 2, 0.1, 0.5, 0.037, 1 / 3, 25),
    spread: fc.constantFrom(0, 0.01, 3),
    bias: fc.constantFrom('last', 'first', 'none'),
    sign: fc.constantFrom(1, -1),
    log: fc.constantFrom('update', 'step'),
    epochs: fc.integer({ min: 1, max: 8 }),
  });
  const judge = ({ cell, print, tie, spread, bias, sign, ...options }) => {
    const data = cloud({ ...options, cell: cells[cell] });
    const random = seeded(options.seed + 1);
    const start = Array.from({ length: options.width + (bias === 'none' ? 0 : 1) }, () => spread * random.normal());
    const order = () => data.x.map(() => random.below(options.rows));
    const own = { ...data, y: data.y.map((label) => sign * label) };
    const log = logOf(own, { ...options, start, order, x0: bias === 'none' ? 0 : 1, wrong: ties[tie] });
    const history = printed(log, prints[print]).map((w) => (bias === 'first' ? [w.at(-1), ...w.slice(0, -1)] : w));
    const found = check(data, history);
    assert.equal(found.at, null, found.message);
    // Each visit of the replay is an update.
    assert.deepEqual(replayed(data, found).updates, [found.settings.visits?.length ?? 0]);
    assert.equal(replayed(data, found).steps, found.settings.visits?.length ?? 0);
    const solved = own.x.every((row, i) => own.y[i] * dot(bias === 'none' ? row : [...row, 1], log.at(-1)) > 1e-9);
    if (solved && found.verdict !== 'frozen' && history.at(-1).some(Boolean)) assert.equal(found.verdict, 'right');
  };
  return fc.assert(fc.property(programs, judge), { numRuns: Number(process.env.CHECK_RUNS ?? 400), seed: 1 });
});
