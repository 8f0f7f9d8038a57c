import * as fc from 'fast-check';
import { expectNoViolations } from './axe.mjs';
import { expect, Playground, test } from './playground.mjs';
import { dropFile, fixture, links, linksOfVersion2 } from './sharing.mjs';

test.use({ viewport: { width: 1024, height: 600 } });

/** Acts without waiting for twins to hold still, and so faster than the autosave's rest. */
class User extends Playground {
  made = 0;

  click(name) {
    return this.button(name).dispatchEvent('click');
  }

  async pick(menu, item) {
    await this.click(menu);
    await this.page.getByRole('menu').getByText(item).dispatchEvent('click');
    await expect(this.page.getByRole('menu')).toBeHidden();
  }

  /** The rows on screen, as a link has them. */
  async rows() {
    const keys = new URLSearchParams((await this.link()).split('#')[1]);
    return keys.get('points') ?? keys.get('data') ?? keys.get('dataset');
  }

  async changing(act) {
    const before = await this.rows();
    await act();
    await expect.poll(() => this.rows(), { intervals: [20] }).not.toBe(before);
  }

  blankPlane() {
    return this.card('More data', 'Datasets', 'Draw on a blank plane');
  }

  async card(opener, dialog, title) {
    await this.click(opener);
    await this.dialog(dialog).getByRole('button', { name: title, exact: true }).dispatchEvent('click');
    await expect(this.dialog(dialog)).toBeHidden();
  }

  /** Each in another place. */
  async addPoint() {
    await this.frame();
    if (await this.button('Edit').count()) await this.click('Edit');
    await this.button('Done').waitFor();
    const { x, y, width, height } = await this.page.getByRole('application').boundingBox();
    const [across, down] = [0.618, 0.414].map((stride) => 0.2 + 0.6 * ((this.made * stride + 0.1) % 1));
    this.made++;
    await this.changing(() => this.page.mouse.click(x + across * width, y + down * height));
  }

  /** Other rows each time, under the same name. */
  async bring(way) {
    const text = `a,b,label\n1.5,${++this.made}.5,no\n3.5,2.5,yes\n4.5,0.5,yes\n2.5,7.5,no\n`;
    if (way === 'file') await dropFile(this.page, 'mine.csv', text);
    else
      await this.page.evaluate((text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', text);
        document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
      }, text);
    await this.changing(() => this.click('Use this data'));
    await expect(this.page.getByRole('dialog')).toBeHidden();
  }

  async reload() {
    await this.page.reload();
    await this.page.evaluate(() => window.playground.ready);
  }

  async earlierWork() {
    await this.pick('Menu', 'Earlier work');
    // The dialog's body is a group too, and is empty until the list has been read.
    const entries = this.page.getByRole('dialog').getByRole('group').getByRole('group');
    await entries.first().waitFor();
    return entries;
  }

  /** The address and its record, which change when other work has been opened and saved. */
  place() {
    return this.page.evaluate(() => [location.hash, history.state?.work]);
  }

  /** Opens every entry. That moves it to the top, and leaves those below in their places. */
  async reachableRows() {
    const found = [await this.rows()];
    for (let at = 0, count = 1; at < count; at++) {
      const entries = await this.earlierWork();
      if (at === 0) count = await entries.count();
      const before = await this.place();
      await entries.nth(at).getByRole('button', { name: 'Open' }).dispatchEvent('click');
      await expect(this.page.getByRole('dialog')).toBeHidden();
      await expect.poll(() => this.place(), { intervals: [50] }).not.toEqual(before);
      found.push(await this.rows());
    }
    return found;
  }
}

test('a drawing outlives an example with points, shows what it is, and comes back after a deletion', async ({
  page,
  playground,
}) => {
  const user = new User(page, playground.site);
  await user.open('#dataset=xor');
  await user.blankPlane();
  for (let i = 0; i < 2; i++) await user.addPoint();
  const drawn = await user.rows();
  await user.example('Three points by hand');

  const entry = await user.earlierWork();
  await expect(entry).toHaveCount(1);
  await expect(entry).toContainText('2 rows, 1 class');
  await user.click('Delete');
  await expect(entry).toContainText('Deleted: Your points');
  await expectNoViolations(page, 'a deleted record');
  await user.click('Undo deletion');
  await expect(entry).toContainText('2 rows');
  await user.reload();
  expect(await user.reachableRows()).toContain(drawn);

  await (await user.earlierWork()).first().getByRole('button', { name: 'Delete' }).click();
  await user.button('Undo deletion').waitFor();
  const deleted = await page.getByRole('dialog').getByRole('group', { name: 'Your points' }).count();
  await user.click('Close');
  await expect(await user.earlierWork()).toHaveCount(deleted - 1);
});

