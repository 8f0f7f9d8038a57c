import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import { load } from '../../dist/perceptron.mjs';
import { workbook } from './workbook.mjs';

const core = await load();
const read = (text, options) => core.read(strToU8(text), options);
const arrays = async (reading) => (await reading).toArrays();

test('a file becomes a dataset with names, classes and notes', async () => {
  const data = await read('\uFEFFid;长;class\r\n1;1,5;cafe\u0301\r\n2;;tea\r\n3;2;caf\u00E9\r\n');
  assert.deepEqual([data.features, data.classes], [['长'], ['caf\u00E9', 'tea']]);
  assert.deepEqual(data.toArrays().x, [[1.5], [null], [2]]);
  assert.ok(data.notes.some((note) => note.includes('Left out "id"')));
});

test('bytes are UTF-8 unless an encoding is named', async () => {
  const gbk = Uint8Array.of(...strToU8('1,'), 0xca, 0xc7, ...strToU8('\n2,'), 0xb7, 0xf1);
  await assert.rejects(core.read(gbk, { name: 'a.csv' }), { code: 'encoding', message: /^a\.csv: .*not UTF-8.*GBK/ });
  assert.deepEqual((await arrays(core.read(gbk.buffer, { encoding: 'gbk' }))).y, ['是', '否']);
  const utf16 = Buffer.from('\uFEFF1\ta\n2\tb\n', 'utf16le');
  await assert.rejects(core.read(utf16), { code: 'encoding' });
  assert.deepEqual((await arrays(core.read(utf16, { encoding: 'utf-16le' }))).y, ['a', 'b']);
  await assert.rejects(core.read(gbk, { encoding: 'klingon' }), { message: /no encoding named "klingon"/ });
  await assert.rejects(core.read(Uint8Array.of(0xff, 0xd8, 0xff, 0xe0)), { code: 'format', message: /picture/ });
});

test('options overrule the guesses, and wrong ones are refused', async () => {
  const text = 'p,q,class\n5,0,a\n6,1,b\n5,1,a\n';
  assert.deepEqual((await arrays(read(text, { label: 1, roles: { class: 'ignored' } }))).y, ['0', '1', '1']);
  assert.deepEqual((await read(text, { roles: ['category', null] })).features, ['p=5', 'p=6', 'q']);
  for (const options of [{ lable: 1 }, { label: -1 }, { label: Number.NaN }, { label: 1n }, { header: 'no' }, null]) {
    await assert.rejects(read(text, options), { code: 'option' });
  }
  await assert.rejects(core.read(text), { code: 'option', message: /Uint8Array/ });
});

test('a test set follows a file, or a built-in set', async () => {
  const training = await read('0,5,1\n1,6,0\n1,7,1\n', { label: 0 });
  assert.deepEqual(await arrays(read('1,8,0\n', { like: training })), { x: [[8, 0]], y: ['1'] });
  const iris = core.dataset('iris');
  assert.deepEqual((await read(`5,3,1,0.2,${iris.classes[0]}\n`, { like: iris })).features, iris.features);
});

test("a test set is UTF-8 if it can be, and otherwise in its training set's encoding", async () => {
  for (const [encoding, bytes, y, misread] of [
    ['gbk', '1,\xca\xc7\xb7\xf1\n2,a\n', ['是否', 'a'], '\u93c4\ue21a\u60c1'],
    ['windows-1252', '1,caf\xe9\n2,a\n', ['café', 'a'], 'cafÃ©'],
  ]) {
    const legacy = Buffer.from(bytes, 'latin1');
    const like = await core.read(legacy, { encoding, header: false });
    const utf8 = `1,${y[0]}\n2,a\n`;
    assert.deepEqual((await arrays(read(utf8, { like }))).y, y);
    assert.deepEqual((await arrays(core.read(legacy, { like }))).y, y);
    assert.equal((await arrays(read(utf8, { like, encoding, header: false }))).y[0], misread);
    await assert.rejects(core.read(legacy, { like, encoding: 'utf-8' }), { code: 'encoding' });
  }
});

test('a workbook is read from its first sheet of data, or the one that is named', async () => {
  const bytes = workbook({
    About: [['Made on Monday']],
    Train: [[], [null, 'p', 'ok', 'class'], [null, 0.697, true, 'say "a"'], [null, null, false, 'b\nc']],
    Lines: [['1;a'], ['2,5;b']],
    Typo: [['p', 'y'], [], [1.5, 'a'], ['1..5', 'b'], [2.5, 'a']],
  });
  assert.deepEqual(await arrays(core.read(bytes)), {
    x: [
      [0.697, 1],
      [null, 0],
    ],
    y: ['say "a"', 'b c'],
  });
  assert.match((await core.read(bytes)).notes[0], /data is from "Train"/);
  assert.deepEqual((await arrays(core.read(bytes, { sheet: 2 }))).x, [[1], [2.5]]);
  await assert.rejects(core.read(bytes, { sheet: 'Typo' }), { message: /^Line 4 has "1..5"/ });
  await assert.rejects(core.read(bytes, { sheet: 'Test' }), { code: 'sheet', message: /"About", "Train"/ });
  await assert.rejects(core.read(bytes.subarray(0, 200)), { code: 'damaged' });
  await assert.rejects(core.read(zipSync({ mimetype: strToU8('text') })), { code: 'format', message: /document/ });
});

test('a workbook of several megabytes is read', async () => {
  const rows = Array.from({ length: 20_000 }, (_, row) => [row / 8, row % 2]);
  assert.equal((await core.read(workbook({ Data: rows }))).rows, 20_000);
});

test('a workbook is refused by the size that it claims, before it is unpacked', async () => {
  const noise = randomBytes(300_000);
  const large = Buffer.from(zipSync({ 'xl/workbook.xml': noise }));
  large.writeUInt32LE(257 * 2 ** 20, large.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24);
  await assert.rejects(core.read(large), { code: 'limit', message: /Unpacked.*257 MB.*256 MB/ });
  for (const rows of ['<row r="2000000000"/>', '<row r="900000"><c r="XFD900000"><v>1</v></c></row>']) {
    await assert.rejects(core.read(workbook({ Data: rows })), { code: 'limit' });
  }
});

test('a file past a limit is refused, one at the limit is read, and the core goes on', async () => {
  await assert.rejects(core.read(new Uint8Array(256 * 2 ** 20 + 1)), { code: 'limit', message: /257 MB.*256 MB/ });
  const rows = '5,0\n7,1\n'.repeat(500_000);
  assert.equal((await read(rows)).rows, 1_000_000);
  await assert.rejects(read(`${rows}5,0`), { code: 'limit', message: /1,000,001 rows.*1,000,000 rows/ });
  const wide = (features) => `${'1,'.repeat(features)}a\n${'2,'.repeat(features)}b\n`;
  assert.equal((await read(wide(65_536))).features.length, 65_536);
  await assert.rejects(read(wide(65_537)), { code: 'limit', message: /65,537 features/ });
  await assert.rejects(read('1 2000000000:1'), { code: 'limit' });
  assert.equal((await read('1,a\n2,b')).rows, 2);
});
