import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadWatched } from '../../tools/bench/watched.ts';

async function roomAfter(rounds) {
  const { core, memory } = await loadWatched();
  const learners = ['classic', 'pocket', 'threshold', 'averaged', 'kernel', 'sgd', 'asgd', 'pa1', 'pa2', 'sag'];
  const x = Array.from({ length: 12 }, (_, row) => [row % 5, row / 10]);
  const y = x.map((_, row) => row % 3);
  const round = (i) => {
    const data = core.dataset({ x, y });
    const learner = { algorithm: learners[i % 10], kernel: 'rbf', epochs: 1, seed: i };
    const run = core.start(data, learner);
    run.seek(10);
    run.result();
    core.repeat(data, { learner, runs: 1 });
    assert.throws(() => core.train(data, { initial: { weights: x.flat() } }), { code: 'setting' });
    data.dispose();
    run.dispose();
  };
  // How many runs fit before the memory grows tells how much of it is free, to within one run.
  const wine = core.dataset('wine');
  const runsThatFit = () => {
    const size = memory.buffer.byteLength;
    const held = [];
    while (memory.buffer.byteLength === size) held.push(core.start(wine));
    for (const run of held) run.dispose();
    return { size, count: held.length };
  };
  for (let i = 0; i < rounds; i++) round(i);
  return runsThatFit();
}

test('a thousand datasets, runs, studies and refusals leak nothing', async () => {
  const [few, many] = [await roomAfter(20), await roomAfter(1000)];
  assert.equal(many.size, few.size);
  assert.ok(many.count >= few.count - 1, `${many.count} runs fit, and ${few.count} did before`);
});

test('running out of memory is a message, and the module and its runs go on working', async (t) => {
  const { core, memory } = await loadWatched();
  const rows = 20_000;
  const data = core.dataset({
    x: Array.from({ length: rows }, (_, row) => [row % 7]),
    y: Uint8Array.from({ length: rows }, (_, row) => row),
  });
  const settings = { algorithm: 'kernel', classes: [0, 1], epochs: 3 };
  const run = core.start(data, settings);
  const refusal = { code: 'memory', message: /not enough memory/ };
  t.mock.method(memory, 'grow', () => {
    throw new RangeError('no more memory');
  });

  // SAG keeps a double for each row and class: 41 MB here.
  assert.throws(() => core.train(data, { algorithm: 'sag', maxUpdates: 1 }), refusal);
  assert.equal(core.train(data, settings).steps, 3 * 158);

  const held = [];
  assert.throws(() => {
    while (held.length < 10_000) held.push(core.start(data, settings));
  }, refusal);
  for (const each of held) each.dispose();
  run.seek(Infinity);
  assert.deepEqual(run.result(), core.train(data, settings));
});
