// The shell's formats for links and saved files. FUZZ_SECONDS turns the quick, seeded properties into a long hunt.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import { deflateSync, inflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { RefusalError } from '../../shell/module/reply.ts';
import { barAddress, completed } from '../../shell/sharing/address_bar.ts';
import { readFile, writeFile } from '../../shell/sharing/file.ts';
import { pairsOf, readLink, writeLink } from '../../shell/sharing/link.ts';
import { worthKeeping } from '../../shell/sharing/store.ts';

const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
const properties = 3;
const effort = seconds
  ? { numRuns: Number.POSITIVE_INFINITY, plugins: [fc.interruptAfterTimeLimit((seconds * 1000) / properties)] }
  : { numRuns: 100, seed: 1 };

const text = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 8 }),
  fc.string({ unit: fc.constantFrom(...'#%<>"\'&=+,;: \n\\', '%2C', '&end', 'end'), maxLength: 6 }),
);
const packed = fc.option(
  fc.uint8Array({ minLength: 1, maxLength: 60 }).map((content) => ({ id: 'a', content })),
  { nil: undefined },
);
const moments = fc.record({
  pairs: fc.array(fc.tuple(fc.constantFrom('dataset', 'classes', 'title', 'epochs', 'step'), text), { maxLength: 5 }),
  data: packed,
  test: packed,
});
const formats = fc.constantFrom({ write: writeLink, read: readLink }, { write: writeFile, read: readFile });

async function contents({ pairs, data, test }) {
  const bytes = async (one) => one && [...(await new Blob([one.content]).bytes())];
  return {
    pairs: pairs.filter(([key]) => key !== 'v').map((pair) => [...pair]),
    data: await bytes(data),
    test: await bytes(test),
  };
}

/** Damage is refused, flagged, left for the app to refuse, or changes nothing that is read. */
async function assertNoticed(read, damaged, moment) {
  const opened = await read(damaged).catch((error) => assert.ok(error instanceof RefusalError, error));
  if (!opened || opened.changed) return;
  const known = ([key, value]) =>
    key === 'v' ? /^[123]$/.test(value) : /^(dataset|classes|title|epochs|step)$/.test(key);
  if (opened.moment.pairs.every(known))
    assert.deepEqual(await contents(opened.moment), await contents(moment), damaged);
}

test('what is written is read back bit for bit', () =>
  fc.assert(
    fc.asyncProperty(formats, moments, async ({ write, read }, moment) => {
      const opened = await read(await write(moment));
      assert.equal(opened.changed, false);
      assert.deepEqual(await contents(opened.moment), await contents(moment));
    }),
    effort,
  ));

test('no cut or slip goes unnoticed', () =>
  fc.assert(
    fc.asyncProperty(formats, moments, fc.nat(), fc.nat(3), text, async ({ write, read }, moment, place, lost, put) => {
      const whole = await write(moment);
      const at = 1 + (place % (whole.length - 1));
      await assertNoticed(read, whole.slice(0, at), moment);
      await assertNoticed(read, whole.slice(0, at) + put + whole.slice(at + lost), moment);
    }),
    effort,
  ));

test('any text is read or refused in words', () => {
  const keys = fc.constantFrom('v', 'check', 'data', 'test', 'end', 'title');
  const links = fc
    .array(fc.tuple(keys, fc.oneof(text, fc.base64String())))
    .map((pairs) => pairs.map((pair) => pair.join('=')).join('&'));
  const fields = Object.fromEntries(['address', 'data', 'test', 'check'].map((key) => [key, fc.jsonValue()]));
  const files = fc.record(
    { format: fc.constant('perceptron-playground'), version: fc.nat(4), ...fields },
    { requiredKeys: ['format', 'version'] },
  );
  const refused = (error) => assert.ok(error instanceof RefusalError && error.message.isWellFormed(), error);
  return fc.assert(
    fc.asyncProperty(links, fc.oneof(files, fc.jsonValue()), async (link, file) => {
      await readLink(link).catch(refused);
      await readFile(JSON.stringify(file)).catch(refused);
    }),
    effort,
  );
});

const sample = {
  pairs: [
    ['v', '3'],
    ['origin', 'imported'],
    ['name', 'pay.csv'],
    ['classes', 'low'],
    ['rate', '2'],
    ['step', '120'],
  ],
  data: { id: 'a', content: Uint8Array.of(1, 2, 3, 4, 5) },
};

