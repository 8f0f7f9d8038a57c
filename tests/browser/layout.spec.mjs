import { expect, test } from './playground.mjs';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' });

test("on a phone a teacher's longest choice wraps, and what is cut is reported", async ({ page, playground }) => {
  const long = 'Because every update turns the weights a little towards a row that it got wrong.';
  const choices = [long, 'No'].map((text) => ({ text, reply: 'Noted.' }));
  const lesson = { lesson: 1, title: 'Mine', cards: [{ setup: 'dataset=and', text: 'Why does it stop?', choices }] };
  await playground.open('#dataset=and&step=1');
  await playground.pick('Menu', 'Share');
  await expect.poll(() => playground.cutWords()).toContainEqual(expect.stringContaining('dataset=and'));
  await playground.click('Close');

  const choosing = page.waitForEvent('filechooser');
  await playground.pick('Menu', /^Open$/);
  const buffer = Buffer.from(JSON.stringify(lesson));
  await (await choosing).setFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
  const [wrapped, short] = [await playground.button(long).boundingBox(), await playground.button('No').boundingBox()];
  expect(wrapped.height).toBeGreaterThan(short.height);
  expect(wrapped.x + wrapped.width).toBeLessThanOrEqual(360);
  expect(await playground.cutWords()).toEqual([]);
});
