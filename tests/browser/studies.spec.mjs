import { readFile } from 'node:fs/promises';
import { load } from '../../dist/perceptron.mjs';
import { expectNoViolations } from './axe.mjs';
import { expect, test } from './playground.mjs';

const core = await load();

const smallStudy =
  '#dataset=iris&study=curves&learner=pocket,epochs:5&learner=sgd,epochs:5&testShares=0.8,0.3&rounds=6&splitSeed=3';

function expectedCurves(rounds = 6) {
  const learners = ['pocket', 'sgd'].map((algorithm) => ({ algorithm, epochs: 5 }));
  return core
    .compare(core.dataset('iris'), { learners, testShares: [0.8, 0.3], rounds, splitSeed: 3 })
    .flatMap(({ meanErrors, standardErrors }) => meanErrors.map((mean, share) => [mean, standardErrors[share]]));
}

async function saved(playground, item) {
  const download = playground.page.waitForEvent('download');
  await playground.pick('Results', item);
  return readFile(await (await download).path(), 'utf8');
}

/** The last two columns of the CSV, once the study is done. */
async function foundCurves(playground) {
  await expect(playground.status).toContainText('Done');
  const rows = (await saved(playground, 'CSV')).trim().split('\r\n').slice(1);
  return rows.map((row) => row.split(',').slice(-2).map(Number));
}

function withCores(page, cores) {
  return page.addInitScript((value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value }), cores);
}

test('a study equals the module, is dropped when its settings change, and reopens from its link', async ({
  playground,
  page,
}) => {
  await playground.open(smallStudy);
  expect(await foundCurves(playground)).toEqual(expectedCurves());
  expect(await saved(playground, 'SVG')).toContain('>SGD<');
  await playground.pick('Results', 'table');
  await expect(page.getByRole('row', { name: /^Pocket/ }).first()).toContainText(
    `${(100 * expectedCurves()[0][0]).toFixed(2)}%`,
  );
  await page.keyboard.press('Escape');

  await playground.type('Rounds', '4');
  await expect(playground.status).toContainText('have changed');
  await expect(playground.button('Results')).toBeDisabled();
  const link = await playground.link();
  await page.goto('about:blank');
  await playground.open(link);
  expect(await foundCurves(playground)).toEqual(expectedCurves(4));
});

test('three workers find the same from file://', async ({ playground, page }) => {
  await withCores(page, 4);
  let workers = 0;
  page.on('worker', () => workers++);
  await playground.open(new URL('../../dist/perceptron-playground.html', import.meta.url) + smallStudy);
  expect(await foundCurves(playground)).toEqual(expectedCurves());
  const onStandby = 1;
  expect(workers - onStandby).toBe(3);
});

test('an endless study leaves the page responsive, stops, and goes on', async ({ playground, page }) => {
  await withCores(page, 2);
  await playground.open('#dataset=digits&study=curves&learner=classic,epochs:2&testShares=0.5&rounds=1e12');
  await expect(page.getByText(/years left/)).toBeVisible();
  await page.getByRole('tab', { name: 'Updates' }).click();
  await playground.click('Step');
  await expect.poll(async () => (await playground.result()).steps).toBe(1);
  await page.getByRole('tab', { name: 'Compare' }).click();
  await expect(page.getByRole('progressbar')).toBeVisible();

  const stop = async () => {
    expect(await playground.workers()).toContain('studies');
    await playground.click('Stop');
    await expect(playground.status).toContainText(/Stopped after [\d,]+ of 1,000,000,000,000/);
    await expect.poll(() => playground.workers()).not.toContain('studies');
    return Number((await playground.status.textContent()).match(/[\d,]+/)[0].replaceAll(',', ''));
  };
  const done = await stop();
  await playground.click('Continue');
  await expect(page.getByText(/years left/)).toBeVisible();
  await expect(page.getByText(new RegExp(`^${done.toLocaleString('en-US')} of`))).toBeHidden();
  expect(await stop()).toBeGreaterThan(done);
});

