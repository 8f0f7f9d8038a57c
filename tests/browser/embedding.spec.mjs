import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expectNoViolations } from './axe.mjs';
import { expect, Playground, test } from './playground.mjs';
import { downloaded, links } from './sharing.mjs';

test.use({ viewport: { width: 1024, height: 700 }, reducedMotion: 'no-preference' });

const stepsOf = (frame) => frame.evaluate(() => window.playground.ready.then(() => window.playground.result().steps));
const someFrames = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 12; frame++) await new Promise(requestAnimationFrame);
  });

test('two embeds in a long page leave its scrolling and focus alone', async ({ page, playground, site }, info) => {
  await playground.open('#dataset=xor&size=20&speed=30&title="A" <b>');
  await playground.click('Share');
  await playground.click('Embed in a page');
  await page.getByRole('checkbox', { name: 'Autoplay' }).click();
  const code = page.getByRole('textbox', { name: 'Embed code' });
  await expect(code).toHaveValue(/autoplay=true/);
  const far = `<iframe src="${site}#dataset=xor&size=20&speed=30&embed&autoplay" width="480" height="320"></iframe>`;
  const gap = '<div style="height: 3000px"></div>';
  const article = info.outputPath('article.html');
  writeFileSync(article, `<!doctype html><input autofocus><br>${await code.inputValue()}${gap}${far}${gap}`);
  await page.goto(pathToFileURL(article).href);
  await expect(page.locator('iframe').first()).toHaveAttribute('title', '"A" <b>');
  const [first, second] = await Promise.all(
    (await page.locator('iframe').elementHandles()).map((element) => element.contentFrame()),
  );

  await expect.poll(() => stepsOf(first).catch(() => 0)).toBeGreaterThan(3);
  await expect(first.getByRole('heading', { name: '"A" <b>' })).toBeVisible();
  await expect(first.getByRole('button', { name: 'Share' })).toHaveCount(0);
  const asleep = await stepsOf(second);
  await someFrames(page);
  expect(await stepsOf(second)).toBe(asleep);
  await expect(page.locator('input')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 3400);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(3400);
  await expect.poll(() => stepsOf(second)).toBeGreaterThan(asleep + 3);
  const resting = await stepsOf(first);
  await someFrames(page);
  expect(await stepsOf(first)).toBe(resting);
  for (const name of ['Pause', 'Finish', 'Open in the full playground'])
    await expect(second.getByRole('button', { name })).toBeInViewport({ ratio: 1 });
  expect((await second.getByRole('application').boundingBox()).height).toBeGreaterThan(170);
});

test('an embed shows the chosen panels, loops, and leads to the full playground', async ({
  context,
  page,
  playground,
}) => {
  await playground.open('#example=three-points&speed=8&embed=status,step&autoplay=true&loop=true');
  await expect(playground.status).toContainText('Converged');
  await expect(playground.status).toContainText('Training');
  await expect(page.getByRole('group', { name: 'Details' })).toContainText('w·x + b');
  await expect(playground.button('Reset')).toHaveCount(0);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);

  await playground.open('#example=three-points&step=3&embed=transport,curves');
  await expectNoViolations(page, 'an embed');
  const [full] = await Promise.all([context.waitForEvent('page'), playground.click('Open in the full playground')]);
  await expect(full.getByRole('button', { name: 'Share' })).toBeVisible();
  expect(await stepsOf(full)).toBe(3);
});

test('a sandboxed figure with its own data opens the full playground, which can download', async ({
  context,
  page,
  playground,
}, info) => {
  // WebKit opens a window only during the click itself.
  await context.addInitScript(() => {
    const { open } = window;
    window.open = (...given) => (window.event?.type === 'click' ? open(...given) : null);
  });
  const [, flags] = readFileSync('docs/sharing.md', 'utf8').match(/`(allow-scripts [^`]+)`/);
  const address = links.imported.address.replace(/&check=\w+/, '').replace(/&end$/, '&embed');
  const article = info.outputPath('article.html');
  writeFileSync(
    article,
    `<iframe sandbox="${flags}" src="${playground.site}${address}" width=640 height=480></iframe>`,
  );
  await page.goto(pathToFileURL(article).href);
  const button = page.frameLocator('iframe').getByRole('button', { name: 'Open in the full playground' });
  const [tab] = await Promise.all([context.waitForEvent('page'), button.click()]);
  const full = new Playground(tab, playground.site);
  const saved = await downloaded(tab, () => full.pick('Export', 'Save as a file'));
  expect(saved.name).toBe('marks.playground.json');
  expect(await full.result()).toEqual(links.imported.result);
  expect(await tab.evaluate(() => opener)).toBeNull();
});

test('a figure of many points has no warning, and one that it gets stays clear of the plot', async ({
  page,
  playground,
}) => {
  await page.setViewportSize({ width: 480, height: 360 });
  const points = Array.from({ length: 41 }, (_, i) => [i, (i * 7) % 10, i < 20 ? -1 : 1]).join(';');
  await playground.open(`#embed&points=${points}`);
  await playground.frame();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await playground.open('#embed&step=never');
  const warning = await page.getByRole('alert').getByText('could not be opened').boundingBox();
  expect((await page.getByRole('application').boundingBox()).y).toBeGreaterThan(warning.y + warning.height);
});
