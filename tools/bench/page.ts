// The page in Chromium: what it downloads, its work in a frame, and whether its memory grows.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page } from '@playwright/test';
import { launchOptions } from '../chromium.ts';
import { serveSite } from '../static-host.ts';

declare const playground: { ready: Promise<void> };
declare const probe: { frames: number; memory: WebAssembly.Memory };

/** Times are in microseconds: elapsed, and of the thread alone. */
interface TraceEvent {
  name: string;
  dur?: number;
  tdur?: number;
}

/** Runs in the page before its own script. */
function installProbe(): void {
  const found = { frames: 0, memory: undefined as unknown };
  const request = requestAnimationFrame;
  const { instantiate } = WebAssembly;
  Object.assign(window, {
    probe: found,
    requestAnimationFrame: (callback: FrameRequestCallback) =>
      request((time) => {
        callback(time);
        found.frames++;
      }),
  });
  Object.assign(WebAssembly, {
    async instantiate(module: WebAssembly.Module, imports: WebAssembly.Imports) {
      const instance = await instantiate(module, imports);
      found.memory = Object.values(instance.exports).find((item) => item instanceof WebAssembly.Memory);
      return instance;
    },
  });
}

async function open(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: 'en-US' });
  await page.addInitScript(installProbe);
  await page.goto(url);
  await page.evaluate(() => playground.ready);
  return page;
}

async function reportDownloads(browser: Browser, site: string): Promise<void> {
  const kilobytes = (names: string[]) =>
    Math.round(
      names.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length, 0) / 1000,
    );
  const page = await browser.newPage();
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const { drawElements } = prototype;
    prototype.drawElements = function (...details) {
      if (performance.getEntriesByName('picture').length === 0) performance.mark('picture');
      drawElements.apply(this, details);
    };
  });
  await page.goto(site);
  const first = await page.evaluate(async () => {
    await playground.ready;
    const picture = performance.getEntriesByName('picture')[0]?.startTime ?? 0;
    const early = performance.getEntriesByType('resource').filter(({ startTime }) => startTime < picture);
    return early.map(({ name }) => name.slice(name.lastIndexOf('/') + 1));
  });
  await page.close();
  const all = readdirSync('dist').filter((name) => !name.startsWith('perceptron'));
  console.log(
    `gzipped: ${kilobytes(['index.html', ...first])} KB before the first picture, ${kilobytes(all)} KB in all`,
  );
}

/** All of our work for a frame is in one callback. Drawing in software takes the cores from it, so both clocks are read. */
async function reportFrames(page: Page, name: string, act: () => Promise<unknown>): Promise<void> {
  const browser = page.context().browser() as Browser;
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.evaluate(() => Object.assign(probe, { frames: 0 }));
  while ((await page.evaluate(() => probe.frames)) < 500) await act();
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const frames = events.filter((event) => event.name === 'FireAnimationFrame' && event.tdur !== undefined);
  const spread = (clock: 'dur' | 'tdur') => {
    const times = frames.map((frame) => (frame[clock] ?? 0) / 1000).sort((a, b) => a - b);
    const at = (share: number) => times[Math.ceil(share * times.length) - 1]?.toFixed(1);
    return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms`;
  };
  console.log(`${name}, ${frames.length} frames: processor ${spread('tdur')}; elapsed ${spread('dur')}`);
  await page.close();
}

async function dragAcross(page: Page, role: 'slider' | 'application', name: RegExp): Promise<void> {
  const box = await page.getByRole(role, { name }).boundingBox();
  if (!box) throw new Error(`${name} is not on screen`);
  const y = box.y + box.height / 2;
  await page.mouse.move(box.x + box.width * 0.1, y);
  await page.mouse.down();
  for (const share of [0.9, 0.1]) await page.mouse.move(box.x + box.width * share, y, { steps: 30 });
  await page.mouse.up();
}

async function reportLeak(page: Page): Promise<void> {
  const change = async (count: number) => {
    const list = document.querySelector('select[aria-label=Dataset]') as HTMLSelectElement;
    const finish = [...document.querySelectorAll('button')].find((button) => button.textContent === 'Finish');
    for (let i = 0; i < count; i++) {
      list.selectedIndex = i % list.length;
      list.dispatchEvent(new Event('change', { bubbles: true }));
      finish?.click();
      if (i % 10 === 0) await new Promise(requestAnimationFrame);
    }
    return probe.memory.buffer.byteLength / 2 ** 20;
  };
  // The first changes fill the undo history, which has a bound.
  const before = await page.evaluate(change, 300);
  const after = await page.evaluate(change, 1000);
  console.log(`memory around 1,000 changes of dataset and run: ${before.toFixed(1)} MB, then ${after.toFixed(1)} MB`);
  await page.close();
}

export async function benchPage(): Promise<void> {
  const site = await serveSite();
  const browser = await chromium.launch(launchOptions);
  const at = (address: string) => open(browser, site.url + address);
  await reportDownloads(browser, site.url);

  const flatOut = await at('#example=digits&epochs=1000000&speed=1000000000');
  await flatOut.getByRole('button', { name: 'Play', exact: true }).click();
  await reportFrames(flatOut, 'digits flat out', () => flatOut.waitForTimeout(500));
  const scrubbed = await at('#example=digits&step=end');
  await reportFrames(scrubbed, 'dragging the slider over the digits', () => dragAcross(scrubbed, 'slider', /^Time$/));
  const crowded = await at('#dataset=line&size=100000&speed=30');
  await crowded.getByRole('button', { name: 'Play', exact: true }).click();
  await reportFrames(crowded, '100,000 points, playing and panned', () => dragAcross(crowded, 'application', /Plot/));

  await reportLeak(await at('#dataset=iris'));
  await browser.close();
  site.close();
}
