import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { common } from './common.ts';
import { settingsDeclaration, settingTable } from './settings.ts';

async function declarations(): Promise<string> {
  const types = readFileSync('shell/module/api.ts', 'utf8').replace(/^\/\/.*\n+/, '');
  const load =
    '/** Starts the core. Each call gives one with its own memory. */\nexport function load(): Promise<Core>;\n';
  return [types, settingsDeclaration(await settingTable()), load].join('\n');
}

export async function bundleModule(): Promise<void> {
  await build({ ...common, entryPoints: ['shell/module/index.ts'], format: 'esm', outfile: 'dist/perceptron.mjs' });
  writeFileSync('dist/perceptron.d.mts', await declarations());
}
