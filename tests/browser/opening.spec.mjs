// The first minute, as a newcomer meets it.
import { expectNoViolations } from './axe.mjs';
import { expect, test } from './playground.mjs';

const tabsOf = (page) => page.getByRole('tablist', { name: 'View' }).getByRole('tab');

test('with no address, a run plays and is told, and it ends on an invitation', async ({ page, playground }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await playground.open();
  await expect(playground.button('Pause')).toBeVisible();
  await expect(page.getByRole('note')).toContainText('scores 0, and that counts as a mistake');
  await playground.finish();
  await expect(playground.status).toContainText('Converged');
  await expectNoViolations(page, 'the invitation');
  await playground.click('Try noisy points and the pocket');
  await expect(page.getByRole('radio', { name: 'Pocket' })).toBeChecked();
  await expect(page.getByRole('note')).toBeHidden();
  await expect(page.getByRole('combobox', { name: 'Speed' })).toBeVisible();
});

test('on a phone each sentence is whole, and the invitation opens the first lesson', async ({ page, playground }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await playground.open();
  const story = page.getByRole('note');
  await expect(story).toContainText('Press Play');
  while ((await playground.result()).stop[0] === 'running') {
    expect(await playground.cutWords()).toEqual([]);
    const told = await story.textContent();
    await playground.click('Next update');
    await expect(story).not.toHaveText(told);
  }
  await playground.finish();
  await playground.click('Lesson 1');
  await expect(page.locator('[data-lesson=card]')).toBeVisible();
});

test('the first screen has a headline, few controls, and nothing cut off', async ({ page, playground }) => {
  const survey = () => {
    const all = [...document.querySelectorAll('button, input, select, a[href], [role=application]')];
    const groups = new Set(all.map((control) => control.closest('[role=radiogroup], [role=tablist]') ?? control));
    const outside = ({ left, top, right, bottom }) => left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    const cut = [
      ...all.filter((control) => outside(control.getBoundingClientRect())),
      ...document.querySelectorAll('[data-scroll]:not([data-scroll=""])'),
    ];
    return [all, groups, cut].map((found) => [...found].map((element) => element.ariaLabel ?? element.textContent));
  };
  await playground.open();
  await expect(page.getByRole('heading', { name: 'Watch one neuron learn from its mistakes' })).toBeVisible();
  const [controls, groups] = await page.evaluate(survey);
  expect(controls.length, controls.join(', ')).toBeLessThanOrEqual(39);
  expect(groups.length, groups.join(', ')).toBeLessThanOrEqual(23);

  await page.setViewportSize({ width: 1366, height: 650 });
  for (const address of ['', '#dataset=blobs&step=27']) {
    await playground.open(address);
    await expect.poll(async () => (await page.evaluate(survey))[2]).toEqual([]);
  }
});

test('the tabs are those that have something to show, and an address opens any', async ({ page, playground }) => {
  await playground.open('#dataset=blobs');
  await expect(tabsOf(page)).toHaveText(['Boundary', 'Neuron', 'Weight space', 'Curves', 'Updates', 'Compare']);
  await expect(page.getByRole('note')).toBeHidden();
  await playground.open('#dataset=iris');
  await expect(tabsOf(page)).toHaveText(['Boundary', 'Neuron', 'Weights', 'Curves', 'Mistakes', 'Updates', 'Compare']);
  await playground.open('#dataset=blobs&view=weights');
  await expect(page.getByRole('tab', { name: 'Weights', selected: true })).toBeVisible();
  await expect(page.getByRole('table', { name: 'Weights and bias' })).toBeVisible();
});

test("the sheet folds away the solvers and a textbook's settings, unless they are in use", async ({ playground }) => {
  const expectShown = (visible) =>
    playground.settings(async (sheet) => {
      await expect(sheet.getByRole('radio').first()).toHaveAccessibleName('Classic');
      await expect(sheet.getByRole('radio', { name: 'Adaline' })).toBeVisible();
      await expect(sheet.getByRole('radio', { name: 'SGD', exact: true })).toBeVisible({ visible });
      await expect(sheet.getByRole('textbox', { name: 'Update limit' })).toBeVisible({ visible });
    });
  await playground.open('#dataset=blobs');
  await expectShown(false);
  await playground.set('Update limit', 5);
  await playground.learner('SGD');
  await expectShown(true);
});
