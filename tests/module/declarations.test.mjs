import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { settingsPage, settingTable } from '../../tools/bundle/settings.ts';

test("docs/settings.md says what the core's table says", async () => {
  const page = settingsPage(await settingTable());
  assert.equal(readFileSync('docs/settings.md', 'utf8'), page, 'Run: ./dev run node tools/settings-page.ts');
});

test('the type declarations take right settings and reject wrong ones', () => {
  const script = `
    import { load } from '../dist/perceptron.mjs';
    const core = await load();
    const data = core.dataset('iris');
    const result = core.train(data, { algorithm: 'pa1', C: 2, classes: [0, 'a'], tolerance: null, test: data });
    core.start(data, { initial: result, order: 'random-mistake' }).seek(result.steps);
    core.compare(data, { learners: [{ algorithm: 'sag' }], testShares: [0.5] });
    // @ts-expect-error
    core.train(data, { algorithm: 'pockets' });
    core.train(data, { rate: null });
    // @ts-expect-error
    core.train(data, { epochs: null });
    // @ts-expect-error
    core.repeat(data, { learner: { epoch: 1 } });`;
  writeFileSync('build/typed-use.mts', script);
  const flags = [
    '--ignoreConfig',
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    '--lib',
    'es2022',
  ];
  const { status, stdout } = spawnSync('npx', ['tsc', ...flags, 'build/typed-use.mts'], { encoding: 'utf8' });
  assert.equal(status, 0, stdout);
});
