import { expectNoViolations } from './axe.mjs';
import { expect, siteFiles, test } from './playground.mjs';
import { downloaded, links } from './sharing.mjs';

test.use({ viewport: { width: 1024, height: 700 }, colorScheme: 'dark' });

/** The texts of an SVG file, by the browser's own XML parser. */
async function textsOf(playground, picture) {
  const { text } = await downloaded(playground.page, () => playground.click(`${picture} SVG`));
  return playground.page.evaluate((svg) => {
    const parsed = new DOMParser().parseFromString(svg, 'image/svg+xml');
    if (parsed.querySelector('parsererror, script, b, i')) throw new Error('not a plain SVG');
    return [...parsed.querySelectorAll('text')].map((element) => element.textContent);
  }, text);
}

test('plots go out as SVG and PNG in light colours, and names stay text', async ({ page, playground }) => {
  await playground.open(links.imported.address);
  await playground.pick('Export', 'Pictures');
  await expectNoViolations(page, 'the list of pictures');
  const boundary = await textsOf(playground, 'Boundary');
  expect(boundary).toEqual(expect.arrayContaining(['a##b 100%s <b>"&\'</script>', '<i>##猫', '50%d']));
  expect(await textsOf(playground, 'Errors')).toContain('pocket, training rows');
  expect(await textsOf(playground, 'Loss')).toContain('Loss · marks.csv · Pocket · step 95');
  const weight = String(links.imported.result.weights[0][0]).replace('-', '−');
  expect(await textsOf(playground, 'Weights')).toEqual(expect.arrayContaining(['<b>"q"', weight]));
  expect((await textsOf(playground, 'Confusion matrix')).join()).toContain(`${links.imported.result.testErrors} of 12`);

  // Two features out of more are not shaded.
  await playground.click('Close');
  await playground.click('All features');
  await playground.pick('Export', 'Pictures');
  const png = await downloaded(page, () => playground.click('Boundary PNG'));
  expect(png.name).toBe('marks-boundary.png');
  const [width, corner, tinted] = await page.evaluate(async (encoded) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))]));
    const pen = new OffscreenCanvas(80, 60).getContext('2d');
    pen.drawImage(picture, 0, 0, 80, 60);
    const pixels = new Uint32Array(pen.getImageData(0, 0, 80, 60).data.buffer);
    return [picture.width, pixels[0], pixels.filter((pixel) => pixel !== pixels[0]).length / pixels.length];
  }, png.bytes.toString('base64'));
  expect([width, corner]).toEqual([2400, 0xffffffff]);
  expect(tinted).toBeGreaterThan(0.4);
});

test('a picture keeps its caption, and a run goes out as a GIF with a frame for each update', async ({
  page,
  playground,
}) => {
  await playground.open('#example=three-points&step=2&caption=Seven updates');
  await playground.pick('Export', 'Pictures');
  expect(await textsOf(playground, 'Boundary')).toContain('Seven updates');
  const gif = await downloaded(page, () => playground.click('Boundary GIF'));
  expect(gif.name).toBe('points-boundary.gif');
  const frames = await page.evaluate(async (encoded) => {
    const decoder = new ImageDecoder({ data: Uint8Array.fromBase64(encoded), type: 'image/gif' });
    await Promise.all([decoder.completed, decoder.tracks.ready]);
    const pen = new OffscreenCanvas(40, 30).getContext('2d');
    const seen = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      pen.drawImage((await decoder.decode({ frameIndex })).image, 0, 0, 40, 30);
      seen.push(pen.getImageData(0, 5, 40, 20).data.join());
    }
    return [seen.length, new Set(seen.slice(0, 8)).size];
  }, gif.bytes.toString('base64'));
  expect(frames).toEqual([9, 8]);
  expect((await playground.result()).steps).toBe(2);
});

test('the gallery goes out whole', async ({ playground }) => {
  await playground.open(links.digits.address);
  await playground.pick('Export', 'Pictures');
  const arrows = (await textsOf(playground, 'Misclassified')).filter((text) => text === '→');
  expect(arrows).toHaveLength(links.digits.result.testErrors);
});

test('tables, the model and the script are of the step on screen', async ({ page, playground }) => {
  const { address, result } = links.imported;
  await playground.open(address);
  const file = async (item) => (await downloaded(page, () => playground.pick('Export', item))).text;
  const rows = async (item) => (await file(item)).trim().split(/\r?\n/).slice(1);
  expect(JSON.parse(await file('Model (JSON)'))).toMatchObject({ weights: result.weights, bias: result.bias });
  expect(await rows('Updates (CSV)')).toHaveLength(result.updates.reduce((sum, count) => sum + count));
  expect(await rows('Predictions (CSV)')).toHaveLength(42);
  expect(await rows('Test data (CSV)')).toHaveLength(12);
  const data = await rows(/^Data \(CSV\)/);
  expect(data).toHaveLength(30);
  expect(data.join('\n')).not.toMatch(/,"?=SUM/);
  expect(await file('NumPy script')).toContain('steps=95');
});

test('an export that takes long shows progress, and can be cancelled', async ({ context, page, playground }) => {
  const { promise: cancelled, resolve } = Promise.withResolvers();
  await context.route(siteFiles.core, (route) => cancelled.then(() => route.continue()));
  await playground.open('#example=three-points');
  const names = [];
  page.on('download', (download) => names.push(download.suggestedFilename()));
  await playground.pick('Export', 'NumPy script');
  await expect(page.getByRole('progressbar', { name: 'Exporting' })).toBeVisible();
  await playground.click('Cancel');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  resolve();
  await downloaded(page, () => playground.pick('Export', 'Model (JSON)'));
  expect(names).toEqual(['points-model.json']);
  await expect.poll(() => playground.workers()).not.toContain('export');
});
