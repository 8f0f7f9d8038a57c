// The page in Chromium: what it downloads, its work in a frame, and whether its memory grows.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page } from '@playwright/test';
import type { Settings } from '../../shell/module/api.ts';
import { launchOptions } from '../chromium.ts';
import { serveSite } from '../static-host.ts';
import { report } from './report.ts';
import { median, timed } from './timing.ts';
import { loadWatched } from './watched.ts';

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

function reportDownloads(): void {
  const kilobytes = (names: string[]) =>
    Math.round(
      names.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length, 0) / 1000,
    );
  const all = readdirSync('dist').filter((name) => !name.startsWith('perceptron'));
  const first = all.filter((name) => /^(index|playground)/.test(name));
  report('Downloads', [
    { 'Gzipped at level 9': 'What arrives before the page takes input', KB: kilobytes(first) },
    { 'Gzipped at level 9': 'The whole site, without the one-file page and the module', KB: kilobytes(all) },
  ]);
}

/** Closes the page afterwards. */
async function traced(page: Page, act: () => Promise<unknown>): Promise<TraceEvent[]> {
  const browser = page.context().browser() as Browser;
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await act();
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  await page.close();
  return events.filter((event) => event.tdur !== undefined);
}

/** All of our work for a frame is in one callback. Drawing in software takes the cores from it, so both clocks are read. */
async function frameTimes(page: Page, name: string, act: () => Promise<unknown>) {
  const events = await traced(page, async () => {
    await page.evaluate(() => Object.assign(probe, { frames: 0 }));
    while ((await page.evaluate(() => probe.frames)) < 300) await act();
  });
  const frames = events.filter((event) => event.name === 'FireAnimationFrame');
  const spread = (clock: 'dur' | 'tdur') => {
    const times = frames.map((frame) => (frame[clock] ?? 0) / 1000).sort((a, b) => a - b);
    return [0.5, 0.99].map((share) => times[Math.ceil(share * times.length) - 1]?.toFixed(1)).join(', ');
  };
  return {
    While: name,
    'Processor time: median, 99th percentile (ms)': spread('tdur'),
    'Elapsed: median, 99th percentile (ms)': spread('dur'),
  };
}

async function untilIdle(page: Page): Promise<void> {
  for (let seen = -1; seen !== (await page.evaluate(() => probe.frames)); await page.waitForTimeout(300))
    seen = await page.evaluate(() => probe.frames);
}

/** From the choice of a learner until the page asks for no more frames, so this also counts training and drawing. */
async function curveTimes(at: (address: string) => Promise<Page>, label: string, before: string) {
  const algorithm = label.toLowerCase();
  const { core } = await loadWatched();
  const digits = core.dataset('digits');
  const settings = { algorithm, epochs: 50, testShare: 0.25 } as Settings;
  const training = median(Array.from({ length: 9 }, () => timed(() => core.train(digits, settings))));
  const page = await at(`#dataset=digits&algorithm=${before}&epochs=50&testShare=0.25&view=curves&step=end`);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await untilIdle(page);
  const events = await traced(page, async () => {
    await page.getByRole('radio', { name: label, exact: true }).click();
    await untilIdle(page);
  });
  const frames = events.filter((event) => event.name === 'FireAnimationFrame');
  const total = frames.reduce((sum, frame) => sum + (frame.tdur ?? 0), 0) / 1000;
  return {
    Learner: `\`${algorithm}\``,
    'Training (ms)': training,
    'All frames until the page is idle (ms)': total,
    Ratio: `${Math.round(total / training)}×`,
  };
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
    const sets = document.querySelectorAll<HTMLElement>('[role=radiogroup][aria-label=Dataset] input');
    const finish = [...document.querySelectorAll('button')].find((button) => button.textContent === 'Finish');
    for (let i = 0; i < count; i++) {
      (sets[i % sets.length] as HTMLElement).click();
      finish?.click();
      if (i % 10 === 0) await new Promise(requestAnimationFrame);
    }
    return probe.memory.buffer.byteLength / 2 ** 20;
  };
  // The first changes fill the undo history, which has a bound.
  const before = await page.evaluate(change, 300);
  const after = await page.evaluate(change, 1000);
  console.log(`\nMemory around 1,000 changes of dataset and run: ${before.toFixed(1)} MB, then ${after.toFixed(1)} MB`);
  await page.close();
}

export async function benchPage(): Promise<void> {
  const site = await serveSite();
  const browser = await chromium.launch(launchOptions);
  const at = (address: string) => open(browser, site.url + address);
  reportDownloads();

  report('A new run on the digits, with its curves', [
    await curveTimes(at, 'Pocket', 'classic'),
    await curveTimes(at, 'Classic', 'pocket'),
  ]);

  const frames = [];
  const flatOut = await at('#example=digits&epochs=1000000&speed=1000000000');
  await flatOut.getByRole('button', { name: 'Play', exact: true }).click();
  frames.push(await frameTimes(flatOut, 'The digits train flat out', () => flatOut.waitForTimeout(500)));
  const scrubbed = await at('#example=digits&step=end');
  const scrub = () => dragAcross(scrubbed, 'slider', /^Time$/);
  frames.push(await frameTimes(scrubbed, 'The slider is dragged over that example', scrub));
  const crowded = await at('#dataset=line&size=100000&speed=30');
  await crowded.getByRole('button', { name: 'Play', exact: true }).click();
  const pan = () => dragAcross(crowded, 'application', /Plot/);
  frames.push(await frameTimes(crowded, '100,000 points play and are panned', pan));
  report('Frames', frames);

  await reportLeak(await at('#dataset=iris'));
  await browser.close();
  site.close();
}
