// What the page's workers use, which the public module does not export.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { build } from 'esbuild';
import { common } from '../../tools/bundle/common.ts';
import { translationsIn } from '../../tools/bundle/languages.ts';

const contents = `
  import bytes from '#wasm/core.wasm';
  import { startNative } from './shell/module/core.ts';
  export { Delimiter, DecimalMark } from '#messages';
  export { readingTasks } from './shell/importing/tasks.ts';
  export { inLanguage } from './shell/text/text.ts';
  export { unwrap } from './shell/module/reply.ts';
  export const start = async () => startNative(await WebAssembly.compile(bytes));`;
const outfile = 'build/tests/reading.mjs';
await build({ ...common, stdin: { contents, resolveDir: '.' }, format: 'esm', outfile });
const { DecimalMark, Delimiter, inLanguage, readingTasks, start, unwrap } = await import(`../../${outfile}`);
const native = await start();
const catalogue = translationsIn(readFileSync('languages/zh.po', 'utf8'));

function fileOf(text, encoding) {
  const tasks = readingTasks(native);
  const file = new File([Buffer.from(text, encoding)], 'a.csv');
  return {
    read: (options = {}, like = new Uint8Array(), onProgress = () => {}) =>
      tasks.read([file], { options, bytes: like }, onProgress),
    packed: tasks.packed,
    data: () => unwrap(native.unpackDataset(tasks.packed())),
  };
}

test('a refusal of decoded text leaves a preview, and another choice mends it', async () => {
  const file = fileOf('größe;sorte;label\n1,5;x;a\n2;y;b\n3;x;c\n4;y;d\n', 'latin1');
  await assert.rejects(file.read(), { code: 'encoding' });

  const encoding = 'windows-1252';
  const preview = await file.read({ encoding });
  assert.equal(preview.code, 'label');
  assert.match(inLanguage(preview.refusal, { code: 'zh', catalogue }), /标签/);
  assert.deepEqual(
    [preview.delimiter, preview.decimal, preview.names.split('\t')[0]],
    [Delimiter.semicolon, DecimalMark.comma, 'größe'],
  );
  assert.deepEqual(preview.firstRows[0], { line: 2, cells: '1,5\tx\ta' });

  const mended = await file.read({ encoding, label: 1 });
  // A number, the label and one left out.
  assert.equal(mended.roles, 'BAD');
  assert.deepEqual(mended.classes, [
    { name: 'x', count: 2 },
    { name: 'y', count: 2 },
  ]);
  const testSet = fileOf('1,250;y;e\n');
  await testSet.read({ header: false }, file.packed());
  assert.deepEqual([...unwrap(testSet.data().values(0, 1))], [1.25]);
});

test('progress rises to 1', async () => {
  const shares = [];
  await fileOf('0.125,0.5,a\n0.25,0.75,b\n'.repeat(100_000)).read({}, undefined, (share) => shares.push(share));
  assert.ok(shares.length > 3 && shares[0] > 0 && shares.at(-1) === 1);
  assert.deepEqual(
    shares,
    shares.toSorted((a, b) => a - b),
  );
});

test('a packed dataset crosses to another instance', async () => {
  const file = fileOf('p,y\n0.1,a\n,b\n');
  await file.read();
  const [data, packed] = [file.data(), file.packed()];
  const other = await start();
  const copy = unwrap(other.unpackDataset(packed));
  assert.deepEqual(unwrap(copy.describe()), unwrap(data.describe()));
  assert.deepEqual([...unwrap(copy.values(0, 2))], [0.1, Number.NaN]);
  assert.throws(() => unwrap(other.unpackDataset(packed.subarray(0, -1))), { code: 'damaged' });
});
