import { test as base, expect } from '@playwright/test';
import { serveSite } from '../../tools/static-host.ts';

/** The page as a user meets it: through its twins, with real clicks. */
export class Playground {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.status = page.getByRole('status');
  }

  async open(address = '') {
    await this.page.goto(address.includes('://') ? address : this.site + address);
    await this.page.evaluate(() => window.playground.ready);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  click(name) {
    return this.button(name).click();
  }

  async pick(menu, item) {
    await this.click(menu);
    await this.page.getByRole('menu').getByText(item).click();
  }

  choose(list, label) {
    return this.page.getByRole('combobox', { name: list, exact: true }).selectOption({ label });
  }

  async type(field, text) {
    const box = this.page.getByRole('textbox', { name: field, exact: true });
    await box.fill(text);
    await box.press('Enter');
  }

  result() {
    return this.page.evaluate(() => window.playground.result());
  }

  link() {
    return this.page.evaluate(() => window.playground.link());
  }

  /** The result, once the run has ended. */
  async ended() {
    await expect.poll(async () => (await this.result()).stop).not.toContain('running');
    return this.result();
  }

  async finish() {
    await this.click('Finish');
    return this.ended();
  }

  /** The kinds of tasks that living workers serve. */
  workers() {
    return Promise.all(this.page.workers().map((worker) => worker.evaluate(() => self.name).catch(() => 'ending')));
  }

  /** The share of a twin's box that is drawn in about this colour. */
  async shareOf(locator, [red, green, blue]) {
    const png = [...(await locator.screenshot())];
    const count = async ({ png, color }) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
      pen.drawImage(picture, 0, 0);
      const { data } = pen.getImageData(0, 0, picture.width, picture.height);
      let near = 0;
      for (let i = 0; i < data.length; i += 4) near += color.every((value, k) => Math.abs(data[i + k] - value) < 5);
      return near / (data.length / 4);
    };
    return this.page.evaluate(count, { png, color: [red, green, blue] });
  }
}

/** Every test also checks that the page throws nothing, breaks no policy and asks nothing of another site. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serveSite();
      await use(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],
  faults: async ({ context, site }, use) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
    context.on('request', (request) => {
      const url = request.url();
      if (/^(http|ws)/.test(url) && new URL(url).origin !== new URL(site).origin) faults.push(`asked for ${url}`);
    });
    await use(faults);
    expect(faults).toEqual([]);
  },
  playground: async ({ page, site, faults: _ }, use) => use(new Playground(page, site)),
});

export { expect };
