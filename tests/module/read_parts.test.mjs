// Files in several parts: their roles, turning, and damage.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { load } from '../../dist/perceptron.mjs';
import { workbook } from './workbook.mjs';

const core = await load();
const folder = mkdtempSync(join(tmpdir(), 'parts-'));
after(() => rmSync(folder, { recursive: true }));

const script = `
import zipfile, numpy as np, scipy.sparse as sp
from scipy.io import savemat
X = np.array([[1.5, -2], [2.25, 1], [6.5, 7], [0, 8], [3, 4.5]]); y = np.array([0, 0, 1, 1, 0])
savemat('val.mat', {'Xval': X + 10, 'yval': 1 - y, 'X': X, 'y': y})
savemat('tr.mat', {'xTe': X.T + 10, 'yTe': 1 - y, 'xTr': X.T, 'yTr': y})
savemat('three.mat', {'X_val': -X, 'y_val': y, 'X_train': X, 'y_train': y, 'X_test': X + 10, 'y_test': 1 - y})
savemat('numbered.mat', {'X1': X, 'X2': X + 10, 'y2': 1 - y, 'y1': y})
savemat('lists.mat', {'X': X, 'a': y, 'b': 1 - y})
savemat('vectors.mat', {'x1': X[:, 0], 'x2': X[:, 1], 'y': y})
savemat('records.mat', {'d': np.array(list(zip(X, y)), dtype=[('x', 'O'), ('label', 'O')])})
savemat('extras.mat', {'X': X, 'y': y, 'z': X * 1j, 'options': {'mu': np.eye(2), 'kind': np.array(['a', 'a'], 'O')}})
savemat('weights.mat', {'W': np.arange(3.5, 9).reshape(2, 3), 'data': np.tile(np.c_[X, y], (4, 1))})
savemat('regression.mat', {'X': X[:, 0], 'y': X[:, 1], 'Xval': X[:3, 0], 'yval': X[:3, 1]})
savemat('old.mat', {'X': X, 'y': y}, format='4')
np.savez('unlabelled.npz', X=X, y=y, X_test=X + 10)
np.savez('bunch.npz', data=X, target=y, target_names=['p', 'q'], feature_names=np.array(['u', 'v'], 'O'))
np.savez('objects.npz', X=X, y=y.astype('O'))
np.savez('strings.npz', X=X, y=['#1', '', 'NA', '#1', '% "a"'])
np.savez('logged.npz', history=X + 10, X=X[:, :1], w=[1., 2], y=y)
np.savez('logged-table.npz', history=np.c_[X, X[:, 0]], data=np.c_[X, y], target_names=['p', 'q', 'r'])
np.savez('logged-vectors.npz', history=X + 10, x1=X[:, 0], x2=X[:, 1], y=y)
np.savez('named.npz', X=X[:4], y=X[:4, 0], target_names=['p', 'q'])
np.savez('plain.npz', X=X, y=y)
np.savez_compressed('packed.npz', X=X, y=y)
np.save('X.npy', X); np.save('y.npy', y)
for form in ['csr', 'csc', 'coo']: sp.save_npz(form + '.npz', sp.coo_matrix(X).asformat(form))
wide = sp.lil_matrix((20000, 100)); wide[17, 3] = 0.1; wide[0, 99] = -2
savemat('wide.mat', {'X': wide.tocsc(), 'y': np.arange(100) % 2})
with zipfile.ZipFile('lzma.zip', 'w', zipfile.ZIP_LZMA) as file: file.writestr('a.csv', '1,a')
`;
execFileSync(process.env.PYTHON, ['-c', script], { cwd: folder });

const bytesOf = (name) => readFileSync(join(folder, name));
const open = (name, options) => core.read(bytesOf(name), options);
const read = (text, options) => core.read(strToU8(text), options);
const arrays = async (reading) => (await reading).toArrays();
const files = (contents) => Object.entries(contents).map(([name, bytes]) => ({ name, bytes: Buffer.from(bytes) }));
const zip = (contents) => zipSync(Object.fromEntries(files(contents).map(Object.values)));
const turned = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));
// biome-ignore format: a list of points
const x = [[1.5, -2], [2.25, 1], [6.5, 7], [0, 8], [3, 4.5]];
const y = ['0', '0', '1', '1', '0'];
const other = { x: x.map((row) => row.map((value) => value + 10)), y: ['1', '1', '0', '0', '1'] };
const table = x.map((row, at) => [...row, Number(y[at])]);

test('names pair features with labels, and a list of labels serves one set', async () => {
  for (const name of ['val.mat', 'tr.mat', 'three.mat']) {
    const like = await open(name);
    assert.deepEqual(like.toArrays(), { x, y }, name);
    assert.deepEqual(await arrays(open(name, { like })), other, name);
  }
  const like = await open('unlabelled.npz');
  await assert.rejects(open('unlabelled.npz', { like }), { message: /label/ });
  const rows = await arrays(open('unlabelled.npz', { like, labels: 'optional' }));
  assert.deepEqual(rows, { x: other.x, y: Array(5).fill('(none)') });
});

