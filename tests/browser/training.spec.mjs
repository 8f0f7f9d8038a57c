import { ink } from './colors.mjs';
import { expect, test } from './playground.mjs';

test('under reduced motion it waits, and where w = 0 there is no line or region', async ({ page, playground }) => {
  await playground.open();
  await expect(playground.status).toContainText('Ready');
  const plot = page.getByRole('application');
  await expect(plot).toHaveAccessibleName(/w = 0, so there is no line/);
  expect(await playground.shareOf(plot, 'blue')).toBeLessThan(0.005);

  await playground.finish();
  await expect.poll(() => playground.shareOf(plot, 'blue')).toBeGreaterThan(0.2);
  expect(await playground.shareOf(plot, 'orange')).toBeGreaterThan(0.2);
});

test("before the first step, the card tells the learner's own rule", async ({ page, playground }) => {
  const card = page.getByRole('group', { name: 'This step' });
  await playground.open('#dataset=and&algorithm=pocket');
  await expect(card).toContainText('If the sign of its score is wrong');
  for (const [settings, words] of [
    ['adaline', 'the score of every point'],
    ['pa1', 'a margin of 1'],
    ['adaline&order=batch', 'the squared error'],
    ['threshold&initial=1,1,0', 'only the bias'],
  ]) {
    await playground.open(`#dataset=and&algorithm=${settings}`);
    await expect(card).toContainText(words);
    await expect(card).not.toContainText(/If the sign|is a mistake too/);
  }
});

test("the buttons, keys and slider step through Li Hang's example", async ({ page, playground }) => {
  const line = async () => {
    const { weights, bias } = await playground.result();
    return [...weights[0], bias[0]];
  };
  await playground.open('#example=three-points');
  await playground.click('Step');
  expect(await line()).toEqual([3, 3, 1]);
  await expect(page.getByText('= (0, 0) + 1 × (3, 3)')).toBeVisible();
  await playground.click('Next update');
  expect(await line()).toEqual([2, 2, 0]);
  await expect(page.getByText('= 3×1 + 3×1 + 1')).toBeVisible();
  await playground.click('Back');
  expect(await line()).toEqual([3, 3, 1]);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Shift+ArrowRight');
  expect(await line()).toEqual([1, 1, -1]);
  await page.keyboard.press('Space');
  await expect(playground.button('Pause')).toBeVisible();
  await playground.finish();
  expect(await line()).toEqual([1, 1, -3]);

  await page.getByRole('tab', { name: 'Updates' }).click();
  await expect(page.getByRole('row')).toHaveCount(9);
  await expect(page.getByRole('row').last()).toContainText('x₁ + x₂ − 3');
  await page.getByRole('slider', { name: 'Time' }).click({ position: { x: 4, y: 16 } });
  await expect.poll(line).toEqual([0, 0, 0]);
});

const endings = {
  'Three points by hand': { weights: [[1, 1]], bias: [-3], updates: [7] },
  'Iris: setosa and versicolor by their sepals': {
    weights: [[expect.closeTo(0.79, 9), expect.closeTo(-1.007, 9)]],
    bias: [expect.closeTo(-1.24, 9)],
    updates: [1518],
  },
  'Noisy points: why a pocket': { stop: ['limit'] },
  'Seven points that look inseparable': { stop: ['converged'], updates: [72] },
  'Only the threshold learns': { weights: [[3, 7]], bias: [-166], trainErrors: 2 },
  XOR: { stop: ['limit'] },
};

test('each example ends on its figures', async ({ playground }) => {
  await playground.open('#dataset=iris');
  for (const [name, ending] of Object.entries(endings)) {
    await playground.example(name);
    expect(await playground.finish(), name).toMatchObject(ending);
  }
  await expect(playground.status).toContainText('Stopped at the limit');
});

test('classic at its limit offers the pocket, which ends no worse', async ({ page, playground }) => {
  await playground.open('#dataset=line&epochs=20');
  const classic = await playground.finish();
  await playground.click('Try pocket');
  await expect(page.getByRole('radio', { name: 'Pocket' })).toBeChecked();
  expect((await playground.ended()).trainErrors).toBeLessThanOrEqual(classic.trainErrors);
});

