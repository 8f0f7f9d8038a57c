import { ink } from './colors.mjs';
import { expect, Playground, test } from './playground.mjs';

const paper = { light: [255, 255, 255], dark: [26, 30, 39] };

/** How many times the page draws during so many of the browser's frames. */
function drawsIn(page, frames) {
  return page.evaluate(async (count) => {
    const { prototype } = WebGL2RenderingContext;
    const draw = prototype.drawElements;
    let draws = 0;
    prototype.drawElements = function (...details) {
      draws++;
      return draw.apply(this, details);
    };
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    prototype.drawElements = draw;
    return draws;
  }, frames);
}

test('an idle page draws no frame', async ({ page, playground }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await playground.open('#dataset=xor&epochs=5');
  await playground.click('Play');
  expect(await drawsIn(page, 3)).toBeGreaterThan(0);
  await playground.finish();
  await expect.poll(() => drawsIn(page, 60)).toBe(0);
});

test('a lost WebGL context is reported, and comes back with the work intact', async ({ page, playground }) => {
  await playground.open('#example=three-points&step=end');
  const before = await playground.result();
  const shaded = () => playground.shareOf(page.getByRole('application'), 'blue');
  await expect.poll(shaded).toBeGreaterThan(0.1);
  const shadedBefore = await shaded();
  const loss = await page.evaluateHandle(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await loss.evaluate((extension) => extension.loseContext());
  await expect(page.getByRole('alert')).toContainText('WebGL context');
  await expect(playground.button('Reload')).toBeVisible();
  await loss.evaluate((extension) => extension.restoreContext());
  await expect(playground.button('Reload')).toHaveCount(0);
  await expect.poll(shaded).toBeCloseTo(shadedBefore);
  expect(await playground.shareOf(page.getByRole('heading', { level: 1 }), ink)).toBeGreaterThan(0.01);
  expect(await playground.result()).toEqual(before);
});

test('an internal error shows a message, and the work is there after a reload', async ({
  page,
  playground,
  faults,
}) => {
  await playground.open('#example=three-points');
  const before = await playground.finish();
  await expect(page).toHaveURL(/step=/);
  await page.evaluate(() => {
    WebGL2RenderingContext.prototype.drawElements = () => {
      throw new Error('driver fault');
    };
  });
  await page.mouse.move(600, 300);
  await expect(page.locator('#cover')).toContainText('Something went wrong');
  await expect.poll(() => faults).toEqual(['driver fault']);
  faults.length = 0;
  await playground.click('Reload');
  await expect(playground.status.last()).toContainText('Converged');
  expect(await playground.result()).toEqual(before);
});

test('running out of memory is a message, and the page goes on working', async ({ page, playground }) => {
  await playground.open('#example=three-points&step=end');
  await page.evaluate(() => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError('no more');
    };
  });
  await playground.open('#dataset=line&size=100000&algorithm=sag&polynomial=3&epochs=3&step=end');
  await expect(page.getByText(/memory/).first()).toBeVisible();
  await playground.example('Three points by hand');
  expect((await playground.finish()).updates).toEqual([7]);
});

test('theme and language follow the browser, and a choice outlasts a reload', async ({ browser, site }) => {
  const page = await browser.newPage({ locale: 'zh-CN', colorScheme: 'dark' });
  const playground = new Playground(page, site);
  await playground.open('#example=three-points');
  expect(await playground.shareOf(playground.button('单步'), paper.dark)).toBeGreaterThan(0.5);
  await playground.pick('菜单', '浅色');
  await playground.pick('菜单', 'English');
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  expect(await playground.shareOf(playground.button('Step'), paper.light)).toBeGreaterThan(0.5);
  await page.close();
});

test('presentation mode enlarges the page, and its twins with it', async ({ page, playground }) => {
  await playground.open('#example=three-points');
  const height = async () => (await playground.button('Step').boundingBox()).height;
  const usual = await height();
  await playground.pick('Menu', 'Presentation mode');
  await expect.poll(height).toBeGreaterThan(usual * 1.2);
  expect(await playground.shareOf(playground.button('Play'), [81, 69, 217])).toBeGreaterThan(0.7);
  const { width, height: plotHeight } = await page.getByRole('application').boundingBox();
  expect((width * plotHeight) / (1366 * 768)).toBeGreaterThan(0.36);
  expect(width / plotHeight).toBeLessThan(1.8);
  await playground.click('Step');
  await expect(page.getByText(/= \(0, 0\) \+ 1 × \(3, 3\)/)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('group', { name: 'This step' })).toHaveAttribute('data-scroll', '');
  await page.keyboard.press('Escape');
  await expect.poll(height).toBe(usual);
});

test('a presentation changes its data, its learner and the class that it watches', async ({ page, playground }) => {
  await playground.open('#example=three-points');
  await playground.pick('Menu', 'Presentation mode');
  await expect(playground.button('Examples')).toBeHidden();
  await playground.adjust((sheet) => sheet.getByRole('radio', { name: 'Iris' }).click());
  await playground.learner('Pocket');
  await playground.choose('Model', 'Model for setosa');
  await expect.poll(() => playground.link()).toMatch(/(?=.*dataset=iris)(?=.*algorithm=pocket)(?=.*model=setosa)/);
  await expect(page.getByRole('region', { name: 'Data and learner' })).toBeHidden();
});

test.describe('at 200% zoom', () => {
  test.use({ viewport: { width: 683, height: 384 }, deviceScaleFactor: 2 });

  test('the canvas has every device pixel, and the controls fit', async ({ page, playground }) => {
    await playground.open('#example=three-points');
    expect(await page.locator('canvas').evaluate(({ width, height }) => [width, height])).toEqual([1366, 768]);
    for (const name of ['Play', 'Finish', 'Learner'])
      await expect(playground.button(name)).toBeInViewport({ ratio: 1 });
  });
});
