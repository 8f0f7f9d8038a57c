// Writes only the module into dist/: all that the npm package holds.
import { bundleModule } from './bundle/module.ts';

await bundleModule();