test('a tie is refused, and the option that it names settles it', async () => {
  await assert.rejects(open('numbered.mat'), { code: 'ambiguous', message: /"sheet".*"X1", "X2"/ });
  assert.deepEqual(await arrays(open('numbered.mat', { sheet: 'X2' })), other);
  const parts = { X2: 'features', X1: 'test-features' };
  const like = await open('numbered.mat', { parts });
  assert.deepEqual(await arrays(open('numbered.mat', { parts, like })), { x, y });
  await assert.rejects(open('lists.mat'), { code: 'ambiguous', message: /"parts".*"a", "b"/ });
  assert.deepEqual(await arrays(open('lists.mat', { parts: [null, null, 'labels'] })), { x, y: other.y });
  await assert.rejects(open('lists.mat', { parts: { c: 'labels' } }), { code: 'parts', message: /"c"/ });
  await assert.rejects(open('lists.mat', { parts: { a: 'label' } }), { code: 'option' });
  await assert.rejects(open('lists.mat', { parts: ['features', 'labels', 'labels'] }), { code: 'parts' });
});

test('vectors stand side by side, records are rows, and what is not needed stops nothing', async () => {
  for (const name of [
    'vectors.mat',
    'records.mat',
    'extras.mat',
    'bunch.npz',
    'logged-table.npz',
    'logged-vectors.npz',
  ])
    assert.deepEqual(await arrays(open(name)), { x, y }, name);
  assert.deepEqual(await arrays(open('logged.npz')), { x: x.map((row) => row.slice(0, 1)), y });
  assert.deepEqual((await open('weights.mat')).classes, ['0', '1']);
  assert.match((await open('extras.mat')).notes.join(), /Left out "z": It holds complex numbers/);
  await assert.rejects(open('objects.npz'), { message: /^y: .*pickle/ });
  for (const name of ['regression.mat', 'named.npz'])
    await assert.rejects(open(name), { code: 'label', message: /"y" holds measurements/ }, name);
});

test("an array's strings are taken as they are", async () => {
  assert.deepEqual(await arrays(open('strings.npz')), { x: x.toSpliced(1, 1), y: ['#1', 'NA', '#1', '% "a"'] });
});

test("SciPy's sparse files are matrices, and a large one is turned", async () => {
  for (const name of ['csr.npz', 'csc.npz', 'coo.npz'])
    assert.deepEqual(await arrays(core.read(files({ [name]: bytesOf(name), y: bytesOf('y.npy') }))), { x, y }, name);
  const wide = await arrays(open('wide.mat'));
  assert.deepEqual([wide.x.length, wide.x[0].length, wide.x[3][17], wide.x[99][0]], [100, 20_000, 0.1, -2]);
});

test('a part by itself says how to add the rest', async () => {
  for (const name of ['X.npy', 'y.npy', 'csr.npz']) await assert.rejects(open(name), { message: /all together/ }, name);
});

test("pandas' files join by their index, and a workbook's sheets are parts", async () => {
  const indexed = (header, rows) => `${header}\n${rows.map((row, at) => [(7 * at) % 5, row]).join('\n')}`;
  assert.deepEqual(await arrays(core.read(files({ 'X.csv': indexed(',0,1', x), 'y.csv': indexed(',0', y) }))), {
    x,
    y,
  });
  assert.deepEqual(await arrays(core.read(files({ X: indexed('', x), y: indexed('', y) }))), { x, y });
  assert.deepEqual(await arrays(core.read(workbook({ X: x, y: turned([y]) }))), { x, y });
  const book = workbook({ Holdout: table.slice(1, 4), Training: table });
  assert.deepEqual(await arrays(core.read(book, { like: await core.read(book) })), {
    x: x.slice(1, 4),
    y: y.slice(1, 4),
  });
});

test("Octave's text holds variables", async () => {
  const variable = (name, type, lines) => `# name: ${name}\n# type: ${type}\n${lines.join('\n')}\n\n\n`;
  const matrix = variable('X', 'matrix', ['# rows: 5', '# columns: 2', ...x.map((row) => ` ${row.join(' ')}`)]);
  const words = y.map((label) => variable('<cell-element>', 'string', ['# elements: 1', '# length: 2', `c${label}`]));
  const start = `# Created by Octave 9.2.0\n${matrix}${variable('rate', 'scalar', ['0.5'])}`;
  assert.deepEqual(await arrays(read(start + variable('y', 'int32 matrix', ['# ndims: 2', ' 1 5', ...y]))), { x, y });
  const cells = await arrays(read(start + variable('y', 'cell', ['# rows: 5', '# columns: 1', ...words])));
  assert.deepEqual(cells, { x, y: y.map((label) => `c${label}`) });
  await assert.rejects(read(start.replace(' 3 4.5\n', '')), { code: 'damaged' });
});

