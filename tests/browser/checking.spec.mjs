import { mat } from '../module/binary_files.mjs';
import { expect, test } from './playground.mjs';

test('a pasted history is replayed up to its bug, which is named', async ({ playground, page }) => {
  await playground.open('#example=three-points');
  await playground.dataset('Check my code');
  const form = playground.dialog('Check my code');
  const box = form.getByRole('textbox', { name: 'What your program printed' });
  await box.fill('w = [0. 0. 0. 0.]');
  await playground.click('Check');
  await expect(form.getByRole('alert')).toContainText('Entry 1 has 4 numbers, but this data needs 2');
  await expect(box).toHaveValue('w = [0. 0. 0. 0.]');

  // After two updates, the row (4, 3) scores 14 and needs no update.
  await box.fill('start: w = [0. 0.] b = 0\nstep 1: w = [3. 3.] b = 1\nstep 3: w = [2. 2.] b = 0\n[6. 5.] 1');
  await playground.click('Check');
  const status = page.getByRole('status');
  await expect(status).toHaveText('Update 3 added row 2, which was already right. Check your test for a mistake.');
  await expect.poll(() => playground.result()).toMatchObject({ weights: [[2, 2]], bias: [0], steps: 3 });
  expect(await page.evaluate(() => window.playground.picture())).toContain('your line');

  // This line is far from the points, so the plot must make room for it.
  await playground.pick('Menu', 'Check my code');
  await box.fill('0 0 0\n3 3 20');
  await playground.click('Check');
  await expect(status).toContainText('moved the bias by 20');
  expect(await page.evaluate(() => window.playground.picture())).toContain('your w<');

  await page.getByRole('radio', { name: 'Pocket' }).click();
  await expect(status).not.toContainText('moved the bias');

  const file = mat({
    X: [
      [1, 2],
      [2, 1],
      [-1, -1],
      [-2, 0],
    ],
    y: [[1, 1, -1, -1]],
    history: [
      [0, 0, 0],
      [1, 2, 1],
    ],
  });
  await playground.giveFiles({ name: 'run.mat', mimeType: 'application/octet-stream', buffer: file }, () =>
    playground.click('Open'),
  );
  await expect(status).toHaveText('Your 1 update follows the rule, and the last weights get every row right.');
});
