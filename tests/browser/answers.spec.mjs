import { readFileSync } from 'node:fs';
import { expectNoViolations } from './axe.mjs';
import { expect, test } from './playground.mjs';
import { draw, one, zero } from './strokes.mjs';

const green = [0x14, 0x73, 0x3f];
const cardOf = (page) => page.getByRole('group', { name: 'Analysis' });

test('the analysis waits to be wanted, and follows a change of data', async ({ page, playground }) => {
  await playground.open('#example=three-points&step=end');
  await expect(playground.status).toContainText('Converged');
  expect(await playground.workers()).not.toContain('analysis');

  // By hand: R² = 4² + 3² + 1, and the widest line is (1, 1, −4) / √18, so γ = 2 / √18.
  await page.getByRole('tab', { name: 'Analysis' }).click();
  await expect(cardOf(page)).toContainText(/Separable.*5\.099.*0\.4714.*117.*Updates so far7/);
  await expect(
    page.getByRole('img', { name: /^After 7 updates, w·w\* is 3\.3 .* ‖w‖² is 11 \(at most 182\)/ }),
  ).toBeVisible();
  const plot = page.getByRole('application', { name: /^Plot of/ });
  expect(await playground.shareOf(plot, green)).toBeGreaterThan(0);
  await expectNoViolations(page, 'analysis');
  const saving = page.waitForEvent('download');
  await playground.click("Save the proof's plot as SVG");
  expect(readFileSync(await (await saving).path(), 'utf8')).toContain('at least kηγ');

  await playground.dataset('Iris');
  await expect(cardOf(page)).not.toContainText('117');
  await expect(playground.button('setosa: Separable')).toBeVisible();
  await playground.click('virginica: Not separable');
  await expect(cardOf(page)).toContainText('convex hulls of both classes');
  await expect(cardOf(page)).not.toContainText('(R/γ)²');
  await expect(plot).toHaveAccessibleName(/proof of overlap/);
});

test('the analysis counts the rings, and judges classes that learn together by their run', async ({
  page,
  playground,
}) => {
  await playground.open('#dataset=line&epochs=20&algorithm=averaged&step=end&panel=analysis');
  const { trainErrors } = await playground.ended();
  await expect(cardOf(page)).toContainText(`any line9The mean's mistakes${trainErrors}That is ${trainErrors - 9} more`);

  // No line parts the middle class from the other two, but three scores do.
  await playground.open('#points=1,0,1;2,0,2;3,0,3&multiclass=joint&epochs=1&step=end&panel=analysis');
  await expect(cardOf(page)).toContainText('Separable');
  await expect(cardOf(page)).not.toContainText(/Not separable|any line/);
  await playground.click('More epochs');
  await expect(playground.status).toContainText('Converged');
});

test('large data is analysed only on request', async ({ page, playground }) => {
  await playground.open('#dataset=blobs&size=100000&separation=9&panel=analysis');
  await expect(cardOf(page)).toContainText('only when you ask');
  await playground.click('Analyse');
  await expect(cardOf(page)).toContainText('checked against all 100,000 training rows');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('the status says why a run did not converge, and its button helps', async ({ playground }) => {
    await playground.open('#example=seven-points&epochs=10');
    await playground.finish();
    await expect(playground.status).toContainText(/^Stopped at the limit/);
    await playground.click('More epochs');
    await expect(playground.status).toContainText('Converged');

    await playground.open('#dataset=xor-gate&epochs=50');
    await playground.finish();
    await expect(playground.status).toContainText(/^Stopped at the limit.* (No line separates|Not separable)/);
    await playground.click('Add neurons');
    await expect(playground.status).toContainText('Converged');
  });

  test('a drawn 1 and 0 are read back', async ({ page, playground }) => {
    await playground.open('#dataset=digits&algorithm=pocket&epochs=10');
    await playground.click('Draw a digit');
    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText('untrained');
    await expect(dialog.getByRole('application')).toBeFocused();
    await dialog.getByRole('button', { name: 'Finish' }).click();
    await playground.ended();
    for (const [stroke, digit] of [
      [one, 1],
      [zero, 0],
    ]) {
      await draw(page, stroke);
      await expect(dialog).toContainText(`Reads as ${digit}`);
      await playground.click('Clear');
      await expect(dialog).not.toContainText('Reads as');
    }
    await dialog.getByRole('application').focus();
    for (const key of ['Space', ...Array(4).fill('ArrowDown'), 'Space']) await page.keyboard.press(key);
    await expect(dialog).toContainText('Reads as 1');
    await expectNoViolations(page, 'drawing');
  });

  test('a wrong digit is explained', async ({ page, playground }) => {
    await playground.open('#dataset=digits&algorithm=pocket&rate=0.3&epochs=5&testShare=0.25&step=end');
    const result = await playground.ended();
    const dialog = page.getByRole('dialog');
    const first = page.getByRole('list', { name: 'Misclassified' }).getByRole('listitem').first();
    await expect(first).toHaveText(/^true \d, predicted \d$/);
    const [truth, predicted] = (await first.textContent()).match(/\d/g).map(Number);
    await first.click();
    const [row, next] = result.misclassified;
    await expect(dialog).toHaveAccessibleName(
      `Row ${(row + 1).toLocaleString('en')}: true ${truth}, predicted ${predicted}`,
    );
    const items = dialog.getByRole('list', { name: 'Scores' }).getByRole('listitem');
    await expect(items).toHaveCount(10);
    const pixels = readFileSync('core/datasets/digits.csv', 'utf8').split('\n')[row + 1].split(',');
    const scores = result.weights.map((weights, i) =>
      weights.reduce((sum, w, k) => sum + w * pixels[k], result.bias[i]),
    );
    for (const [i, text] of (await items.allTextContents()).entries())
      expect(Number(text.split(': ')[1].replace('−', '-')) / scores[i]).toBeCloseTo(1, 2);
    await expectNoViolations(page, 'why');
    await playground.click('Next page');
    await expect(dialog).toHaveAccessibleName(new RegExp(`^Row ${(next + 1).toLocaleString('en')}:`));
  });
});
