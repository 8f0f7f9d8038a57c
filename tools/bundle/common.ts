import { resolve } from 'node:path';
import type { BuildOptions } from 'esbuild';
import { languageList } from './languages.ts';

export const common = {
  bundle: true,
  minify: true,
  charset: 'utf8',
  target: ['es2022', 'safari17'],
  loader: { '.wasm': 'binary' },
  // Emscripten's glue works out an address for the .wasm file, which the shell never lets it fetch.
  define: {
    'import.meta.url': '""',
    LANGUAGES: JSON.stringify(languageList()),
  },
  logLevel: 'warning',
  plugins: [
    {
      name: 'wasm-build',
      setup(build) {
        build.onResolve({ filter: /^#wasm\// }, ({ path }) => ({ path: resolve('build', path.slice(1)) }));
      },
    },
  ],
} satisfies BuildOptions;
