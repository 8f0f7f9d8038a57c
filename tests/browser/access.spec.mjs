import { expectNoViolations } from './axe.mjs';
import { expect, test } from './playground.mjs';

const gallery = (page) => page.getByRole('list', { name: 'Misclassified' }).getByRole('listitem');

async function tabTo(page, locator) {
  for (let presses = 0; presses < 80; presses++) {
    await page.keyboard.press('Tab');
    if (await locator.evaluate((element) => element === document.activeElement)) return;
  }
  throw new Error(`Tab never reaches ${locator}`);
}

test('the digits example reaches its gallery by keyboard alone', async ({ page, playground }) => {
  await playground.open('#dataset=iris');
  await tabTo(page, playground.button('Examples'));
  await page.keyboard.press('Enter');
  await expect(playground.dialog('Examples')).toBeFocused();
  await tabTo(page, playground.button('Digits'));
  await page.keyboard.press('Enter');
  await expect(playground.button('Examples')).toBeFocused();
  await expect(playground.button('Examples')).toHaveCSS('outline-style', 'solid');
  await page.keyboard.press('End');
  await expect(gallery(page)).toHaveCount((await playground.ended()).testErrors);

  const [first, second] = [0, 1].map((index) => gallery(page).nth(index));
  await tabTo(page, first.getByRole('button'));
  await page.keyboard.press('ArrowRight');
  await expect(second).toHaveCSS('outline-style', 'solid');
  await expect(first).toHaveCSS('outline-style', 'none');
  await page.keyboard.press('ArrowDown');
  const [above, below] = [await second.boundingBox(), await page.locator(':focus').boundingBox()];
  expect(below.x).toBe(above.x);
  expect(below.y).toBeGreaterThan(above.y);
});

test('a dialog holds the focus and gives it back, and Tab leaves the page at its end', async ({ page, playground }) => {
  await playground.open('#example=three-points');
  await tabTo(page, playground.button('Step'));
  await page.keyboard.press('?');
  const dialog = page.getByRole('dialog', { name: 'Keyboard shortcuts' });
  await expect(dialog).toBeFocused();
  for (const key of ['Tab', 'Tab', 'Tab', 'Shift+Tab', 'Shift+Tab']) {
    await page.keyboard.press(key);
    await expect(dialog.locator(':focus')).toHaveCount(1);
  }
  await page.keyboard.press('Escape');
  await expect(playground.button('Step')).toBeFocused();
  await page.keyboard.press('Space');
  expect((await playground.result()).steps).toBe(1);
  await tabTo(page, page.locator('body'));
});

test('Tab reaches every red cell of a matrix that scrolls, and a button that goes hands the focus on', async ({
  page,
  playground,
}) => {
  await page.setViewportSize({ width: 1366, height: 540 });
  await playground.open('#dataset=digits&epochs=1&testShare=0.25&step=end');
  const { testErrors } = await playground.result();
  const cells = page.getByRole('group', { name: 'Confusion matrix' }).getByRole('button');
  await cells.first().focus();
  let counted = 0;
  for (let left = await cells.count(); left > 0; left--) {
    counted += Number.parseInt(await page.locator(':focus').getAttribute('aria-label'), 10);
    if (left > 1) await page.keyboard.press('Tab');
  }
  expect(counted).toBe(testErrors);

  await page.keyboard.press('Enter');
  await playground.button('Show all').press('Enter');
  await expect(playground.button('Show all')).toHaveCount(0);
  await expect(page.getByRole('tabpanel').locator(':focus')).toHaveCount(1);
});

test('axe finds no violation in any view', async ({ page, playground }) => {
  await playground.open('#example=digits&step=end');
  const views = page.getByRole('tablist', { name: 'View' }).getByRole('tab');
  await expect(views.first()).toBeVisible();
  for (const name of await views.allTextContents()) {
    await views.getByText(name).click();
    await expect(page.getByRole('tabpanel', { name })).toBeVisible();
    await expectNoViolations(page, name);
  }
});