test('two clicks and Play reach the gallery, and the matrix filters it', async ({ page, playground }) => {
  await playground.open();
  await page.getByRole('radio', { name: 'Digits' }).click();
  await page.getByRole('radio', { name: 'Pocket' }).click();
  await playground.click('Play');
  const { testErrors } = await playground.ended();
  const items = page.getByRole('list', { name: 'Misclassified' }).getByRole('listitem');
  await expect(items).toHaveCount(testErrors);
  await expect(items.first()).toHaveText(/^true \d, predicted \d$/);
  expect(await playground.shareOf(items.first(), ink)).toBeGreaterThan(0.01);

  const cell = page.getByRole('button', { name: /taken for/ }).first();
  const [count, truth, predicted] = (await cell.getAttribute('aria-label')).match(/\d+/g);
  await cell.click();
  await expect(items).toHaveText(Array(Number(count)).fill(`true ${truth}, predicted ${predicted}`));
  await playground.click('Show all');
  await playground.click('Reset');
  await expect.poll(() => items.count()).toBeGreaterThan(300);
});

test('the digits example is about twice as wrong when the first yes decides', async ({ page, playground }) => {
  await playground.open('#example=digits');
  expect((await playground.finish()).testErrors / 450).toBeCloseTo(0.04, 1.7);
  await playground.open('#example=digits-first');
  await expect(playground.status).toContainText('Ready');
  expect((await playground.finish()).testErrors / 450).toBeCloseTo(0.08, 1.5);
  await expect(page.getByRole('listitem').filter({ hasText: 'predicted none' }).first()).toBeAttached();
});

test('a bad setting is refused in words, and the run stays', async ({ page, playground }) => {
  await playground.open('#example=three-points');
  const before = await playground.finish();
  await playground.click('More learners and settings');
  await playground.type('Learning rate η', '-1');
  await expect(page.getByRole('alert')).toContainText('rate');
  await expect(page.getByRole('textbox', { name: 'Learning rate η' })).toHaveValue('1');
  expect(await playground.result()).toEqual(before);
  await playground.type('Learning rate η', '0,5');
  await expect.poll(async () => (await playground.result()).bias).toEqual([-1.5]);
});

test('a learner that needs starting weights asks for them, and any setting is in the sheet', async ({
  page,
  playground,
}) => {
  await playground.open('#example=three-points');
  await playground.settings(async (sheet) => {
    await sheet.getByRole('radio', { name: 'Threshold only' }).click();
    await expect(sheet.getByRole('textbox', { name: 'Starting weights' })).toBeFocused();
    await playground.type('Starting weights', '1, 1, 0');
  });
  expect(await playground.finish()).toMatchObject({ weights: [[1, 1]], trainErrors: 0 });
  await playground.learner('Classic');
  await playground.set('Constant input x₀', 2);
  await playground.set('Repeat a row until it is right', true);
  expect(await playground.link()).toMatch(/repeatRow=true.*x0=2/);
  await expect(page.getByRole('region', { name: 'Data and learner' })).toContainText('Constant input x₀: 2');
});

test('classes and features are picked in a dialog', async ({ page, playground }) => {
  await playground.open('#dataset=iris');
  await playground.click('Adjust');
  await page.getByRole('button', { name: /^Classes/ }).click();
  for (const name of ['versicolor', 'virginica']) await page.getByRole('checkbox', { name }).uncheck();
  await playground.click('Apply');
  await expect(page.getByRole('alert')).toContainText('needs two classes');
  await page.getByRole('checkbox', { name: 'versicolor' }).check();
  await playground.click('Apply');
  await playground.dialog('Data').getByRole('button', { name: 'Close' }).click();
  expect(await playground.finish()).toMatchObject({ classes: ['setosa', 'versicolor'], stop: ['converged'] });
});

test('an endless run flat out can still be paused', async ({ page, playground }) => {
  await playground.open('#dataset=xor&epochs=1e12');
  await playground.click('Finish');
  await expect.poll(() => page.evaluate(() => window.playground.result().steps)).toBeGreaterThan(100_000);
  await playground.click('Pause');
  await expect(playground.status).toContainText('Paused at step');
});

for (const [missing, script] of [
  ['WebAssembly', () => delete window.WebAssembly],
  ['WebGL 2', () => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null })],
]) {
  test(`a browser without ${missing} is told so`, async ({ page, site }) => {
    await page.addInitScript(script);
    await page.goto(site);
    await expect(page.getByRole('alert')).toContainText(`no ${missing}`);
  });
}
