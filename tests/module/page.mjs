// The page's own program, with no screen. It reads an address, and the core then makes the runs that it has set up.
import { readFileSync } from 'node:fs';
import { registerHooks } from 'node:module';
import { pathToFileURL } from 'node:url';

// As tools/bundle/common.ts does for the build.
registerHooks({
  resolve: (name, context, next) =>
    next(name.startsWith('#wasm/') ? pathToFileURL(`build/${name.slice(1)}`).href : name, context),
});
const { publicCore, startNative } = await import('../../shell/module/core.ts');
const { handleOf, wrapDataset } = await import('../../shell/module/dataset.ts');
const { unwrap } = await import('../../shell/module/reply.ts');
const { joinedBytes, startNativePage } = await import('../../shell/page/native.ts');

const compiled = (name) => WebAssembly.compile(readFileSync(`build/wasm/${name}.wasm`));
const native = await startNative(await compiled('core'));
const page = await startNativePage(await compiled('playground'));

export const core = publicCore(native);

/** One entry a learner: its learning curve, or else its statistics for each value of the sweep. */
function studied(kind, plan, data, test) {
  const runAll = (part) =>
    unwrap(
      unwrap(native.openStudy(handleOf(data), JSON.stringify({ plan: part }), test ? handleOf(test) : null)).runAll(),
    );
  return kind === 'curves' ? runAll(plan) : plan.learners.map((learner) => runAll({ ...plan, learners: [learner] }));
}

/** `files` are the datasets to train and to test on. `learners` has the run's settings, and then any rival's. */
export function open(pairs, files = []) {
  const packed = files.map((file) => unwrap(native.packDataset(handleOf(file))));
  page.ask('OpenMoment', { pairs, sizes: packed.map(({ length }) => length), bytes: joinedBytes(packed), play: false });
  do page.ask('WorkFor', { seconds: 0, milliseconds: 1 });
  while (page.ask('RunSettings') === null);
  const plan = page.takeMail().find(([kind]) => kind === 'StartStudy')?.[1].plan.plan;
  const data = wrapDataset(unwrap(native.unpackDataset(page.ask('PackData', { which: 0 }))));
  const learners = page.ask('RunSettings').map((settings) => ({ ...settings, test: files[1] }));
  const keys = new URLSearchParams(page.ask('DescribeMoment').pairs);
  return { data, learners, plan, keys, study: () => studied(keys.get('study'), plan, data, files[1]) };
}
