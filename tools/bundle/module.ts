import { build } from 'esbuild';
import { common } from './common.ts';

export async function bundleModule(): Promise<void> {
  await build({ ...common, entryPoints: ['shell/module/index.ts'], format: 'esm', outfile: 'dist/perceptron.mjs' });
}
