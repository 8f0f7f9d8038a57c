// Retakes the READMEs' pictures from dist/.
import { writeFileSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import gifenc from 'gifenc';
import { launchOptions } from './chromium.ts';
import { serveSite } from './static-host.ts';

const [width, height] = [1366, 800];
const [site, browser] = await Promise.all([serveSite(), chromium.launch(launchOptions)]);

async function open(address: string, locale = 'en-US'): Promise<Page> {
  const page = await browser.newPage({ viewport: { width, height }, reducedMotion: 'reduce', locale });
  await page.goto(site.url + address);
  await page.evaluate('window.playground.ready');
  return page;
}

/** Curves and proofs arrive after the run, so this waits until the page stands still. */
async function screenshot(page: Page): Promise<Buffer> {
  for (let before: Buffer = Buffer.of(); ; ) {
    await page.waitForTimeout(700);
    const now = await page.screenshot();
    if (now.equals(before)) return now;
    before = now;
  }
}

async function save(name: string, page: Page) {
  writeFileSync(`docs/pictures/${name}.png`, await screenshot(page));
  await page.close();
}

async function pixelsOf(page: Page): Promise<Uint8ClampedArray> {
  const png = new Uint8Array(await screenshot(page));
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d') as OffscreenCanvasRenderingContext2D;
    pen.drawImage(image, 0, 0);
    return pen.getImageData(0, 0, image.width, image.height).data;
  }, png);
}

/** A frame for each update. What has not changed is transparent, which keeps the file small. */
async function film(name: string, page: Page) {
  const gif = gifenc.GIFEncoder();
  const unchanged = 255;
  let before = new Uint32Array();
  for (let ended = false; !ended; ) {
    ended = await page.evaluate('window.playground.result().stop[0] !== "running"');
    const pixels = await pixelsOf(page);
    const now = new Uint32Array(pixels.slice().buffer);
    const palette = gifenc.quantize(pixels, unchanged);
    const indices = gifenc.applyPalette(pixels, palette).map((index, i) => (now[i] === before[i] ? unchanged : index));
    const delay = ended ? 4000 : 2400;
    gif.writeFrame(indices, width, height, {
      palette,
      delay,
      transparent: true,
      transparentIndex: unchanged,
      dispose: 1,
    });
    before = now;
    await page.keyboard.press('Shift+ArrowRight');
    await screenshot(page);
  }
  gif.finish();
  writeFileSync(`docs/pictures/${name}.gif`, gif.bytes());
  await page.close();
}

/** What a program prints on the blobs if its test for a mistake leaves out the bias. */
async function buggyLog(): Promise<string> {
  const { load } = await import(`${process.cwd()}/dist/perceptron.mjs`);
  const { x, y } = (await load()).dataset('blobs').toArrays();
  let [w1, w2, b] = [0, 0, 0];
  const lines = ['0 0 0'];
  for (let step = 0; step < 3 * x.length; step++) {
    const [[x1, x2], label] = [x[step % x.length], Number(y[step % x.length])];
    if (label * (w1 * x1 + w2 * x2) > 0) continue;
    [w1, w2, b] = [w1 + label * x1, w2 + label * x2, b + label];
    lines.push(`${w1} ${w2} ${b}`);
  }
  return lines.join('\n');
}

async function checked(log: string): Promise<Page> {
  const page = await open('#dataset=blobs');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await press('More data');
  await page.getByRole('dialog').getByRole('button', { name: 'Check my code', exact: true }).click();
  await page.getByRole('textbox', { name: 'What your program printed' }).fill(log);
  await press('Check');
  await page.getByRole('status').getByText('Check your test').waitFor();
  await page.mouse.move(0, 0);
  return page;
}

await save('hidden', await open('#dataset=xor&noise=0.4&hidden=1,-1,2&hidden=1,-1,-2&step=end'));
await save('check', await checked(await buggyLog()));
await save('digits', await open('#example=digits&step=end'));
await save('chinese', await open('#dataset=blobs&step=27', 'zh-CN'));
await film('training', await open(''));
await browser.close();
site.close();
