import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { build } from 'esbuild';
import { inEmptyFolder, installAndTrain, root, run, trained } from '../packages/consumer.mjs';

test('the packed module trains from Node and from a bundled page, with types', ({ page }) =>
  inEmptyFolder(async (folder) => {
    // Without its scripts, npm packs the dist/ that the other tests use.
    const tarball = run(root, 'npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', folder);
    installAndTrain(folder, '--offline', `./${tarball}`);

    const options = { absWorkingDir: folder, entryPoints: ['train.mjs'], bundle: true, format: 'esm', write: false };
    const [bundle] = (await build(options)).outputFiles;
    writeFileSync(join(folder, 'index.html'), `<meta charset="utf-8"><script type="module">${bundle.text}</script>`);
    const printed = page.waitForEvent('console');
    await page.goto(pathToFileURL(join(folder, 'index.html')).href);
    expect((await printed).text()).toBe(trained);
  }));
