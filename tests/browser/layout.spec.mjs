import { hiddenTwins } from './cut_off.mjs';
import { expect, test } from './playground.mjs';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' });

test("on a phone a teacher's longest choice wraps, and what is cut is reported", async ({ playground }) => {
  const long = 'Because every update turns the weights a little towards a row that it got wrong.';
  const choices = [long, 'No'].map((text) => ({ text, reply: 'Noted.' }));
  const lesson = { lesson: 1, title: 'Mine', cards: [{ setup: 'dataset=and', text: 'Why does it stop?', choices }] };
  await playground.open('#dataset=and&step=1');
  await playground.pick('Menu', 'Share');
  await expect.poll(() => playground.cutWords()).toContainEqual(expect.stringContaining('dataset=and'));
  await playground.click('Close');

  const buffer = Buffer.from(JSON.stringify(lesson));
  await playground.giveFiles({ name: 'mine.json', mimeType: 'application/json', buffer }, () =>
    playground.pick('Menu', /^Open$/),
  );
  const [wrapped, short] = [await playground.button(long).boundingBox(), await playground.button('No').boundingBox()];
  expect(wrapped.height).toBeGreaterThan(short.height);
  expect(wrapped.x + wrapped.width).toBeLessThanOrEqual(360);
  expect(await playground.cutWords()).toEqual([]);
});

test('a button that a lesson names shows its name', async ({ playground }) => {
  const width = async () => (await playground.button('Step').boundingBox()).width;
  await playground.open('#dataset=and');
  await expect.poll(width).toBe(44);
  await playground.open('#lesson=one-update&card=2');
  await expect.poll(width).toBeGreaterThan(50);
});

test('a small figure shows the whole of a long warning, and keeps its plot', async ({ page, playground }) => {
  await page.setViewportSize({ width: 320, height: 240 });
  await playground.open('#embed&dataset=nonesuch');
  await expect(page.getByRole('alert')).toContainText('nonesuch');
  expect(await playground.cutWords()).toEqual([]);
  const plot = await page.getByRole('tabpanel').boundingBox();
  await playground.click('Dismiss');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await page.getByRole('tabpanel').boundingBox()).toEqual(plot);
});

test('the look for hidden twins finds columns that are scrolled out of view', async ({ page, playground }) => {
  await playground.open('#dataset=breast-cancer');
  await playground.click('Data');
  await playground.click('Data table');
  await expect(playground.dialog('Data table')).toBeVisible();
  expect(await page.evaluate(hiddenTwins, Number.POSITIVE_INFINITY)).toEqual(['scrolls sideways: Data table']);
});

test.describe('on a laptop', () => {
  test.use({ viewport: { width: 1280, height: 720 }, hasTouch: false });

  test("a setting stays with its value, and the matrix's caption stays in view", async ({ page, playground }) => {
    await playground.open('#dataset=iris&order=batch&margin=1&epochs=3');
    for (const setting of [/^Update margin: 1\b[^:]*$/, /^Epochs: 3\b[^:]*$/])
      expect((await page.getByText(setting).boundingBox()).height).toBeLessThan(30);

    await playground.open('#dataset=digits&epochs=1&testShare=0.25&step=end');
    await expect(page.getByText('Pick a red cell')).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('img', { name: /of class 9 taken for 9/ })).toBeInViewport({ ratio: 1 });
  });
});
