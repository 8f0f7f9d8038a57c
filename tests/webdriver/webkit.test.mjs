// WebKitGTK has Safari's engine. Its automated windows are private ones, where IndexedDB refuses a Blob.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { after, test } from 'node:test';
import { serveSite } from '../../tools/static-host.ts';
import { webkit } from './browser.mjs';
import { journeys } from './journeys.mjs';

const browser = await webkit();
const site = await serveSite();
after(() => browser.close().finally(site.close));

journeys(browser, site.url);

test('the page waits for a style sheet that comes after its script', async (context) => {
  const slowSite = await serveSite((request, response) => {
    if (!request.url.endsWith('.css')) return false;
    const style = readFileSync(`dist/${basename(request.url)}`);
    setTimeout(() => response.writeHead(200, { 'Content-Type': 'text/css' }).end(style), 1500);
    return true;
  });
  context.after(slowSite.close);
  await browser.open(`${slowSite.url}#example=three-points&step=end`);
  assert.deepEqual((await browser.result()).stop, ['converged']);
});
