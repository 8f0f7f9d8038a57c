import { mat } from '../module/binary_files.mjs';
import { expect, siteFiles, test } from './playground.mjs';

/** Runs first in each worker, so that a task waits for the test before it reads anything. */
function pauseBeforeReading() {
  const { arrayBuffer } = Blob.prototype;
  Blob.prototype.arrayBuffer = function () {
    return fetch('pause').then(() => arrayBuffer.call(this));
  };
}

test("a worker's answer arrives, though the page collects its garbage meanwhile", async ({ page, playground }) => {
  let collections = 0;
  await page.route(siteFiles.worker, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${pauseBeforeReading})();${await response.text()}` });
  });
  await page.route('**/pause', async (route) => {
    await page.requestGC();
    // Finalizers run in a later task.
    await playground.frame();
    collections++;
    await route.fulfill();
  });
  await playground.open('#example=three-points');
  await playground.pick('Menu', 'Check my code');
  const history = [
    [0, 0, 0],
    [3, 3, 1],
    [2, 2, 0],
  ];
  await playground.giveFiles({ name: 'run.mat', mimeType: 'application/octet-stream', buffer: mat({ history }) }, () =>
    playground.click('Open a file'),
  );
  await expect(playground.status).toContainText('Your 2 updates follow the rule');
  expect(collections).toBeGreaterThan(0);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});
