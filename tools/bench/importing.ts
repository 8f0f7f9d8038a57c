// Time and WebAssembly memory for opening a CSV the size of MNIST in the page, and training on it.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../chromium.ts';
import { serveSite } from '../static-host.ts';
import { pixelCsv } from './reading.ts';
import { report } from './report.ts';

const rows = 60_000;

/** Runs first in the page and in each worker. A memory never shrinks, so its size at the end is its peak. */
const watchMemories = `{
  const instantiate = WebAssembly.instantiate;
  globalThis.memories = [];
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    memories.push(...Object.values(instance.exports).filter((item) => item instanceof WebAssembly.Memory));
    return instance;
  };
  // An ended worker could not be asked.
  if (globalThis.Worker) Worker.prototype.terminate = () => {};
}`;
const megabytesInUse = 'memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0) / 2 ** 20';

async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return Math.round((performance.now() - start) / 100) / 10;
}

async function openAndTrain(page: Page, path: string): Promise<Record<string, number>> {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const chooser = page.waitForEvent('filechooser');
  await button('Open').click();
  const read = await secondsFor(async () => {
    await (await chooser).setFiles(path);
    await page.getByText(`${rows.toLocaleString('en')} rows, 784 features`).waitFor();
  });
  const accepted = await secondsFor(async () => {
    await button('Use this data').click();
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
  });
  await button('More learners and settings').click();
  const epochs = page.getByRole('textbox', { name: 'Epochs' });
  await epochs.fill('1');
  await epochs.press('Enter');
  await button('Close').click();
  const trained = await secondsFor(async () => {
    await button('Finish').click();
    await page.getByRole('status').getByText('Stopped').waitFor();
  });
  return { 'Until the sheet shows (s)': read, 'Accepting (s)': accepted, 'An epoch of `classic` (s)': trained };
}

export async function benchImporting(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'pixels-'));
  const site = await serveSite();
  const browser = await chromium.launch(launchOptions);
  try {
    const path = join(folder, 'pixels.csv');
    await writeFile(path, pixelCsv(rows));
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    page.setDefaultTimeout(400_000);
    await page.addInitScript(watchMemories);
    await page.route('**/worker-*.js', async (route) => {
      const source = await readFile(join('dist', basename(route.request().url())), 'utf8');
      await route.fulfill({ contentType: 'text/javascript', body: watchMemories + source });
    });
    await page.goto(`${site.url}#example=three-points`);
    const times = await openAndTrain(page, path);
    const sizes = await Promise.all(
      [page, ...page.workers()].map((part) => (part as Page).evaluate<number>(megabytesInUse)),
    );
    const [own = 0, ...workers] = sizes.map(Math.round);
    report(`Opening a CSV of ${rows} rows and 784 pixels in the page`, [
      { ...times, 'Page (MB)': own, 'Workers (MB)': workers.reduce((a, b) => a + b, 0) },
    ]);
  } finally {
    await browser.close();
    site.close();
    await rm(folder, { recursive: true });
  }
}