test('a class may be a file of any name, a file of sentences or a folder of messages', async () => {
  const fingers = await core.read(zip({ 'index.csv': '1.5,2\n2.5,1\n', 'thumb.csv': '6.5,7\n7.5,6\n', Index: 'a' }));
  assert.deepEqual(fingers.classes, ['index', 'thumb']);
  const [bad, good] = [
    ['the soup was cold , thin and dull', 'we will not come here again'],
    ['the soup was warm and rich', 'we will come here again , and soon'],
  ];
  const lines = await core.read(files({ 'soup.neg': bad.join('\n'), 'soup.pos': good.join('\n') }));
  assert.deepEqual(lines.toArrays().y, ['neg', 'neg', 'pos', 'pos']);
  const messages = (path, texts, count) =>
    Array.from({ length: count }, (_, at) => [`${path}/${at}.txt`, `#Hello,\n\n${texts[at % 2]}\n`]);
  const mail = zip(
    Object.fromEntries([
      ...messages('train/spam', bad, 600),
      ...messages('train/ham', good, 500),
      ...messages('test/spam', bad, 3),
      ...messages('test/ham', good, 2),
    ]),
  );
  const like = await core.read(mail);
  assert.deepEqual(
    [like.rows, like.classes, like.features],
    [1100, ['ham', 'spam'], [...lines.features, 'hello'].sort()],
  );
  assert.deepEqual((await arrays(core.read(mail, { like }))).y, ['spam', 'spam', 'spam', 'ham', 'ham']);
});

test('a table is turned on clear evidence or on request, and doubt is refused', async () => {
  const like = await read(turned(table).join('\n'));
  assert.deepEqual(like.toArrays(), { x, y });
  assert.equal((await read(turned(table).join('\n'), { turn: false, label: 0 })).rows, 3);
  assert.deepEqual((await read(turned([['p', 'q', 'kind'], ...table]).join('\n'))).features, ['p', 'q']);
  assert.deepEqual(await arrays(read(turned(table.slice(1)).join('\n'), { like })), { x: x.slice(1), y: y.slice(1) });
  const marks = Array.from({ length: 20 }, (_, at) => [at % 7, at % 5, at % 9, at % 6, at % 2]);
  const text = turned(marks).join('\n');
  await assert.rejects(read(text), { code: 'ambiguous', message: /"turn"/ });
  assert.deepEqual(
    (await arrays(read(text, { turn: true }))).x,
    marks.map((row) => row.slice(0, 4)),
  );
  const scores = Array.from({ length: 699 }, (_, at) => [
    ...[7, 5, 9, 6].map((most) => 1 + (at % most)),
    at % 3 ? 1 : -1,
  ]);
  assert.deepEqual(
    (await arrays(read(turned(scores).join('\n')))).y,
    scores.map((row) => String(row[4])),
  );
  const bits = Array.from({ length: 6 }, (_, row) => [
    ...Array.from({ length: 40 }, (_, at) => ((at * (row + 2)) % 7) % 2),
    'ab'[row % 2],
  ]);
  assert.equal((await read(bits.join('\n'))).rows, 6);
});

test("a terminal's colour codes are no part of a cell", async () => {
  const coloured = table.map(([p, q, label]) => `\x1b[1;36m${p}\x1b[0m,${q},\x1b[3${label}m${label}\x1b[m\x1b[K`);
  assert.deepEqual(await arrays(read(coloured.join('\n'))), { x, y });
});

test('no flipped bit gives other data', async () => {
  for (const whole of [
    bytesOf('plain.npz'),
    bytesOf('packed.npz'),
    workbook({ Data: table }),
    gzipSync(table.join('\n')),
  ]) {
    for (let at = 0; at < whole.length; at += 3) {
      const bytes = Uint8Array.from(whole);
      bytes[at] ^= 1 << (at % 8);
      const data = await core.read(bytes).catch((error) => assert.match(error.code, /^[a-z]+$/));
      if (data) assert.deepEqual(data.toArrays(), { x, y }, `byte ${at} of ${whole.length}`);
    }
  }
});

test('a gzip may have several members, and other formats are named', async () => {
  const members = Buffer.concat(table.map((row) => gzipSync(`${row}\n`)));
  assert.deepEqual(await arrays(core.read(members)), { x, y });
  await assert.rejects(core.read(members.subarray(0, -3)), { code: 'damaged' });
  await assert.rejects(open('lzma.zip'), { code: 'format', message: /LZMA/ });
  await assert.rejects(open('old.mat'), { code: 'format', message: /MATLAB 4.*-v7/ });
  await assert.rejects(read(`${'MATLAB 7.0 MAT-file'.padEnd(124)}\0\x02IM`), { code: 'format', message: /7\.3.*-v7/ });
});
