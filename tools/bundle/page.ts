import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { inOneFile, type SiteFile } from '../../shell/assets/one_file.ts';
import { common } from './common.ts';
import { catalogueFiles, translationsIn } from './languages.ts';
import { still } from './still.ts';

async function bundled(entry: string, options: BuildOptions = {}): Promise<Buffer> {
  const { outputFiles } = await build({ ...common, entryPoints: [entry], ...options, write: false });
  return Buffer.concat(outputFiles.map((file) => file.contents));
}

/** Writes a file under a name that changes with its content, so that no cache can mix two builds. */
function publish(name: string, content: Buffer): SiteFile {
  const address = name.replace('.', `-${createHash('sha256').update(content).digest('hex').slice(0, 10)}.`);
  writeFileSync(`dist/${address}`, content);
  return { address, size: content.length };
}

/** The site, and the same in one file. */
export async function bundlePage(): Promise<void> {
  const contents = new Map<string, Buffer>([
    ['playground.css', await bundled('shell/page.css')],
    ['playground.js', await bundled('shell/main.ts', { format: 'esm' })],
    ['playground.wasm', readFileSync('build/wasm/playground.wasm')],
    ['core.wasm', readFileSync('build/wasm/core.wasm')],
    // A classic script, since a module worker from a Blob fails on file://.
    ['worker.js', await bundled('shell/worker.ts', { format: 'iife' })],
  ]);
  for (const path of catalogueFiles()) {
    const words = translationsIn(readFileSync(path, 'utf8'));
    contents.set(`${basename(path, '.po')}.json`, Buffer.from(JSON.stringify(words)));
  }
  const files = Object.fromEntries([...contents].map(([name, content]) => [name, publish(name, content)]));
  const links = [
    `<link rel="stylesheet" href="${files['playground.css']?.address}">`,
    `<script type="application/json" id="files">${JSON.stringify(files)}</script>`,
    `<script type="module" src="${files['playground.js']?.address}"></script>`,
  ];
  const page = readFileSync('index.html', 'utf8')
    .replace(/\s*<!-- unbuilt -->.*<!-- \/unbuilt -->/s, '')
    .replace('<!-- still -->', await still())
    .replace('<!-- assets -->', links.join('\n    '));
  writeFileSync('dist/index.html', page);

  const encoded = async (name: string, encoding: 'utf8' | 'base64') => contents.get(name)?.toString(encoding) ?? '';
  writeFileSync('dist/perceptron-playground.html', await inOneFile(page, [...contents.keys()], encoded));
}
