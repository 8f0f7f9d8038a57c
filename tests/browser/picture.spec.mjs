import { expect, test } from './playground.mjs';
import { downloaded } from './sharing.mjs';

/** Each mark of the picture on screen, with the regions that the browser finds under its centre. */
function marksOf(page) {
  return page.evaluate(async () => {
    const parsed = new DOMParser().parseFromString(await window.playground.picture(), 'image/svg+xml');
    const svg = document.body.appendChild(document.importNode(parsed.documentElement, true));
    const regions = [...svg.querySelectorAll('[data-region]')];
    const marks = [...svg.querySelectorAll('[data-row]')].map((mark) => {
      const { x, y, width, height } = mark.getBBox();
      const centre = new DOMPoint(x + width / 2, y + height / 2);
      const under = regions.filter((region) => region.isPointInFill(centre)).map((region) => region.dataset.region);
      return { ...mark.dataset, under: [...new Set(under)] };
    });
    svg.remove();
    return marks;
  });
}

for (const [address, rows] of [
  ['dataset=breast-cancer&algorithm=pocket&epochs=20', 569],
  ['dataset=line&algorithm=pocket&epochs=20', 100],
  ['dataset=iris&algorithm=pocket&epochs=20', 150],
  ['dataset=digits&view=boundary&testShare=0.25&epochs=2', 1797],
]) {
  test(`the wrong points of ${address} are those in a wrong region`, async ({ page, playground }) => {
    await playground.open(`#${address}&step=end`);
    const { trainErrors, misclassified } = await playground.result();
    const marks = await marksOf(page);
    expect(new Set(marks.map((mark) => mark.row)).size).toBe(rows);
    const misplaced = marks.filter(
      (mark) => !mark.under.some((region) => [mark.class, 'right'].includes(region) === !mark.wrong),
    );
    expect(misplaced).toEqual([]);
    expect(marks.filter((mark) => mark.wrong && !mark.test)).toHaveLength(trainErrors);
    expect(
      marks
        .filter((mark) => mark.wrong && mark.test)
        .map((mark) => Number(mark.row))
        .sort((a, b) => a - b),
    ).toEqual(misclassified);
    await expect(playground.status).toContainText(new RegExp(`\\b${trainErrors}\\b`));
  });
}

test('the picture of many features fills its width, over a scale', async ({ page, playground }) => {
  await playground.open('#dataset=breast-cancer&scale=standard&epochs=20&step=end');
  const { width, marks, ticks } = await page.evaluate(async () => {
    const parsed = new DOMParser().parseFromString(await window.playground.picture(), 'image/svg+xml');
    const svg = document.body.appendChild(document.importNode(parsed.documentElement, true));
    const middle = (element) => element.getBBox().x + element.getBBox().width / 2;
    const numbers = [...svg.querySelectorAll('text')].filter((text) => /^−?[\d.]+$/.test(text.textContent));
    return {
      width: svg.viewBox.baseVal.width,
      marks: [...svg.querySelectorAll('[data-row]')].map(middle),
      ticks: numbers.map((text) => Number(text.textContent.replace('−', '-'))),
    };
  });
  expect(Math.max(...marks) - Math.min(...marks)).toBeGreaterThan(0.8 * width);
  expect(ticks).toContain(0);
  expect(ticks.length).toBeGreaterThan(4);
  expect(ticks).toEqual(ticks.toSorted((a, b) => a - b));
});

test('two features of many have no regions, and the picture is the export', async ({ page, playground }) => {
  await playground.open('#dataset=iris&step=500');
  await playground.click('Two features');
  await playground.choose('x axis', 'sepal width');
  expect(await playground.link()).toContain('x=sepal+width');
  const marks = await marksOf(page);
  expect(marks.flatMap((mark) => mark.under)).toEqual([]);
  expect(marks.filter((mark) => mark.wrong)).toHaveLength((await playground.result()).trainErrors);

  await playground.click('All features');
  await playground.pick('Export', 'Pictures');
  const { text } = await downloaded(page, () => playground.click('Boundary SVG'));
  expect(text).toContain('data-region="virginica"');
  expect(await page.evaluate(() => window.playground.picture())).toBe(text);
});