test('axe finds no violation in any menu or dialog', async ({ page, playground }) => {
  await playground.open('#dataset=iris&step=300&view=curves');
  const openers = [
    'Numbers of the curves',
    'Examples',
    'Menu',
    'Share',
    'Export',
    'More data',
    'More learners and settings',
    'Adjust',
  ];
  for (const name of openers) {
    await playground.click(name);
    await expect(page.locator('[role=dialog], [role=menu]')).toBeVisible();
    await expectNoViolations(page, name);
    await page.keyboard.press('Escape');
  }
  await playground.click('Adjust');
  await playground.click('Classes: All 3');
  await expect(playground.dialog('Classes')).toBeVisible();
  await expectNoViolations(page, 'Classes');
});

test('the status is silent while the run plays', async ({ page, playground }) => {
  await playground.open('#example=three-points&speed=15');
  await playground.status.evaluate((status) => {
    window.said = [];
    new MutationObserver(() => window.said.push(status.textContent)).observe(status, {
      characterData: true,
      subtree: true,
    });
  });
  await playground.click('Play');
  await expect(playground.status).toContainText('Converged');
  expect(await page.evaluate(() => window.said.length)).toBeLessThanOrEqual(3);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  async function swipe(page, fingers) {
    const screen = await page.context().newCDPSession(page);
    for (let i = 0; i <= 6; i++) {
      const touchPoints = fingers.map(([x, y, dx, dy], id) => ({ id, x: x + (dx * i) / 6, y: y + (dy * i) / 6 }));
      await screen.send('Input.dispatchTouchEvent', { type: i === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  test('the digits example reaches its gallery by touch alone, and it scrolls', async ({ page, playground }) => {
    await playground.open('#dataset=iris');
    await playground.button('Examples').tap();
    await playground.button('Digits').tap();
    await playground.button('Finish').tap();
    await expect(gallery(page)).toHaveCount((await playground.ended()).testErrors);
    await expect(gallery(page).first()).toBeInViewport();
    const { y } = await gallery(page).first().boundingBox();
    await swipe(page, [[190, y + 250, 0, -200]]);
    await expect.poll(async () => (await gallery(page).first().boundingBox()).y).toBeLessThan(y - 20);
  });

  test('two fingers zoom the plot', async ({ page, playground }) => {
    await playground.open('#example=three-points&window=0,8,0,8');
    await swipe(page, [
      [160, 350, -40, 0],
      [240, 350, 40, 0],
    ]);
    const width = async () => {
      const [left, right] = new URLSearchParams((await playground.link()).split('#')[1]).get('window').split(',');
      return right - left;
    };
    await expect.poll(width).toBeCloseTo(4, 1);
  });

  test('upright and on its side, every control is 44 px high and within the screen', async ({ page, playground }) => {
    const unfit = () =>
      [...document.querySelectorAll('button, input, select')]
        .map((control) => [control.ariaLabel ?? control.textContent, control.getBoundingClientRect()])
        .filter(([, box]) => box.height < 44 || box.width < 43 || box.left < 0 || box.right > innerWidth + 1)
        .map(([name]) => name);
    await playground.open('#dataset=iris&step=200');
    for (const [width, height] of [
      [360, 640],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      for (const sheet of ['Data', 'Learner']) {
        await playground.button(sheet).tap();
        await expect(page.getByRole('dialog', { name: sheet })).toBeVisible();
        expect(await page.evaluate(unfit)).toEqual([]);
        if (width === 360) await expectNoViolations(page, sheet);
        await playground.button('Close').tap();
      }
      await playground.button('Details').tap();
      const card = page.getByRole('group', { name: 'This step' });
      const before = await card.textContent();
      await playground.button('Step').tap();
      await expect(card).not.toHaveText(before);
      await expect(page.getByRole('application')).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(unfit)).toEqual([]);
      if (width === 360) await expectNoViolations(page, 'Details');
      await playground.button('Details').tap();
    }
  });
});
