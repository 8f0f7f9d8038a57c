import { pathToFileURL } from 'node:url';
import { expectNoViolations } from './axe.mjs';
import { expect, Playground, test } from './playground.mjs';
import { downloaded, dropFile, fixture, links } from './sharing.mjs';

test.use({ viewport: { width: 1024, height: 700 } });

const imported = links.imported.result;

async function openImported(playground) {
  await playground.open('#example=three-points');
  await dropFile(playground.page, 'marks.playground.json', fixture('imported-v1.playground.json'));
  await expect.poll(() => playground.result()).toEqual(imported);
  await expect(playground.page).toHaveURL(/local=/);
}

async function reload(playground) {
  await playground.page.reload();
  await playground.page.evaluate(() => window.playground.ready);
}

test('files of version 1 open, a saved file holds everything, and a bad one changes nothing', async ({
  page,
  playground,
}) => {
  await openImported(playground);
  const saved = await downloaded(page, () => playground.pick('Export', 'Save as a file'));
  expect(saved.name).toBe('marks.playground.json');
  expect(JSON.parse(saved.text).version).toBe(3);

  await dropFile(page, 'renamed.txt', fixture('typed-v1.playground.json'));
  await expect.poll(() => playground.result()).toEqual(links.typed.result);
  await dropFile(page, saved.name, saved.text.slice(0, -40));
  await expect(page.getByRole('alert')).toContainText('damaged or cut short');
  expect(await playground.result()).toEqual(links.typed.result);
  await dropFile(page, saved.name, saved.text);
  await expect.poll(() => playground.result()).toEqual(imported);
});

test('imported data survives a reload and a link, and stays out of the address', async ({ page, playground }) => {
  await openImported(playground);
  expect(page.url()).not.toMatch(/data=|test=|marks|exam|x=/);
  await playground.click('Step');
  await reload(playground);
  const stepped = await playground.result();
  expect(stepped).toMatchObject({ steps: 96, classes: imported.classes });

  await playground.open(links.drawn.address);
  await playground.click('Step');
  await expect(page).toHaveURL(/step=78/);
  await playground.open();
  expect(await playground.result()).toEqual(stepped);

  await expect(page).toHaveURL(/local=.*step=96/);
  await playground.open(page.url().replace('step=96', 'step=95'));
  expect(await playground.result()).toEqual(imported);
});

test('a change survives a reload that cuts off its write', async ({ page, playground }) => {
  await openImported(playground);
  await reload(playground);
  await playground.click('Step');
  await expect(page).toHaveURL(/step=96/);
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => ({ objectStore: () => ({ put() {}, transaction: { commit() {} } }) });
  });
  await playground.click('Step');
  await reload(playground);
  expect((await playground.result()).steps).toBe(97);
});

test('each tab keeps its own work, and a closed one’s can be got back', async ({ context, page, playground, site }) => {
  await openImported(playground);
  // A window that a page opens starts with a copy of its session, as a duplicated tab does.
  const [copy] = await Promise.all([context.waitForEvent('page'), page.evaluate((url) => void open(url), site)]);
  const twin = new Playground(copy, site);
  await expect.poll(() => copy.evaluate(() => window.playground?.result())).toEqual(imported);
  await twin.click('Reset');
  await expect(copy).not.toHaveURL(/step=/);
  await reload(playground);
  expect(await playground.result()).toEqual(imported);
  await copy.close();
  await page.close();

  const fresh = new Playground(await context.newPage(), site);
  await fresh.open('#example=xor');
  await fresh.pick('Menu', 'Earlier work');
  const entry = fresh.page.getByRole('dialog').getByRole('group', { name: /marks\.csv/ });
  await expect(entry).toHaveCount(1);
  await expectNoViolations(fresh.page, 'Earlier work');
  await entry.getByRole('button', { name: 'Open' }).click();
  await expect.poll(async () => (await fresh.result()).classes).toEqual(imported.classes);
});

test('full storage gets a message, and a reload then takes the address', async ({ page, playground }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await playground.open('#example=three-points');
  await playground.click('Step');
  await expect(page.getByRole('alert')).toContainText('storage is full or forbidden');
  await expect(page).toHaveURL(/step=1&/);
  await reload(playground);
  expect((await playground.result()).steps).toBe(1);
});

