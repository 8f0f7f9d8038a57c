// tests/app/lessons_test.cpp plays every lesson through. Here is what needs the page.
import { builtInLessons } from '../../tools/bundle/lessons.ts';
import { expectNoViolations } from './axe.mjs';
import { expect, test } from './playground.mjs';
import { draw, one } from './strokes.mjs';

const part = (page, name) => page.locator(`[data-lesson=${name}]`);

test.describe('in Chinese', () => {
  // Small, since WebGL is drawn in software here.
  test.use({ locale: 'zh-CN', viewport: { width: 400, height: 720 }, reducedMotion: 'reduce' });

  test('a lesson takes a choice, a question about a mistake, and a drawing', async ({ page, playground }) => {
    await playground.open('#example=three-points&step=2');
    const own = await playground.result();
    await page.evaluate(() => location.assign('#lesson=one-update&card=3'));
    await expect(part(page, 'card')).toContainText('3/7 · 一个神经元，一次更新');
    await expect(part(page, 'text')).toContainText('误分类点 (1, 1)，y = −1');
    await playground.click('仍是 (3, 3)');
    await expect(part(page, 'reply')).toContainText('这里要减去 x：w = (2, 2)');

    await page.evaluate(() => location.assign('#lesson=digits&card=4'));
    await expect(part(page, 'card')).toContainText('4/6');
    await expect(part(page, 'reply')).toBeEmpty();
    await page.getByRole('listitem').first().click();
    await expect(part(page, 'reply')).not.toBeEmpty();
    await page.keyboard.press('Escape');
    await playground.click('下一张');
    await playground.click('下一张');
    await expect(part(page, 'card')).toContainText('6/6');
    await expect(part(page, 'reply')).toBeEmpty();
    await playground.click('写个数字');
    await draw(page, one);
    await expect(part(page, 'reply')).not.toBeEmpty();
    await page.keyboard.press('Escape');
    await playground.click('结束课程');
    await expect(part(page, 'card')).toHaveCount(0);
    expect(await playground.result()).toEqual(own);
  });
});