test('a link is refused wherever it is cut, and opens with a full stop after it', async () => {
  const link = await writeLink(sample);
  for (let length = 1; length < link.length; length++)
    await assert.rejects(readLink(link.slice(0, length)), { code: 'cut-short' });
  assert.equal((await readLink(`${link}).`)).changed, false);
  assert.deepEqual([...inflateSync(Buffer.from(new URLSearchParams(link).get('data'), 'base64url'))], [1, 2, 3, 4, 5]);
});

test('an edit by hand is read, and flagged', async () => {
  const { moment, changed } = await readLink(`${(await writeLink(sample)).replace('rate=2', 'rate=3')}&seed=1`);
  assert.equal(changed, true);
  assert.deepEqual(moment.pairs.slice(-3), [
    ['rate', '3'],
    ['step', '120'],
    ['seed', '1'],
  ]);
});

test('bombs, deep nesting and data past the limit are refused', async () => {
  const bomb = deflateSync(Buffer.alloc(40 * 2 ** 20)).toString('base64url');
  await assert.rejects(readLink(`data=${bomb}`), /limit of 8 MB/);
  await assert.rejects(readFile(`{"format": "perceptron-playground", "address": ${'['.repeat(5e6)}`), {
    code: 'damaged',
  });
  await assert.rejects(readFile('{"format": "perceptron-playground", "version": 4}'), /newer playground/);
  const large = { pairs: [], data: { id: 'a', content: new Uint8Array(randomBytes(50_000)) } };
  await assert.rejects(writeLink(large), /64,000 characters/);
  assert.deepEqual(await contents((await readFile(await writeFile(large))).moment), await contents(large));
});

const allowed = { besideData: ['v', 'rate', 'step'], besideTest: ['v', 'dataset', 'classes'] };

test('a key that nobody has allowed stays out of the address bar, and comes back from the record', async () => {
  const novel = ['firstRow', 'Ada,52000'];
  const tested = { pairs: [['dataset', 'iris'], novel], test: sample.data };
  for (const moment of [{ ...sample, pairs: [...sample.pairs, novel] }, tested]) {
    const address = await barAddress(moment, 'here', allowed);
    assert.doesNotMatch(address, /firstRow|Ada/);
    assert.deepEqual(completed((await readLink(address)).moment.pairs, moment, allowed).pairs.at(-1), novel);
  }
  assert.match(await barAddress(tested, 'here', allowed), /&local=here&dataset=iris&end$/);
});

test('the address bar withholds imported data and its names, and an edit gets them back', async () => {
  const address = await barAddress(sample, 'here', allowed);
  assert.match(address, /^v=3&check=\w+&local=here&rate=2&step=120&end$/);
  const { moment } = await readLink(address.replace('rate=2', 'rate=3'));
  const whole = completed(moment.pairs, sample, allowed);
  assert.deepEqual(Object.fromEntries(whole.pairs), { ...Object.fromEntries(sample.pairs), rate: '3' });
  assert.equal(whole.data, sample.data);
  assert.deepEqual(completed(pairsOf('local=here&dataset=iris'), sample, allowed), { pairs: [['dataset', 'iris']] });
});

test('a file, and a record that stands in for a whole address, keep their own version', async () => {
  const { moment } = await readFile('{"format": "perceptron-playground", "version": 2, "address": [["epochs", "3"]]}');
  assert.deepEqual(moment.pairs, pairsOf('v=2&epochs=3'));
  const kept = { pairs: pairsOf('v=3&epochs=3') };
  assert.deepEqual(completed(pairsOf('v=2&local=here&all=true'), kept, allowed).pairs, kept.pairs);
});

test('the autosave bounds settings, and never drops the only record of drawn or imported rows', () => {
  const many = (count, make) => Array.from({ length: count }, (_, i) => ({ pairs: [], bytes: 0, ...make(i) }));
  const oldest = { id: 'oldest', pairs: [], data: 'mine', bytes: 100 };
  const kept = worthKeeping([...many(50, () => ({})), ...many(50, () => ({ data: 'same', bytes: 100 })), oldest]);
  assert.deepEqual([kept.length, kept.at(-1)], [42, oldest]);
  for (const [make, count] of [
    [(i) => ({ data: `d${i}`, bytes: 2 ** 28 }), 50],
    [(i) => ({ test: `t${i}`, bytes: 100 }), 50],
    [(i) => ({ pairs: [['points', `${i},0,1`]] }), 50],
    [() => ({ pairs: [['points', '0,0,1']] }), 21],
    [(i) => ({ data: `blank${i}`, bytes: 40, summary: { rows: 0 } }), 20],
  ])
    assert.equal(worthKeeping(many(50, make)).length, count);
});