test('another failure to save does not blame the storage', async ({ page, playground }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Connection lost', 'UnknownError');
    };
  });
  await playground.open('#example=three-points');
  await playground.click('Step');
  await expect(page.getByRole('alert')).toContainText('Connection lost');
  await expect(page.getByRole('alert')).not.toContainText(/storage|memory/);
});

test('more points than the page itself would spell are saved and shared', async ({ page, playground }) => {
  const points = Array.from({ length: 41 }, (_, i) => [i, (i * 7) % 10, i < 20 ? -1 : 1]).join(';');
  await playground.open(`#points=${points}&step=5`);
  await playground.click('Step');
  await expect(page).toHaveURL(/step=6.*data=/);
  const result = await playground.result();
  const link = await playground.link();
  const saved = await downloaded(page, () => playground.pick('Export', 'Save as a file'));
  await expect(page.getByRole('alert')).toHaveCount(0);
  await reload(playground);
  expect(await playground.result()).toEqual(result);
  await playground.open('#example=xor');
  await playground.open(link);
  expect(await playground.result()).toEqual(result);
  await playground.open('#example=xor');
  await dropFile(page, saved.name, saved.text);
  await expect.poll(() => playground.result()).toEqual(result);
});

test('rows to predict last through a reload, a file and a link, and stay out of the address', async ({
  page,
  playground,
}) => {
  const expectPredictions = async () => {
    const { text } = await downloaded(page, () => playground.pick('Export', 'Predictions for secret.csv (CSV)'));
    expect(text).toMatch(/row,predicted\r?\n1,1\r?\n2,-1\r?\n$/);
  };
  await playground.open('#points=3,3,1;4,3,1;1,1,-1&step=end');
  await playground.click('Your data');
  await playground.giveFiles({ name: 'secret.csv', mimeType: '', buffer: Buffer.from('x1,x2\n5,4.5\n0,0.5\n') }, () =>
    page.getByRole('menu').getByText('Add a test file').click(),
  );
  await playground.click('Use for predictions');
  await expect(page).toHaveURL(/local=/);
  expect(page.url()).not.toMatch(/unlabelled|secret/);
  await reload(playground);
  await expectPredictions();

  const link = await playground.link();
  const saved = await downloaded(page, () => playground.pick('Export', 'Save as a file'));
  await playground.open(link);
  await expectPredictions();
  await playground.adjust(() => playground.click('Remove the rows to predict'));
  expect(await playground.link()).not.toContain('unlabelled');
  await dropFile(page, saved.name, saved.text);
  await expect.poll(() => playground.link()).toBe(link);
});

test('lasting storage is asked for once, for the user’s own data, and the page says how long work lasts', async ({
  page,
  playground,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
    navigator.storage.persisted = async () => window.asked > 0;
  });
  const expectPromise = async (words) => {
    await playground.pick('Menu', 'Earlier work');
    await expect(playground.dialog('Earlier work')).toContainText(words);
    await page.keyboard.press('Escape');
  };
  await playground.open('#example=three-points');
  await playground.click('Step');
  await expect(page).toHaveURL(/step=1&/);
  await expectPromise('may delete it');
  await openImported(playground);
  await playground.click('Step');
  await expect(page).toHaveURL(/step=96/);
  await expectPromise('keeps it until you clear');
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test('a demo works offline from file://, and makes demos itself', async ({ context, page, playground }, info) => {
  const openDemo = async (name) => {
    const { download } = await downloaded(page, () => playground.pick('Export', 'Download this demo'));
    await context.setOffline(true);
    await download.saveAs(info.outputPath(name));
    await playground.open(pathToFileURL(info.outputPath(name)).href);
  };
  await playground.open(links.imported.address);
  await openDemo('first.html');
  expect(await playground.result()).toEqual(imported);
  await expect(page.getByRole('heading', { name: '</script>' })).toBeVisible();
  await playground.click('Step');
  await openDemo('second.html');
  expect(await playground.result()).toMatchObject({ steps: 96, classes: imported.classes });
  await expect(page.locator('#demo')).toHaveCount(1);
  expect((await downloaded(page, () => playground.pick('Export', 'Model (JSON)'))).text).toContain('"steps": 96');
});

test('the one-file page finishes the digits example from file://', async ({ context, page, playground }) => {
  await context.setOffline(true);
  await playground.open(`${pathToFileURL('dist/perceptron-playground.html')}#example=digits`);
  const { testErrors } = await playground.finish();
  await expect(page.getByRole('list', { name: 'Misclassified' }).getByRole('listitem')).toHaveCount(testErrors);
});
