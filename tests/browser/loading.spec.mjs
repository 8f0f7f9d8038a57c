// How the page starts, and what it says when it cannot.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { serveSite } from '../../tools/static-host.ts';
import { expectNoViolations } from './axe.mjs';
import { expect, siteFiles, test } from './playground.mjs';

const fileOf = (pattern) => readdirSync('dist').find((name) => pattern.test(name));

/** Serves the page with more headers. */
function withHeaders(page, site, headers) {
  return page.route(site, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), ...headers } });
  });
}

async function expectFailure(page, cause) {
  await expect(page.getByRole('alert')).toContainText(cause);
  await expect(page.getByRole('button', { name: 'Reload' })).toBeVisible();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
}

test('the site opened from a disk says why it cannot run, and leads to the page that can', async ({ page }) => {
  await page.goto(pathToFileURL(resolve('dist/index.html')).href);
  await expect(page.getByText('script has not loaded')).toBeVisible();
  await page.getByRole('link', { name: 'perceptron-playground.html' }).first().click();
  await expect(page.getByRole('button', { name: 'Step', exact: true })).toBeVisible();
  await expect(page.getByText('script has not loaded')).toHaveCount(0);
});

test('three files open any link, even where synchronous requests are forbidden', async ({
  context,
  page,
  playground,
  site,
}) => {
  const needed = [siteFiles.style, siteFiles.script, siteFiles.program];
  await withHeaders(page, site, { 'permissions-policy': 'sync-xhr=()' });
  // The others never come.
  await context.route(
    ({ href }) => href.split('#')[0] !== site && !needed.some((file) => file.test(href)),
    () => {},
  );
  await playground.open('#example=kernel-digits&step=5&view=updates');
  await expect(page.getByRole('table')).toBeVisible();
  expect((await playground.result()).classes).toHaveLength(10);
  await playground.open('#lesson=pocket');
  await expect(page.locator('[data-lesson=card]')).toBeVisible();
});

test('every file but the pages has a hash, and 1.1 MB come before the first input', () => {
  const unhashed = readdirSync('dist').filter((name) => !/-[\da-f]{10}\.\w+$/.test(name));
  expect(unhashed.sort()).toEqual(['index.html', 'perceptron-playground.html', 'perceptron.d.mts', 'perceptron.mjs']);
  test.skip(Boolean(process.env.QUICK), 'A quick link is not small.');
  const first = ['index.html', ...[siteFiles.style, siteFiles.script, siteFiles.program].map(fileOf)];
  const sizes = first.map((name) => gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(1_100_000);
});

test("before its script, the page shows the first screen's own headline and points", async ({
  page,
  playground,
  site,
}) => {
  await page.route(siteFiles.script, (route) => route.abort());
  await page.goto(site);
  await expect(page.getByText('script has not loaded')).toBeVisible();
  await expectNoViolations(page, 'the loading page');
  const headline = await page.locator('.headline').textContent();
  /** Each mark's shape and the middle of its box, as shares of the spread of the marks. */
  const marksOf = (selector) =>
    page.locator(selector).evaluateAll((marks) => {
      const boxes = marks.map((mark) => mark.getBBox());
      const shares = (values) =>
        values.map((value) => (value - Math.min(...values)) / (Math.max(...values) - Math.min(...values)));
      const xs = shares(boxes.map(({ x, width }) => x + width / 2));
      const ys = shares(boxes.map(({ y, height }) => y + height / 2));
      return marks.map((mark, i) => ({ round: mark.matches('circle, [data-class="-1"]'), x: xs[i], y: ys[i] }));
    });
  const still = await marksOf('#loading :is(circle, polygon)');

  await page.unrouteAll();
  await playground.open();
  await expect(page.getByRole('heading', { name: headline, exact: true })).toBeVisible();
  await page.evaluate(async () => document.body.insertAdjacentHTML('beforeend', await window.playground.picture()));
  const drawn = await marksOf('[data-row]');
  expect(drawn.length).toBeGreaterThan(10);
  expect(still).toHaveLength(drawn.length);
  for (const { round, x, y } of drawn)
    expect(still).toContainEqual({ round, x: expect.closeTo(x, 1.5), y: expect.closeTo(y, 1.5) });
});

test('the bar shows the share that has arrived, and a download that stalls says so', async ({ page }) => {
  const program = readFileSync(`dist/${fileOf(siteFiles.program)}`);
  const site = await serveSite((request, response) => {
    if (!siteFiles.program.test(request.url)) return false;
    response.write(program.subarray(0, Math.round(program.length * 0.4)));
    return true;
  });
  await page.clock.install();
  await page.goto(site.url);
  await expect.poll(() => page.getByRole('progressbar').evaluate((bar) => bar.value)).toBeCloseTo(0.4, 4);
  await page.clock.fastForward(21_000);
  await expectFailure(page, 'has stalled');
  site.close();
});

test('each file that the start needs is cut in turn, and a reload then opens the link', async ({ page, site }) => {
  await page.goto(`${site}#example=three-points&step=2`);
  for (const [file, cut, cause] of [
    [siteFiles.style, (route) => route.abort(), 'style sheet has not loaded'],
    [siteFiles.program, (route) => route.abort(), /playground-\w+\.wasm could not be downloaded/],
    [siteFiles.program, (route) => route.fulfill({ status: 404 }), /error 404 .* updated/],
    [siteFiles.program, (route) => route.fulfill({ body: '<!doctype html>Welcome' }), 'arrived damaged'],
  ]) {
    await page.route(file, cut);
    await page.reload();
    await expectFailure(page, cause);
    await page.unrouteAll();
  }
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.getByRole('status')).toContainText('step 2');
});

test('a policy that forbids WebAssembly is named as the cause', async ({ page, site }) => {
  await withHeaders(page, site, { 'content-security-policy': "default-src 'self'" });
  await page.goto(site);
  await expectFailure(page, /Content Security Policy .* 'wasm-unsafe-eval'/);
});

test('a fault while the link opens stays on screen', async ({ page, site }) => {
  await page.addInitScript(() => {
    WebGL2RenderingContext.prototype.drawElements = () => {
      throw new Error('driver fault');
    };
  });
  await page.goto(`${site}#example=iris`);
  await expectFailure(page, 'Something went wrong');
});

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN' });

  test('a stalled catalogue leaves the page in English until it comes', async ({ page, playground }) => {
    const { promise: allowed, resolve: allow } = Promise.withResolvers();
    await page.route(siteFiles.chinese, (route) => allowed.then(() => route.continue()));
    await playground.open('#example=three-points');
    await expect(page.getByRole('alert')).toContainText('in English until the words for 简体中文');
    await playground.click('Step');
    allow();
    await expect(playground.button('单步')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
    expect((await playground.result()).steps).toBe(1);
  });
});
