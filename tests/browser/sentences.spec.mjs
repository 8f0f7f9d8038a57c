import { expectNoViolations } from './axe.mjs';
import { expect, test } from './playground.mjs';

test('the reviews arrive on demand, and train to a gallery that scores a typed sentence', async ({
  page,
  playground,
}) => {
  const fetched = [];
  page.on('request', (request) => request.url().includes('reviews') && fetched.push(request.url()));
  await playground.open();
  expect(fetched).toEqual([]);
  await playground.dataset('Restaurant reviews');
  const { testErrors, bias } = await playground.finish();

  const misread = page.getByRole('list', { name: 'Misclassified' }).getByRole('listitem');
  await expect(misread).toHaveCount(testErrors);
  await expect(misread.first()).toHaveText(/^true (praise|complaint), predicted \w+ \(row \d+\): \w+/);
  const positive = page.getByRole('list', { name: 'Towards praise' }).getByRole('listitem');
  const [word, weight] = (await positive.first().textContent()).split(': ');

  await page.getByRole('textbox', { name: 'Your sentence' }).fill(`${word.toUpperCase()} <zzz>`);
  const sum = page.getByText('Predicted praise:');
  await expect(sum).toContainText(`= +${Number(weight) + bias[0]}.`);
  await expect(sum).toContainText('Unknown words: "zzz"');
  await expectNoViolations(page, 'the gallery of sentences');
  expect(await page.evaluate(() => window.playground.picture())).toContain(`>${word}</text>`);
});

test('with no mistakes the sentences still show, a page opens at its top, and a click gives the sum', async ({
  page,
  playground,
}) => {
  await playground.open('#dataset=reviews&step=end');
  const { trainErrors } = await playground.result();
  expect(trainErrors).toBe(0);
  const sentences = page.getByRole('list', { name: 'Sentences' }).getByRole('listitem');
  await sentences.last().scrollIntoViewIfNeeded();
  await playground.click('Next page');
  await expect(sentences.first()).toContainText('(row 101)');
  await expect(sentences.first()).toBeInViewport();

  await playground.click('Why is row 101 right?');
  const sum = await page
    .getByRole('dialog')
    .getByText(/^Predicted praise: /)
    .textContent();
  const numbers = [...sum.replaceAll('−', '-').matchAll(/(?:\(|= )([-+]?\d+)/g)].map((match) => Number(match[1]));
  expect(numbers.length).toBeGreaterThan(2);
  expect(numbers.pop()).toBe(numbers.reduce((total, weight) => total + weight));
  await playground.click('Close');

  await playground.click('Hold out a quarter, and test on it');
  const wrong = page.getByRole('list', { name: 'Misclassified' }).getByRole('listitem');
  await expect(wrong.first()).toBeVisible();
  await expect(wrong).toHaveCount((await playground.ended()).testErrors);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('a tap on the matrix shows its sentences, and a tie says why it is wrong', async ({ page, playground }) => {
    await playground.open('#example=reviews&epochs=1&step=end');
    await page.getByRole('radio', { name: 'Matrix' }).tap();
    const cell = page.getByRole('button', { name: /of class praise taken for none/ });
    const count = Number.parseInt(await cell.getAttribute('aria-label'), 10);
    await cell.tap();
    const wrong = page.getByRole('list', { name: 'Misclassified' }).getByRole('listitem');
    await expect(wrong).toHaveCount(count);
    await wrong.first().getByRole('button').tap();
    await expect(page.getByRole('dialog')).toContainText('= 0. A score of 0 is a tie.');
  });
});