/** Fills the storage from a dump of a release's, in which Blobs and bytes are base64. */
async function storeReleased(page, site, name) {
  const released = JSON.parse(fixture(name));
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '<p>' }));
  await page.goto(`${site}blank`);
  await page.evaluate(async ({ records, session }) => {
    Object.assign(sessionStorage, session);
    const opening = indexedDB.open('perceptron-playground');
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('work');
      for (const [key, value] of Object.entries(records)) {
        const { blob, bytes } = value.content ?? {};
        if (blob) value.content = new Blob([Uint8Array.fromBase64(blob)]);
        if (bytes) value.content = Uint8Array.fromBase64(bytes);
        store.put(value, key);
      }
    };
    await new Promise((resolve) => opening.addEventListener('success', resolve));
  }, released);
  return released;
}

test('an autosave of version 2 opens on the same result', async ({ page, playground, site }) => {
  const { address } = await storeReleased(page, site, 'autosave-v2.json');
  await playground.open(address);
  expect(await playground.result()).toEqual(linksOfVersion2.imported.result);
  await page.reload();
  expect(await playground.result()).toEqual(linksOfVersion2.imported.result);
});

test('an autosave of version 1 opens, and no Blob is stored', async ({ page, playground, site }) => {
  const released = await storeReleased(page, site, 'autosave-v1.json');
  // As in a private WebKit window.
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (Object.values(value).some((part) => part instanceof Blob)) throw new DOMException('Blob', 'DataCloneError');
      return put.call(this, value, key);
    };
  });
  const user = new User(page, playground.site);
  await user.open(released.address);
  expect(await user.result()).toEqual(links.imported.result);
  const entries = await user.earlierWork();
  await expect(entries).toContainText([/marks\.csv \+ exam\.csv.*30 rows, 3 classes/, /3 rows, 2 classes/]);
  await entries.first().getByRole('button', { name: 'Delete' }).click();
  await user.click('Undo deletion');
  await entries.last().getByRole('button', { name: 'Open' }).click();
  await expect(page).toHaveURL(/points=3,3,1;4,3,1;1,1,-1&order=restart&speed=1&step=1&/);

  await dropFile(page, 'marks.playground.json', fixture('imported-v1.playground.json'));
  await expect(page).toHaveURL(/local=/);
  await user.reload();
  expect(await user.result()).toEqual(links.imported.result);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('whatever the user does, every dataset that they made stays reachable', async ({ context, page, playground }) => {
  test.slow();
  const user = new User(page, playground.site);
  await user.open('#dataset=xor&size=4');
  // The model: which data is on screen, what undo and redo lead to, and the last rows of what the user made.
  let present = {};
  let [past, future] = [[], []];
  const made = new Set();
  const step = (next, own) => {
    past.push(present);
    future = [];
    present = next;
    if (own) made.add(present);
  };
  const bring = (way) => () => user.bring(way).then(() => step({}, true));
  const travel = async (keys, from, to) => {
    if (from.length === 0) return;
    await page.keyboard.press(keys);
    to.push(present);
    present = from.pop();
  };
  const edit = async () => {
    // An edit of a built-in set makes a copy.
    const next = (await user.rows()) === 'xor' ? {} : present;
    await user.addPoint();
    step(next, true);
  };
  const acts = {
    edit,
    file: bring('file'),
    paste: bring('paste'),
    async draw() {
      await user.blankPlane();
      step({}, false);
      await edit();
    },
    example: () => user.example('Three points by hand').then(() => step({}, false)),
    address: () => user.open(`#points=0,${++user.made},1;9,9,-1`).then(() => step({}, false)),
    undo: () => travel('Control+z', past, future),
    redo: () => travel('Control+Shift+z', future, past),
    async reload() {
      const before = await user.rows();
      await user.reload();
      expect(await user.rows()).toBe(before);
      [past, future] = [[], []];
    },
    async lesson() {
      await user.pick('Lessons', '1. One neuron, one update');
      await user.click('Next card');
      await user.button('Edit').waitFor();
      await user.addPoint();
      made.add({ rows: await user.rows() });
      await user.click('Leave the lesson');
      await expect(user.button('Leave the lesson')).toBeHidden();
    },
  };
  const names = [...Object.keys(acts), ...Object.keys(acts), 'edit', 'edit', 'undo', 'undo', 'undo', 'redo'];
  const seed = Number(process.env.SEED ?? 1);
  const [order] = await fc.sample(fc.shuffledSubarray(names, { minLength: names.length }), { seed, numRuns: 1 });
  await user.blankPlane();
  const blank = await user.rows();
  step({}, false);
  for (const name of order) {
    await test.step(name, acts[name]);
    present.rows = await user.rows();
  }
  await user.reload();

  const other = new User(await context.newPage(), playground.site);
  await page.close();
  await other.open('#dataset=xor&size=4');
  const wanted = [...made].map(({ rows }) => rows).filter((rows) => rows !== blank);
  expect(wanted.length).toBeGreaterThan(5);
  expect(await other.reachableRows(), order.join(' ')).toEqual(expect.arrayContaining(wanted));
});
