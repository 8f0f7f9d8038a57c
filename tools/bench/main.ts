// ./dev bench [PART...] runs the parts that are named, or all of them.
import { cpus } from 'node:os';
import { benchChecking } from './checking.ts';
import { benchImporting } from './importing.ts';
import { benchLongRuns } from './long-runs.ts';
import { benchPage } from './page.ts';
import { benchReading } from './reading.ts';
import { benchShapes } from './shapes.ts';
import { benchImages, benchStudy, benchTraining } from './training.ts';
import { benchAnalysis, benchCourses, benchStarting } from './waits.ts';

const parts: Record<string, () => Promise<void>> = {
  shapes: benchShapes,
  training: benchTraining,
  study: benchStudy,
  starting: benchStarting,
  courses: benchCourses,
  analysis: benchAnalysis,
  checking: benchChecking,
  images: benchImages,
  seeking: benchLongRuns,
  reading: benchReading,
  importing: benchImporting,
  page: benchPage,
};

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(parts, name));
if (unknown !== undefined) {
  console.error(`There is no benchmark named "${unknown}". Choose from ${Object.keys(parts).join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model}, Node ${process.version}`);
for (const [name, run] of Object.entries(parts)) if (named.length === 0 || named.includes(name)) await run();
