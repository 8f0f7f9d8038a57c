// A user's empty folder, into which the npm package is installed.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const trained = '10 models, under 10% wrong: true';

export function run(cwd, command, ...args) {
  const { status, error, stdout, stderr } = spawnSync(command, args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 26 });
  assert.equal(status, 0, `${command} failed: ${error ?? stdout + stderr}`);
  return stdout.trim();
}

export async function inEmptyFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'perceptron-consumer-'));
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Installs the package, type-checks a program against it, and runs that in Node. Leaves it as train.mjs. */
export function installAndTrain(folder, ...npmArguments) {
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', ...npmArguments);
  const installed = readdirSync(join(folder, 'node_modules')).filter((name) => !name.startsWith('.'));
  assert.deepEqual(installed, ['perceptron-playground']);

  copyFileSync(join(root, 'tests/packages/npm/train.mts'), join(folder, 'train.mts'));
  run(folder, join(root, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'train.mts');
  assert.equal(run(folder, 'node', 'train.mjs'), trained);
}
