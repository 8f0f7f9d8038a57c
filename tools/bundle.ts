// Fills dist/ from the shell's sources and the WebAssembly in build/wasm.
import { mkdirSync, rmSync } from 'node:fs';
import { bundleModule } from './bundle/module.ts';

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
await bundleModule();