test('a bar opens one of its runs, and the histogram stays', async ({ playground, page }) => {
  const { updates } = core.repeat(core.dataset('blobs'), { runs: 60 });
  await playground.open('#dataset=blobs&study=repeat&runs=60');
  await expect(page.getByRole('img', { name: `mean ${updates.mean.toFixed(2)} ±` })).toBeVisible();
  await expect(playground.status).toContainText('Done');
  await expectNoViolations(page, 'Experiment');
  const most = Math.max(...updates.values);
  await page
    .getByRole('button', { name: /Open one/ })
    .last()
    .click();
  expect((await playground.ended()).updates).toEqual([most]);
  await page.getByRole('tab', { name: 'Compare' }).click();
  await expect(playground.status).toContainText('Done');
});

test("Caltech's question is answered in six actions from the first screen", async ({ playground, page }) => {
  await playground.open();
  await playground.dataset('Random target');
  await playground.choose('Textbook', 'Learning From Data');
  await playground.view('Compare');
  await playground.type('Runs', '1,000');
  await playground.click('Run');
  await expect(playground.status).toContainText('Done: 1,000 runs');
  await expect(page.getByRole('group', { name: 'repeat 1,000 times with new data' })).toHaveCount(1);
  const answer = await page.getByRole('img', { name: /^Updates: mean/ }).getAttribute('aria-label');
  const [mean, error, median] = answer.match(/[\d.]+/g).map(Number);
  // 5,000 runs of a plain NumPy perceptron have a mean of 108 and a median of 60.
  expect(Math.abs(mean - 108)).toBeLessThan(3 * error);
  expect(error).toBeLessThan(15);
  expect(Math.abs(median - 60)).toBeLessThan(8);
});

test('a sweep that is put together in the sentence equals the module, and its points open', async ({
  playground,
  page,
}) => {
  await playground.open('#dataset=semicircles&size=100');
  await playground.view('Compare');
  await playground.choose('Sweep', 'Separation');
  await playground.type('Values', '0.5 to 1.5 by 0.5');
  await playground.type('Runs', '9');
  await playground.choose('Plot', 'median');
  const link = await playground.link();
  await page.goto('about:blank');
  await playground.open(link);
  await expect(playground.status).toContainText('Done: 27 runs');
  await expectNoViolations(page, 'Sweep');
  const medians = core
    .sweep(core.dataset('semicircles', { size: 100 }), {
      name: 'separation',
      values: [0.5, 1, 1.5],
      runs: 9,
      vary: 'data',
    })
    .map(({ updates }) => updates.median);
  const rows = (await saved(playground, "curve's points")).trim().split('\r\n').slice(1);
  expect(rows.map((row) => Number(row.split(',')[6]))).toEqual(medians);
  await playground.pick('Results', 'table');
  await playground.click('Classic, Separation 1. Open a run');
  expect((await playground.ended()).updates).toEqual([medians[1]]);
  await playground.view('Compare');
  await expect(playground.status).toContainText('Done: 27 runs');
});

test('a study that cannot run says why', async ({ playground }) => {
  await playground.open('#example=three-points&study=curves&testShares=0.9');
  await expect(playground.status).toContainText('Learner 1:');
});

test('side by side, classic and pocket move on one slider', async ({ playground }) => {
  const errorsOf = (algorithm) => core.train(core.dataset('line'), { algorithm, epochs: 7 }).trainErrors;
  await playground.open('#dataset=line&epochs=7&study=side-by-side');
  await playground.finish();
  await expect(playground.status).toContainText(
    new RegExp(`Classic: ${errorsOf('classic')} errors.*step 700; Pocket: ${errorsOf('pocket')} errors.*step 700`),
  );
  await expectNoViolations(playground.page, 'Side by side');
});

test('the dual form shows its α and its Gram matrix', async ({ playground, page }) => {
  await playground.open('#example=dual-form&view=weights&step=end');
  const rows = async () => (await page.getByRole('row').allTextContents()).slice(1);
  await expect.poll(rows).toEqual(['bias b−3', '1+12', '2+10', '3−15']);
  await page.getByRole('radio', { name: 'Gram matrix' }).check();
  await expect.poll(rows).toEqual(['118216', '221257', '3672']);
});
