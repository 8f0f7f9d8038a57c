import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { mat } from '../module/binary_files.mjs';
import { workbook } from '../module/workbook.mjs';
import { expectNoViolations } from './axe.mjs';
import { expect, test } from './playground.mjs';

// Li Hang's three points, as a student might save them.
const homework =
  'Homework 1\r\n\r\nid;width;height;kind\r\n1;3,0;3,0;yes\r\n2;4,0;3,0;yes\r\n3;1,0;1,0;no\r\n4;0,5;1,0;no\r\n';

/** Each file is a name and its text or bytes. */
async function drop(page, ...files) {
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of files) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    files.map(([name, content]) => [name, [...Buffer.from(content)]]),
  );
  for (const type of ['dragenter', 'drop']) await page.dispatchEvent('body', type, { dataTransfer });
}

async function accept(playground, name = 'Use this data') {
  await playground.click(name);
  await expect(playground.button(name)).toBeHidden();
}

/** By hand, from the weights that the page reports. */
function signs({ weights: [weights], bias: [bias] }, points) {
  return points.map((point) => Math.sign(point.reduce((sum, value, i) => sum + value * weights[i], bias)));
}

test('a dropped file is shown, accepted and trained on, and its worker ends', async ({ page, playground }) => {
  await playground.open('#example=xor');
  await drop(page, ['homework.csv', homework]);
  const sheet = page.getByRole('dialog', { name: 'homework.csv' });
  await expect(sheet).toContainText('4 rows, 2 features, 2 classes');
  await expect(sheet).toContainText('no: 2 rows');
  await expect(sheet.getByRole('combobox', { name: 'Role of id' })).toHaveValue('Left out');
  await expectNoViolations(page, 'the import sheet');
  await accept(playground);
  await expect.poll(() => playground.workers()).not.toContain('reading');

  const result = await playground.finish();
  await expect(playground.status).toContainText('Converged');
  expect(result.classes).toEqual(['no', 'yes']);
  // biome-ignore format: a list of points
  expect(signs(result, [[3, 3], [4, 3], [1, 1], [0.5, 1]])).toEqual([1, 1, -1, -1]);
  await playground.click('How it was read');
  await expect(page.getByRole('dialog')).toContainText('Read commas in numbers as decimal marks');
});

test('bad files say what is wrong, and the open work stays', async ({ page, playground }) => {
  await playground.open('#example=three-points&step=end');
  const before = await playground.link();
  for (const [name, content, message] of [
    ['empty.csv', '', /empty/],
    ['ragged.csv', 'a,b,y\n1,2,0\n3,4,1\n5,1\n6,7,0\n', /Line 4 has 2 values/],
    ['photo.csv', [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10], /picture/],
  ]) {
    await drop(page, [name, content]);
    await expect(page.getByRole('dialog', { name }).getByRole('alert')).toHaveText(message);
    await expect(playground.button('Use this data')).toBeHidden();
  }
  await playground.click('Cancel');
  await expect(playground.status).toContainText('Converged');
  expect(await playground.link()).toBe(before);
});

test('the encoding is chosen in its message, and guesses can be overruled', async ({ page, playground }) => {
  await playground.open('#example=xor');
  const [yes, no] = ['\xca\xc7', '\xb7\xf1'];
  const rows = `a,b,c,class\n1.5,9000,0,${yes}\n2.5,1000,1,${no}\n0.5,,1,${yes}\n3.5,4000,0,${no}\n3.1,inf,0,${no}\n`;
  await drop(page, ['gbk.csv', Buffer.from(rows, 'latin1')]);
  const sheet = page.getByRole('dialog');
  await expect(sheet.getByRole('alert')).toContainText('UTF-8');
  await playground.choose('Encoding', 'GBK (Simplified Chinese)');
  await expect(sheet.getByRole('alert')).toContainText('Line 6');
  await sheet.getByRole('checkbox', { name: /unreadable/ }).click();
  await expect(sheet).toContainText('是: 2 rows');
  await playground.choose('Label column', 'c');
  await expect(sheet).toContainText('0: 3 rows');
  await playground.choose('Role of class', 'Left out');
  await expect(sheet).toContainText('5 rows, 2 features');
  await sheet.getByRole('checkbox', { name: /Standardise/ }).click();
  await accept(playground);
  await expect(page.getByText("Missing values take the training rows' mean.")).toBeVisible();
  await expect(page.getByRole('checkbox', { name: 'Standardise the features' })).toBeChecked();
  expect((await playground.result()).classes).toEqual(['0', '1']);
});

