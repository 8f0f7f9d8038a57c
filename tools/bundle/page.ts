import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import type { SiteFile } from '../../shell/assets/download.ts';
import { common } from './common.ts';
import { catalogueFiles, translationsIn } from './languages.ts';
import { still } from './still.ts';

async function bundled(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({ ...common, entryPoints: [entry], ...options, write: false });
  return outputFiles.map((file) => file.text).join('');
}

/** The page's script, with one of shell/assets as `#assets` and the constants that this declares. */
function script(assets: string, constants: Record<string, unknown>): Promise<string> {
  const defined = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  return bundled('shell/main.ts', {
    format: 'esm',
    alias: { '#assets': `./shell/assets/${assets}.ts` },
    define: { ...common.define, ...Object.fromEntries(defined) },
  });
}

/** Writes a file under a name that changes with its content, so that no cache can mix two builds. */
function publish(name: string, content: string | Buffer): SiteFile {
  const address = name.replace('.', `-${createHash('sha256').update(content).digest('hex').slice(0, 10)}.`);
  writeFileSync(`dist/${address}`, content);
  return { address, size: Buffer.byteLength(content) };
}

/** The one-file page, and the site. */
export async function bundlePage(): Promise<void> {
  const template = readFileSync('index.html', 'utf8')
    .replace(/\s*<!-- unbuilt -->.*<!-- \/unbuilt -->/s, '')
    .replace('<!-- still -->', await still());
  const page = (...assets: string[]) => template.replace('<!-- assets -->', () => assets.join('\n    '));
  const style = await bundled('shell/page.css');
  // A classic script, since a module worker from a Blob fails on file://.
  const worker = await bundled('shell/workers/entry/worker.ts', { format: 'iife' });
  const catalogues = catalogueFiles().map(
    (path) => [basename(path, '.po'), translationsIn(readFileSync(path, 'utf8'))] as const,
  );

  const inline = await script('inline', { WORKER_SOURCE: worker, CATALOGUES: Object.fromEntries(catalogues) });
  const oneFile = page(`<style>${style}</style>`, `<script type="module">${inline}</script>`);
  writeFileSync('dist/perceptron-playground.html', oneFile);

  const files = {
    page: publish('playground.wasm', readFileSync('build/wasm/playground.wasm')),
    core: publish('core.wasm', readFileSync('build/wasm/core.wasm')),
    worker: publish('worker.js', worker),
    oneFile: publish('demo.html', oneFile),
    catalogues: Object.fromEntries(
      catalogues.map(([code, words]) => [code, publish(`${code}.json`, JSON.stringify(words))]),
    ),
  };
  const site = page(
    `<link rel="stylesheet" href="${publish('playground.css', style).address}">`,
    `<script type="module" src="${publish('playground.js', await script('site', { FILES: files })).address}"></script>`,
  );
  writeFileSync('dist/index.html', site);
}