test('the legend lists the margin only where its lines stand apart from the boundary', async ({ page, playground }) => {
  for (const [margin, listed] of [
    [0.001, false],
    [3, true],
  ]) {
    await playground.open(`#points=3,3,1;4,3,1;1,1,-1&order=batch&margin=${margin}&step=end`);
    await expect
      .poll(async () => (await page.evaluate(() => window.playground.picture())).includes('score ±'))
      .toBe(listed);
  }
});

test('a click or Enter trains on a wrong point', async ({ page, playground }) => {
  await playground.open('#points=0,0,-1;3,1,1;-3,2,1&window=-5,5,-5,5&order=cyclic');
  const plot = page.getByRole('application', { name: /^Plot of/ });
  const { width, height } = await plot.boundingBox();
  await plot.click({ position: { x: 0.2 * width, y: 0.3 * height } });
  await expect.poll(async () => (await playground.result()).weights).toEqual([[-3, 2]]);

  await page.keyboard.press('p');
  await expect(page.getByText(/^Row 2, class 1/)).toBeAttached();
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await playground.result()).weights).toEqual([[0, 3]]);
  expect(await playground.link()).toContain('visits=1,2,2,1');
  await playground.click('Forget my picks');
  await expect.poll(async () => (await playground.result()).weights).toEqual([[3, 1]]);
});

test('a hidden line is dragged by the pointer and by keys, and a point is lit in both spaces', async ({
  page,
  playground,
}) => {
  await playground.open('#dataset=xor-gate&hidden=1,1,-0.5&hidden=1,1,-2.5&window=-1,3,-1,3&epochs=20&step=end');
  const neurons = async () => new URLSearchParams((await playground.link()).split('#')[1]).getAll('hidden');
  const plot = await page.getByRole('application', { name: /^Plot of/ }).boundingBox();
  const place = (x, y) => [plot.x + ((x + 1) / 4) * plot.width, plot.y + ((3 - y) / 4) * plot.height];
  await page.mouse.move(...place(1.25, 1.25));
  await page.mouse.down();
  await page.mouse.move(...place(0.75, 0.75), { steps: 4 });
  await page.mouse.up();
  await expect.poll(neurons).toEqual(['1,1,-0.5', '1,1,-1.5']);
  await expect(playground.status).toContainText('Converged');
  const marks = await marksOf(page);
  expect(marks.map((mark) => mark.under)).toEqual(marks.map((mark) => [mark.class]));
  expect(marks).toHaveLength(4);

  const seen = page.getByRole('img', { name: /^What the output neuron sees/ });
  await page.evaluate(() => window.showPixels());
  const unlit = await seen.screenshot();
  await page.mouse.move(...place(0, 0));
  await expect.poll(async () => unlit.equals(await seen.screenshot())).toBe(false);
  await page.mouse.move(...place(2.5, 2.5));
  await expect.poll(async () => unlit.equals(await seen.screenshot())).toBe(true);

  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(neurons).toEqual(['1,1,-0.5', '1,1,-2.5']);
  await page.getByRole('application', { name: /^h₁ is 1 where/ }).press('Enter');
  await expect.poll(neurons).toEqual(['-1,-1,0.5', '1,1,-2.5']);
});

for (const step of [25, 27]) {
  test(`the words about the update of step ${step} cover no point, nor each other`, async ({ page, playground }) => {
    await playground.open(`#dataset=blobs&step=${step}`);
    const [boxes, marks] = await page.evaluate(async () => {
      const parsed = new DOMParser().parseFromString(await window.playground.picture(), 'image/svg+xml');
      const svg = document.body.appendChild(document.importNode(parsed.documentElement, true));
      const tags = [...svg.querySelectorAll('text')].filter((text) =>
        /^(w|η y x|score was .*)$/.test(text.textContent),
      );
      return [tags, [...svg.querySelectorAll('[data-row]')]].map((found) =>
        found.map((element) => element.getBoundingClientRect().toJSON()),
      );
    });
    const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const middles = marks.map(({ x, y, width }) => ({
      left: x + width / 2,
      right: x + width / 2,
      top: y + width / 2,
      bottom: y + width / 2,
    }));
    expect(boxes).toHaveLength(3);
    expect(boxes.filter((box) => [...boxes, ...middles].some((other) => overlap(box, other)))).toEqual([]);
  });
}
