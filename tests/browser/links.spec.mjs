import { deflateSync } from 'node:zlib';
import { expectNoViolations } from './axe.mjs';
import { expect, Playground, test } from './playground.mjs';
import { dropFile, fixture, links, linksOfVersion2 } from './sharing.mjs';

test.use({ viewport: { width: 1024, height: 700 }, permissions: ['clipboard-read', 'clipboard-write'] });

test('links of versions 1 and 2 open on the same result', async ({ page, playground }) => {
  for (const { address, result } of [links, linksOfVersion2].flatMap(Object.values)) {
    await playground.open(address);
    expect(await playground.result()).toMatchObject(result);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
});

test('Adaline keeps a rate of 1 from a file of version 2, and without one shows its own', async ({
  page,
  playground,
}) => {
  const rateIs = (rate) =>
    playground.settings((sheet) => expect(sheet.getByRole('textbox', { name: 'Learning rate η' })).toHaveValue(rate));
  await playground.open('#dataset=iris&algorithm=adaline');
  await rateIs('0.001');
  await dropFile(page, 'adaline.playground.json', fixture('adaline-v2.playground.json'));
  await expect.poll(() => playground.result()).toEqual(linksOfVersion2.adaline.result);
  await expect(page).toHaveURL(/#v=3&.*&rate=1&/);
  await playground.set('Learning rate η', '');
  await rateIs('0.1');
});

test('a link made in mid-run on drawn points reopens in a fresh profile', async ({
  browser,
  page,
  playground,
  site,
}) => {
  await playground.open(links.drawn.address);
  await playground.click('Step');
  const before = await playground.result();
  expect(before).toMatchObject({ steps: 78, stop: ['running'] });
  await playground.click('Share');
  const dialog = page.getByRole('dialog', { name: 'Share' });
  await expect(dialog).toContainText('Link copied');
  await expect(dialog).toContainText('The link holds the data');
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  expect(await clipboard()).toBe(await playground.link());

  const title = 'a##b 100%s <img src=x> "&\'';
  await dialog.getByRole('textbox', { name: 'Title' }).fill(title);
  await playground.click('Copy link');
  await expect.poll(clipboard).toContain('title=');
  await playground.click('Embed in a page');
  await expectNoViolations(page, 'the Share dialog');

  const other = new Playground(await browser.newPage(), site);
  await other.open(await clipboard());
  expect(await other.result()).toEqual(before);
  await expect(other.page.getByRole('heading', { name: title, exact: true })).toBeVisible();
  await other.page.close();
});

test('the address follows the settings in one history entry, and an edit takes effect', async ({
  page,
  playground,
}) => {
  await playground.open('#dataset=xor&epochs=2');
  expect((await playground.result()).steps).toBe(0);
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await page.getByRole('radio', { name: 'Pocket' }).click();
  const { steps } = await playground.finish();
  await expect(page).toHaveURL(new RegExp(`#v=3&check=\\w+&dataset=xor&algorithm=pocket&epochs=2&step=${steps}&end$`));
  expect(await entries()).toBe(before);

  await playground.open(page.url().replace(/step=\d+/, 'step=7'));
  expect((await playground.result()).steps).toBe(7);
  await expect(page.getByRole('radio', { name: 'Pocket' })).toBeChecked();
});

test('a bad link gets a message, and the page goes on working', async ({ page, playground }) => {
  const { address } = links.drawn;
  const middle = address.indexOf('&data=') + 80;
  const bomb = deflateSync(Buffer.alloc(40 * 2 ** 20)).toString('base64url');
  await playground.open('#example=three-points&step=2');
  const before = await playground.result();
  for (const [bad, message] of [
    [address.slice(0, address.indexOf('&step=')), 'cut short'],
    [address.slice(0, middle) + address.slice(middle + 4), 'damaged'],
    [address.replace('v=1', 'v=4'), 'newer playground'],
    ['#dataset=iris&rate=-1', 'rate'],
    [`#data=${bomb}`, 'limit of 8 MB'],
    [`#data=${deflateSync('not packed').toString('base64url')}`, 'could not be opened'],
    ['#v=1&local=elsewhere', 'not in this browser'],
  ]) {
    await playground.open(bad);
    await expect(page.getByRole('alert')).toContainText(message);
    expect(await playground.result()).toEqual(before);
  }
  await playground.open(address.replace('seed=3', 'seed=4'));
  await expect(page.getByRole('alert')).toContainText('edited or damaged');

  await page.goto(`${playground.site}#dataset=xor&epochs=1000000000000&step=end`);
  await playground.click('Pause');
  await playground.click('Reset');
  expect((await playground.result()).steps).toBe(0);
});