test('a sheet is chosen, the header is overruled, and pixels are offered as pictures', async ({ page, playground }) => {
  await playground.open('#example=xor');
  const pictures = Array.from({ length: 12 }, (_, row) => [
    row % 3,
    ...Array.from({ length: 64 }, (_, i) => (i * (1 + (row % 3)) + row) % 17),
  ]);
  const points = Array.from({ length: 90 }, (_, row) => [row / 8, (row * row) % 7.5, row % 2]);
  await drop(page, ['both.xlsx', workbook({ Points: points, Pictures: pictures })]);
  const sheet = page.getByRole('dialog');
  await expect(sheet).toContainText('90 rows, 2 features');
  await playground.click('Header, delimiter and encoding');
  await sheet.getByRole('checkbox', { name: 'A header names the columns' }).click();
  await expect(sheet).toContainText('89 rows, 2 features');
  await playground.choose('Role of Pictures', 'Features');
  await playground.click('Column 1');
  await expect(sheet).toContainText('12 rows, 64 features, 3 classes');
  await expect(sheet.getByRole('checkbox', { name: 'Show each row as a picture' })).toBeChecked();
  await accept(playground);
  // At w = 0 every picture goes to the first class.
  await expect(page.getByRole('list', { name: 'Misclassified' }).getByRole('listitem')).toHaveCount(8);
});

test('a doubt about the label is one question', async ({ page, playground }) => {
  await playground.open('#example=xor');
  const rows = ['1200,1,baker', '5400,2,smith', '2100,1,clerk', '7800,2,baker', '900,1,smith', '6100,2,clerk'];
  await drop(page, ['loans.csv', `amount,default,trade\n${rows.join('\n')}`]);
  const sheet = page.getByRole('dialog');
  await expect(sheet).toContainText('Which column holds the classes to learn?');
  await expect(sheet).toContainText('3 classes: "baker", "clerk", "smith"');
  await expect(playground.button('Use this data')).toBeHidden();
  await expectNoViolations(page, 'the question');
  await sheet.getByRole('button', { name: 'default', exact: true }).click();
  await accept(playground);
  expect((await playground.result()).classes).toEqual(['1', '2']);
});

test('a .mat file trains, and its rows without labels are predicted', async ({ page, playground }) => {
  await playground.open('#example=xor');
  // biome-ignore format: lists of points
  const sets = { Xtrain: [[3, 3], [4, 3], [1, 1]], ytrain: [[1, 1, -1]], Xtest: [[5, 4.5], [0, 0.5]] };
  await drop(page, ['homework.mat', mat(sets)]);
  await expect(page.getByRole('dialog')).toContainText('3 rows, 2 features, 2 classes');
  await accept(playground);
  await accept(playground, 'Use for predictions');
  expect(await playground.finish()).toMatchObject({ trainErrors: 0 });
  const download = page.waitForEvent('download');
  await playground.pick('Export', 'Predictions for homework.mat (CSV)');
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(/row,predicted\r?\n1,1\r?\n2,-1\r?\n$/);
});

test('the parts of a file are listed with their shapes, and their roles can be changed', async ({
  page,
  playground,
}) => {
  await playground.open('#example=xor');
  // biome-ignore format: lists of numbers
  const parts = {
    X: [[3, 4, 1], [3, 3, 1]], y: [[1, 1, -1]],
    Xval: [[5, 0, 6, 0.5], [4, 0, 6, 1]], yval: [[1, -1, 1, -1]],
  };
  await drop(page, ['homework.mat', mat(parts)]);
  const sheet = page.getByRole('dialog');
  const role = (name) => sheet.getByRole('combobox', { name: `Role of ${name}`, exact: true });
  await expect(sheet).toContainText('3 rows, 2 features, 2 classes');
  await expect(sheet).toContainText('2 × 4');
  await expect(role('yval')).toHaveValue('Test labels');
  await expect(sheet.getByRole('checkbox', { name: 'The examples are in columns' })).toBeChecked();
  await expectNoViolations(page, 'the parts');
  await role('Xval').selectOption('Features');
  await expect(role('yval')).toHaveValue('Labels');
  await role('X').selectOption('Test features');
  await expect(role('y')).toHaveValue('Test labels');
  await accept(playground);
  await accept(playground, 'Use as test set');
  await playground.adjust((sheet) => expect(sheet).toContainText('Tested on homework.mat (3 rows)'));
});

test('a long read shows its progress, and Cancel leaves the work as it was', async ({ page, playground }) => {
  await playground.open('#example=three-points&step=end');
  const before = await playground.link();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(Array(150).fill(new Blob([`${'1.25,'.repeat(200)}a\n`.repeat(1000)])), 'long.csv'));
    return transfer;
  });
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await expect(page.getByRole('progressbar')).toBeVisible();
  await playground.click('Cancel');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect.poll(() => playground.workers()).not.toContain('reading');
  expect(await playground.link()).toBe(before);
});

