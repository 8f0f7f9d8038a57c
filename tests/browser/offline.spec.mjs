// A page that has loaded needs nothing more from its site.
import { pathToFileURL } from 'node:url';
import { expect, siteFiles, test } from './playground.mjs';
import { downloaded, dropFile } from './sharing.mjs';

/** Until all that comes behind the first screen is there. */
async function openWhole(playground, address) {
  await playground.open(address);
  const arrived = () =>
    playground.page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  await expect.poll(arrived).toEqual(expect.arrayContaining(Object.values(siteFiles).map(expect.stringMatching)));
  await expect.poll(() => playground.workers()).toContain('standby');
}

const exported = (playground, item) => downloaded(playground.page, () => playground.pick('Export', item));

async function analyse(page) {
  await page.getByRole('tab', { name: 'Analysis' }).click();
  await expect(page.getByRole('group', { name: 'Analysis' })).toContainText(/Separable.*5\.099/);
}

test('offline after the first screen, every menu works', async ({ context, page, playground }, info) => {
  await openWhole(playground, '#example=three-points&step=end');
  await context.setOffline(true);
  await context.route(/^http/, (route) => route.abort('internetdisconnected'));

  await analyse(page);
  expect((await exported(playground, 'NumPy script')).text).toContain('import numpy');
  const demo = info.outputPath('demo.html');
  await (await exported(playground, 'Download this demo')).download.saveAs(demo);
  await playground.pick('Export', 'Pictures');
  expect((await downloaded(page, () => playground.click('Boundary GIF'))).text).toMatch(/^GIF89a/);
  await playground.click('Close');
  await playground.click('Share');
  await expect(page.getByRole('textbox').first()).toHaveValue(/points=/);
  await playground.click('Close');

  await dropFile(page, 'own.csv', 'a,b,kind\n3,3,yes\n4,3,yes\n1,1,no\n');
  await playground.click('Use this data');
  await expect.poll(async () => (await playground.result()).classes).toEqual(['no', 'yes']);
  await playground.example('Digits');
  expect((await playground.result()).classes).toHaveLength(10);
  await playground.click('Examples');
  await page.getByRole('radio', { name: 'By course' }).click();
  await expect(playground.dialog('Examples')).toContainText('Li Hang');
  await playground.click('Close');
  await page.evaluate(() => location.assign('#dataset=wine&study=curves&learner=sgd,epochs:2&testShares=0.5&rounds=4'));
  await expect(playground.status).toContainText('Done');

  await playground.click('Lessons');
  await page.getByRole('menuitem').first().click();
  await expect(page.locator('[data-lesson=card]')).toBeVisible();
  await playground.pick('Menu', '简体中文');
  await expect(playground.button('单步')).toBeVisible();

  await playground.open(pathToFileURL(demo).href);
  expect((await playground.result()).weights).toEqual([[1, 1]]);
  await analyse(page);
});

for (const [trouble, answer] of [
  ['a redeploy has removed its files', (route) => route.fulfill({ status: 404 })],
  ['the network has stopped answering', () => {}],
]) {
  test(`a loaded page goes on after ${trouble}`, async ({ context, page, playground }) => {
    await openWhole(playground, '#example=three-points&step=end');
    await context.route(/^http/, answer);
    await analyse(page);
    expect(JSON.parse((await exported(playground, 'Model (JSON)')).text)).toHaveProperty('weights');
    expect((await exported(playground, 'Download this demo')).text).toContain('id="demo">{');
  });
}

test('each file behind the first screen is cut in turn, is named, and is tried again', async ({
  context,
  page,
  playground,
}) => {
  const cut = new Set(['core', 'worker', 'chinese']);
  for (const name of cut)
    await context.route(siteFiles[name], (route) => (cut.has(name) ? route.abort() : route.continue()));
  await playground.open('#example=three-points&step=2');
  const expectNamed = async (name, menu, item, file) => {
    await playground.pick(menu, item);
    await expect(page.getByRole('alert')).toContainText(new RegExp(`${file}-\\S+ could not be downloaded`));
    cut.delete(name);
  };
  await expectNamed('core', 'Export', 'Model (JSON)', 'core');
  await expectNamed('worker', 'Export', 'Model (JSON)', 'worker');
  expect((await exported(playground, 'Model (JSON)')).name).toBe('points-model.json');
  await expectNamed('chinese', 'Menu', '简体中文', 'zh');
  await playground.pick('Menu', '简体中文');
  await expect(playground.button('单步')).toBeVisible();
  expect((await playground.result()).steps).toBe(2);
});
