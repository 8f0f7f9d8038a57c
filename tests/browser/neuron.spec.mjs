import { expectNoViolations } from './axe.mjs';
import { expect, test } from './playground.mjs';

test('weights typed and dragged on the neuron make an AND gate, and can be undone', async ({ page, playground }) => {
  await playground.open('#dataset=and');
  await playground.view('Neuron');
  for (const [name, value] of Object.entries({ 'w₁': '1', 'w₂': '1', b: '-1.5' })) {
    // A click selects the number, so that typing replaces it.
    await page.getByRole('textbox', { name, exact: true }).click();
    await page.keyboard.type(`${value}\n`);
  }
  await expect.poll(() => playground.result()).toMatchObject({ weights: [[1, 1]], bias: [-1.5], trainErrors: 0 });
  await playground.click('Inputs (1, 1): wanted 1 (+1), output now +1');
  await expect(page.getByRole('img', { name: /The sum is 0\.5, so the output is \+1/ })).toBeVisible();
  await expectNoViolations(page, 'the neuron');

  const knob = page.getByRole('slider', { name: 'Drag w₁' });
  await knob.click({ position: { x: 2, y: 15 } });
  await expect.poll(() => playground.result()).toMatchObject({ weights: [[-2, 1]], trainErrors: 1 });
  await page.keyboard.press('Control+z');
  await expect.poll(() => playground.result()).toMatchObject({ weights: [[1, 1]] });
  await playground.click('Start from zeros');
  await expect.poll(() => playground.result()).toMatchObject({ weights: [[0, 0]], steps: 0 });
});

test('XOR is built from two hidden neurons by clicking', async ({ page, playground }) => {
  await playground.open('#dataset=or&view=neuron&step=end');
  await playground.click('Keep this line as h₁');
  await playground.dataset('AND gate');
  await playground.finish();
  await playground.click('Keep this line as h₂');
  await playground.dataset('XOR gate');
  await playground.click('Bring back 2 hidden neurons');
  await playground.finish();
  await expect(playground.status).toContainText('Converged');
  await expect(playground.button('Inputs (1, 1), h = (1, 1): wanted 0 (−1), output now −1')).toBeVisible();
  await expectNoViolations(page, 'the network');

  await playground.click('Hidden neuron h₂');
  await playground.click('Remove h₂');
  await expect(playground.status).toContainText('No line in h₁ separates');
  await playground.click('Add a hidden neuron');
  await expect(playground.status).toContainText('Converged');
  await playground.click('Hidden neuron h₂');
  await page.getByRole('textbox', { name: 'b', exact: true }).click();
  await page.keyboard.type('-1.25\n');
  await expect.poll(async () => decodeURIComponent(await playground.link())).toContain('hidden=1,1,-1.25');
});

test('Undo in a field drops what is being typed, and then undoes the run with it', async ({ page, playground }) => {
  await playground.open('#dataset=and&view=neuron&initial=1,1,-1.5');
  const field = page.getByRole('textbox', { name: 'w₁', exact: true });
  const expectBoth = async (weight) => {
    await expect.poll(async () => (await playground.result()).weights).toEqual([[weight, 1]]);
    await expect(field).toHaveValue(String(weight));
  };
  await field.selectText();
  await playground.betweenFrames(async () => {
    await page.keyboard.type('7\n5');
    await page.keyboard.press('Control+z');
  });
  await expectBoth(7);
  await page.keyboard.press('Control+z');
  await expectBoth(1);
  await page.keyboard.press('Control+Shift+z');
  await expectBoth(7);

  await playground.settings(async (sheet) => {
    const epochs = sheet.getByRole('textbox', { name: /epochs/i });
    const before = await epochs.inputValue();
    await epochs.selectText();
    await page.keyboard.type('37\n');
    await expect.poll(() => playground.link()).toContain('epochs=37');
    await page.keyboard.press('Control+z');
    await expect.poll(() => playground.link()).not.toContain('epochs=');
    await expect(epochs).toHaveValue(before);
  });
});

test('what is typed right after Enter or Undo is kept, however late the next frame is', async ({
  page,
  playground,
}) => {
  await playground.open('#dataset=and&view=neuron&initial=1,1,-1.5');
  const field = page.getByRole('textbox', { name: 'w₁', exact: true });
  await field.selectText();
  await playground.betweenFrames(() => page.keyboard.type('14/2\n5'));
  await expect(field).toHaveValue('75');

  await playground.betweenFrames(async () => {
    for (const key of ['Control+z', 'Control+z', 'End', '2']) await page.keyboard.press(key);
  });
  await expect(field).toHaveValue('12');
});

test('a weight can be typed while the run changes it', async ({ page, playground }) => {
  await playground.open('#dataset=xor&view=neuron&epochs=100000');
  const field = page.getByRole('textbox', { name: 'b', exact: true });
  const knob = page.getByRole('slider', { name: 'Drag b' });
  const nextChange = () =>
    knob.evaluate(async (slider) => {
      const { ariaValueText } = slider;
      while (slider.ariaValueText === ariaValueText) await new Promise(requestAnimationFrame);
    });
  await playground.click('Play');
  await field.click();
  for (const key of '42') {
    await nextChange();
    await page.keyboard.press(key);
  }
  await nextChange();
  await expect(field).toHaveValue('42');
});

test('a textbook rewrites the card and the table, and a row lights its wall', async ({ page, playground }) => {
  await playground.open('#example=three-points&view=updates&list=steps&step=3');
  await page.getByRole('combobox', { name: 'Textbook' }).selectOption('Hagan');
  await expect(page.getByRole('group', { name: 'This step' })).toContainText('W ← W + e pᵀ');
  const cells = page.getByRole('row').last().getByRole('cell');
  await expect(cells).toHaveText(['', '3', '(1, 1)', '0', '0', '1', '−1', '1', '(−1, −1)', '−1']);

  await playground.view('Weight space');
  const rows = page.getByRole('application', { name: /training rows/ });
  // After a click the arrows are the transport's, so reach the drawing by keyboard.
  await page.keyboard.press('Tab');
  await rows.press('ArrowRight');
  await expect(page.getByText('Row 1 is right where 3W₁ + 3W₂ − 1 > 0.')).toBeAttached();
  await expectNoViolations(page, 'weight space');
});