test('the menu pastes cells from the clipboard', async ({ context, page, playground }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await playground.open('#example=xor');
  await page.evaluate(() => navigator.clipboard.writeText('3\t3\tb\r\n4\t3\tb\r\n1\t1\ta\r\n'));
  await playground.dataset('Paste cells');
  await expect(page.getByRole('dialog')).toContainText('3 rows, 2 features, 2 classes');
});

test('pasted cells train, and a second file is their test set until it is removed', async ({ page, playground }) => {
  await playground.open('#example=xor');
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'u\tv\tclass\n3\t3\tb\n4\t3\tb\n1\t1\ta\n0\t1\ta\n');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await accept(playground);
  await playground.finish();

  const buffer = Buffer.from('class,v,u\nb,3,4\nb,1,0\na,1,1\n');
  await playground.giveFiles({ name: 'later.csv', mimeType: 'text/csv', buffer }, () =>
    playground.pick('Your data', 'Add a test file'),
  );
  await accept(playground, 'Use as test set');
  expect((await playground.ended()).misclassified).toEqual([1]);
  await playground.adjust(() => playground.click('Remove the test file'));
  expect((await playground.ended()).misclassified).toEqual([]);
});

test('a saved playground opens by the same drop', async ({ page, playground }) => {
  await playground.open('#example=three-points&step=end');
  const download = page.waitForEvent('download');
  await playground.pick('Export', 'Save as a file');
  const saved = await readFile(await (await download).path());
  await playground.open('#example=xor');
  await drop(page, ['renamed.txt', saved]);
  await expect.poll(() => playground.result()).toMatchObject({ weights: [[1, 1]], bias: [-3] });
});

test('the one-file page opens a training set and its test set together', async ({ playground }) => {
  await playground.open(`${pathToFileURL('dist/perceptron-playground.html')}#example=xor`);
  const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await playground.giveFiles(
    [file('a.test', '+1 1:4\n+1 1:-4\n'), file('a.train', '+1 1:4 2:1\n-1 1:-4 2:1\n+1 1:3\n-1 1:-3\n')],
    () => playground.click('Open'),
  );
  await accept(playground);
  await accept(playground, 'Use as test set');
  expect(await playground.finish()).toMatchObject({ trainErrors: 0, misclassified: [1] });
});

test('after a reload, a file named as a test set is read as its training file was', async ({ page, playground }) => {
  await playground.open('#example=xor');
  const gbk = (text) => Buffer.from(text.replaceAll('Y', '\xca\xc7').replaceAll('N', '\xb7\xf1'), 'latin1');
  await drop(page, ['hw_train.dat', gbk('Y,900,Y\nN,-800,Y\nY,700,N\nN,-600,N\n')]);
  await playground.choose('Encoding', 'GBK (Simplified Chinese)');
  await playground.choose('Label column', 'Column 1');
  await expect(page.getByRole('dialog')).toContainText('your choice');
  await accept(playground);
  await playground.finish();
  await expect.poll(() => page.url()).not.toContain('example=xor');
  await page.reload();
  await page.evaluate(() => window.playground.ready);
  await expect(page.getByRole('region', { name: 'Data and learner' })).toContainText('hw_train.dat');
  await drop(page, ['hw_test.dat', gbk('Y,850,N\nN,-750,Y\n')]);
  await accept(playground, 'Use as test set');
  expect((await playground.finish()).misclassified).toEqual([]);
});

test('a workbook gives its "train" sheet, and then its "test" sheet', async ({ page, playground }) => {
  await playground.open('#example=xor');
  const rows = (count) => Array.from({ length: count }, (_, row) => [row / 8, (row * row) % 7.5, row % 2]);
  const book = ['sets.xlsx', workbook({ test: rows(12), train: rows(20) })];
  await drop(page, book);
  await expect(page.getByRole('dialog')).toContainText('20 rows, 2 features');
  await accept(playground);
  await accept(playground, 'Use as test set');
  await playground.adjust((sheet) => expect(sheet).toContainText('Tested on sets.xlsx (12 rows)'));
});

test('Open takes a demo and a lesson, through an input that is in the document', async ({ page, playground }) => {
  await playground.open('#example=three-points&step=end');
  const download = page.waitForEvent('download');
  await playground.pick('Export', /demo/i);
  const buffer = await readFile(await (await download).path());
  await playground.open('#example=xor');
  const opening = page.waitForEvent('filechooser');
  await playground.click('Open');
  const chooser = await opening;
  expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
  await chooser.setFiles({ name: 'demo.html', mimeType: 'text/html', buffer });
  await expect.poll(() => playground.result()).toMatchObject({ weights: [[1, 1]], bias: [-3] });

  const lesson = { lesson: 1, title: 'Mine', cards: [{ setup: 'dataset=xor', text: 'Four corners.' }] };
  await drop(page, ['mine.json', JSON.stringify(lesson)]);
  await expect(page.getByText('Four corners.')).toBeVisible();
});