for (const locale of ['en-US', 'zh-CN']) {
  test.describe(`on a small phone, in ${locale}`, () => {
    test.use({ locale, viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' });

    test('every card fits with its reply, and what it shows is in sight', async ({ page, playground }) => {
      test.slow();
      const body = part(page, 'card').locator('[data-scroll]');
      const shown = {
        'truth-table': page.getByRole('group', { name: /^(Truth table|真值表)$/ }),
        step: page.getByText('w = (3, 3)').last(),
        bound: page.getByText('(R/γ)²').nth(1),
        proof: page.getByRole('img', { name: 'w·w*' }),
      };
      await playground.open();
      for (const { name, cards } of builtInLessons()) {
        for (const [index, { show = [], solution }] of cards.entries()) {
          await page.evaluate((address) => location.assign(address), `#lesson=${name}&card=${index + 1}`);
          await expect(part(page, 'card')).toContainText(`${index + 1}/${cards.length} ·`);
          if (solution) {
            await body.getByRole('button').last().click();
            await expect(part(page, 'reply')).not.toBeEmpty();
          }
          await expect(body, `${name} ${index + 1}`).toHaveAttribute('data-scroll', '');
          for (const entry of show)
            await expect(shown[entry] ?? body.locator('input, select'), entry).toBeInViewport({ ratio: 0.95 });
        }
      }
    });
  });
}

test("a lesson answers what the reader does, and a reload loses neither it nor the reader's work", async ({
  page,
  playground,
}) => {
  await playground.open('#points=1,2,1;3,1,-1;0,5,1');
  await playground.set('Learning rate η', '0.25');
  const own = await playground.finish();
  await playground.pick('Lessons', '1. One neuron, one update');
  await expect(part(page, 'card')).toBeFocused();
  await playground.type('b', '-2.5');
  await expect(part(page, 'reply')).toContainText('All 3 rows are right');
  await playground.click('Next card');
  await playground.click('Finish');
  await expect(part(page, 'reply')).toContainText('more than one step');
  await playground.click('Reset');
  await playground.click('Step');
  await expect(part(page, 'reply')).toContainText('w = (3, 3) and b = 1');
  await playground.set('Learning rate η', '0.5');
  await expect(part(page, 'reply')).toContainText('your own data or settings');
  await playground.click('Next card');
  await expectNoViolations(page, 'lesson');

  await page.reload();
  await expect(part(page, 'card')).toContainText('3/7 · One neuron, one update');
  await playground.click('Leave the lesson');
  await expect.poll(() => playground.result()).toEqual(own);
  expect(page.url()).toContain('rate=0.25');
});

test('an example ends a lesson, from the menu or the address', async ({ page, playground }) => {
  for (const openExample of [
    () => playground.example('Three points by hand'),
    () => page.evaluate(() => location.assign('#example=three-points&step=end')),
  ]) {
    await playground.open('#lesson=xor');
    await expect(part(page, 'card')).toBeVisible();
    await openExample();
    await expect(part(page, 'card')).toHaveCount(0);
    await expect(page).not.toHaveURL(/lesson=/);
    await page.reload();
    expect(await playground.finish()).toMatchObject({ weights: [[1, 1]], bias: [-3] });
    await expect(part(page, 'card')).toHaveCount(0);
  }
});

test("a teacher's file opens, and one that is wrong says where", async ({ page, playground }) => {
  const open = async (cards) => {
    const buffer = Buffer.from(JSON.stringify({ lesson: 1, title: '<b>Mine</b>', cards }));
    await playground.giveFiles({ name: 'mine.json', mimeType: 'application/json', buffer }, () =>
      playground.pick('Lessons', 'Open a lesson file…'),
    );
  };
  const good = {
    setup: 'https://example.org/#dataset=iris&step=5',
    text: 'For example, after 5 steps.',
    solution: 'step=6',
  };
  await playground.open('#lesson=nothing');
  await expect(page.getByRole('alert')).toContainText('There is no lesson "nothing". Choose one of: "one-update"');
  await open([good, { ...good, setup: 'rate=-1' }]);
  await expect(page.getByRole('alert')).toContainText(/Card 2 .*rate/);
  await open([{ setup: 'dataset=iris' }]);
  await expect(page.getByRole('alert')).toContainText('cards 1 › text must be');
  await expect(part(page, 'card')).toHaveCount(0);
  await open([good]);
  await expect(part(page, 'card')).toContainText('1/1 · <b>Mine</b>');
  await expect.poll(async () => (await playground.result()).steps).toBe(5);
  await playground.click('Show me');
  await expect.poll(async () => (await playground.result()).steps).toBe(6);
});

test("a lesson leaves the reader's stopped study as it was", async ({ page, playground }) => {
  await playground.open('#dataset=iris&study=curves&learner=classic,epochs:2&rounds=1e9');
  await expect(page.getByText(/ left$/)).toBeVisible();
  await playground.click('Stop');
  await expect(playground.status).toContainText('Stopped after');
  const stopped = await playground.status.textContent();
  await page.evaluate(() => location.assign('#lesson=compare&card=4'));
  await expect(playground.status).toContainText('Done');
  await playground.click('Leave the lesson');
  await expect(playground.status).toHaveText(stopped);
});

test('undo has nothing from before the page started', async ({ page, playground }) => {
  const expectNoUndo = async () => {
    const before = await playground.result();
    await page.keyboard.press('Control+z');
    expect(await playground.result()).toEqual(before);
  };
  await playground.open('#points=1,2,1;3,1,-1;0,5,1&step=end');
  await expectNoUndo();
  await playground.set('Learning rate η', '0.25');
  await page.reload();
  await page.evaluate(() => window.playground.ready);
  await expectNoUndo();
});
