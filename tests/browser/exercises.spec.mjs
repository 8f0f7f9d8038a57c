import { load } from '../../dist/perceptron.mjs';
import { exercises } from '../../tools/bundle/examples.ts';
import { lacking, pathOf } from '../module/course_files.mjs';
import { expectNoViolations } from './axe.mjs';
import { expect, test } from './playground.mjs';

const core = await load();
const named = (name) => exercises.find((exercise) => exercise.name === name);
const csv = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** Three actions. */
async function choose(playground, name) {
  await playground.click('Examples');
  await playground.page.getByRole('radio', { name: 'By course' }).click();
  await playground.click(named(name).title);
}

/** Two actions. */
async function give(playground, files) {
  await playground.giveFiles(files, () => playground.click('Choose the file'));
}

/** One action. */
async function mediansOnceRun({ page, status }) {
  await expect(status).toContainText('Ready to train');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await expect(status).toContainText('Done', { timeout: 60_000 });
  const shown = await page.evaluate(() => window.playground.picture());
  return [...shown.matchAll(/median ([\d,.]+)/g)].map(([, median]) => Number(median.replaceAll(',', '')));
}

test("Caltech's experiment waits to be run, also after a reload", async ({ page, playground }) => {
  const learner = { order: 'random-mistake', epochs: 100_000 };
  const { median } = core.repeat(core.dataset('target', { size: 100 }), { learner, runs: 5000, vary: 'data' }).updates;
  await playground.open();
  await choose(playground, 'caltech-updates-many-points');
  await expect(page).toHaveURL(/wait=true/);
  await page.reload();
  await page.evaluate(() => window.playground.ready);
  expect(await mediansOnceRun(playground)).toEqual([median]);
  expect(await playground.link()).not.toContain('wait=');
});

test('a title says when its setup has changed, until its author confirms it', async ({ page, playground }) => {
  const picture = () => page.evaluate(() => window.playground.picture());
  await playground.open('#example=three-points&step=end&title=Seven&caption=By hand');
  await playground.set('Learning rate η', '0.5');
  await expect(page.getByRole('heading', { name: 'Seven (setup changed)' })).toBeVisible();
  expect(await picture()).toMatch(/Seven \(setup changed\).*Written for an earlier setup: By hand/s);
  await playground.click('Share');
  await playground.click('They still hold');
  await expect.poll(picture).not.toMatch(/setup changed|earlier setup/);
  expect(await playground.link()).not.toContain('titleOutdated');
});

test("NTU's experiment runs on another file if the user insists", async ({ playground, page }) => {
  const data = core.dataset('target', { size: 40, dimension: 12 });
  const { x, y } = data.toArrays();
  const expected = [{}, { x0: 11.26, inputScale: 11.26 }, { x0: 11.26 }, { repeatRow: true }].map((changes) => {
    const learner = { order: 'random', tie: 'negative', streak: 5, ...changes };
    return core.repeat(data, { learner, runs: 1000, vary: 'order' }).updates.median;
  });
  await playground.open();
  await choose(playground, 'ntu-scaled-inputs');
  await give(playground, csv('mine.dat', x.map((row, i) => [...row, y[i]].join(' ')).join('\n')));
  await expect(page.getByRole('alert')).toContainText("It has 40 rows, where the course's has 256 rows.");
  await playground.click('Use it anyway');
  expect(await mediansOnceRun(playground)).toEqual(expected);
});

test("NTU's own file gives the published medians", async ({ playground }) => {
  test.skip(!pathOf('ntu-2023'), `${lacking(['ntu-2023'])}`);
  await playground.open();
  await choose(playground, 'ntu-scaled-inputs');
  await give(playground, pathOf('ntu-2023'));
  expect(await mediansOnceRun(playground)).toEqual([1067, 1067, 1026, 1066]);
});

test('a wrong or cancelled file loses nothing, and two files are told apart in any order', async ({
  playground,
  page,
}) => {
  const rows = (ones) => Array.from({ length: 200 }, (_, i) => `${Number(i < ones)},${i / 50},${(i * 7) % 5}`);
  const [training, testing] = [104, 96].map((ones) => ['y,x0,x1', ...rows(ones)].join('\n'));
  await playground.open('#example=three-points&step=end');
  await playground.open('#example=cs229-rbf');
  const dialog = playground.dialog(named('cs229-rbf-kernel').title);
  await expect(dialog).toContainText('ds5_train.csv, and tests on ds5_test.csv');
  await give(playground, csv('notes.txt', 'Nothing to train on'));
  await expect(page.getByRole('alert')).toContainText('notes.txt could not be read as ds5_train.csv.');
  await expect(playground.button('Use it anyway')).toHaveCount(0);
  await expectNoViolations(page);
  await page.keyboard.press('Escape');
  await expect(dialog).toHaveCount(0);
  expect((await playground.result()).bias).toEqual([-3]);

  await choose(playground, 'cs229-rbf-kernel');
  await expect(dialog).toBeVisible();
  await page.evaluate(
    (texts) => {
      const dataTransfer = new DataTransfer();
      for (const [i, text] of texts.entries()) dataTransfer.items.add(new File([text], `${i}.csv`));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [testing, training],
  );
  const data = await core.read(Buffer.from(training));
  const held = await core.read(Buffer.from(testing), { like: data });
  const settings = {
    algorithm: 'kernel',
    rate: 0.5,
    epochs: 1,
    fitBias: false,
    tie: 'positive',
    order: 'cyclic',
    test: held,
  };
  await expect(page.getByText(named('cs229-rbf-kernel').about)).toBeVisible();
  expect((await playground.result()).steps).toBe(0);
  expect(await playground.finish()).toEqual(core.train(data, { ...settings, kernel: 'rbf', gamma: 0.5 }));
  // The second needs no asking.
  await choose(playground, 'cs229-dot-product');
  await expect(page.getByText(named('cs229-dot-product').about)).toBeVisible();
  expect(await playground.finish()).toEqual(core.train(data, { ...settings, kernel: 'linear' }));
  await page.reload();
  await page.evaluate(() => window.playground.ready);
  await expect(page.getByText(named('cs229-dot-product').about)).toBeVisible();
});

test('every exercise on built-in data opens from its address in the one-file page', async ({ playground, page }) => {
  test.slow();
  const file = new URL('../../dist/perceptron-playground.html', import.meta.url);
  for (const exercise of exercises.filter(({ files }) => !files)) {
    await playground.open(`${file}#example=${exercise.name}&maxUpdates=30&runs=2&step=end`);
    await expect(page.getByText(exercise.about)).toBeVisible();
  }
});

test('the list of exercises is accessible, and speaks Chinese', async ({ playground, page }) => {
  await playground.open('#example=xor');
  await playground.click('Examples');
  await page.getByRole('radio', { name: 'By course' }).click();
  await expect(playground.button(named('cover').title)).toBeAttached();
  await expectNoViolations(page);
  await page.keyboard.press('Escape');
  await playground.pick('Menu', '简体中文');
  await playground.click('示例');
  await playground.click('迭代过程表');
  await expect(page.getByText('表格的最后一行就是答案')).toBeVisible();
});
