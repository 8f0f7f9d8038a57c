import { test as base, expect } from '@playwright/test';
import { serveSite } from '../../tools/static-host.ts';
import { shareOfColor } from './colors.mjs';

/** The addresses of the site's files, whatever their hashes. */
export const siteFiles = {
  style: /playground-\w+\.css$/,
  script: /playground-\w+\.js$/,
  program: /playground-\w+\.wasm$/,
  core: /core-\w+\.wasm$/,
  worker: /worker-\w+\.js$/,
  chinese: /zh-\w+\.json$/,
};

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

  /** The twins follow an act in the next frame. Wait for it before a look that is not repeated. */
  frame() {
    return this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Does something before the next frame, as a quick user does on a slow screen. */
  async betweenFrames(work) {
    const resume = await this.page.evaluateHandle(holdFrames);
    await work();
    await resume.evaluate((call) => call());
    await this.frame();
  }

  /** The whole of each text that the last frame cut short, with an ellipsis or at the edge of its box. */
  cutWords() {
    return this.page.evaluate(() => document.querySelector('[data-cut]')?.dataset.cut.trimEnd().split('\n') ?? []);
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

  /** Gives files to the picker that an act opens. */
  async giveFiles(files, act) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), act()]);
    await chooser.setFiles(files);
  }

  /** Opens an example by its whole title. */
  example(title) {
    return this.card('Examples', 'Examples', title);
  }

  /** Chooses a built-in set, or one of the ways to bring data, such as "Paste cells". */
  async dataset(title) {
    await this.frame();
    if (!(await this.button('More data').isVisible())) await this.click('Data');
    await this.card('More data', 'Datasets', title);
  }

  async card(opener, dialog, title) {
    await this.click(opener);
    await this.dialog(dialog).getByRole('button', { name: title, exact: true }).click();
    await expect(this.dialog(dialog)).toBeHidden();
    await this.page.evaluate(() => window.playground.ready);
  }

  dialog(name) {
    return this.page.getByRole('dialog', { name, exact: true });
  }

  /** Does something in the data's sheet, which has the knobs, classes, features and data table, and closes it. */
  adjust(work) {
    return this.#inSheet('Data', 'Adjust', work);
  }

  /** The same for the sheet of learners and settings. */
  settings(work) {
    return this.#inSheet('Learner', 'More learners and settings', work);
  }

  async #inSheet(name, opener, work) {
    await this.button(opener).or(this.button(name)).first().click();
    const sheet = this.dialog(name);
    await work(sheet);
    await this.frame();
    if (await sheet.isVisible()) await sheet.getByRole('button', { name: 'Close' }).click();
    await expect(sheet).toHaveCount(0);
  }

  /** The same, with every fold of the sheet open. */
  #inAllSettings(work) {
    return this.settings(async (sheet) => {
      await expect(sheet).toBeVisible();
      for (const name of ["scikit-learn's solvers", 'Settings for textbook exercises']) {
        const fold = sheet.getByRole('button', { name, expanded: false });
        if ((await fold.count()) > 0) await fold.click();
      }
      await work(sheet);
    });
  }

  learner(name) {
    // Least squares is also a start, further down.
    return this.#inAllSettings((sheet) => sheet.getByRole('radio', { name, exact: true }).first().click());
  }

  /** A setting by its label. The value is a text, a list's option, a slider's number, or true or false for a box. */
  set(label, value) {
    return this.#inAllSettings(async (sheet) => {
      const control = sheet.locator('input, select').and(sheet.getByLabel(label, { exact: true }));
      const type = await control.evaluate((element) => element.type);
      if (type === 'checkbox') await control.setChecked(value);
      else if (type === 'select-one') await control.selectOption({ label: value });
      else await control.fill(String(value));
      if (type === 'text') await control.press('Enter');
    });
  }

  /** By its tab, or from the list that stands in for the tabs on a small screen. */
  async view(name) {
    const tabs = this.page.getByRole('tablist', { name: 'View', exact: true });
    await this.frame();
    if (await tabs.isVisible()) await tabs.getByRole('tab', { name, exact: true }).click();
    else await this.choose('View', name);
  }

  choose(list, label) {
    return this.page.getByRole('combobox', { name: list, exact: true }).selectOption({ label });
  }

  async type(field, text) {
    const box = this.page.getByRole('textbox', { name: field, exact: true });
    await box.fill(text);
    await box.press('Enter');
  }

  /** Once any seek has arrived. On a busy machine, even a few steps may take more than one frame. */
  result() {
    return this.page.evaluate(() => window.playground.ready.then(window.playground.result));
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
  async shareOf(locator, color) {
    await this.page.evaluate(() => window.showPixels?.());
    return this.page.evaluate(shareOfColor, { png: (await locator.screenshot()).toString('base64'), color });
  }
}

/** Runs in the page. It still makes every WebGL call, but no pixel is filled until a test looks, since that is costly. */
function withholdPixels() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
    const gl = getContext.call(this, kind, ...options);
    if (kind !== 'webgl2') return gl;
    gl.enable(gl.RASTERIZER_DISCARD);
    this.style.visibility = 'hidden';
    window.showPixels = () => {
      delete window.showPixels;
      gl.disable(gl.RASTERIZER_DISCARD);
      this.style.visibility = '';
      dispatchEvent(new Event('resize'));
      return new Promise(requestAnimationFrame);
    };
    return gl;
  };
}

/** Runs in the page. No frame comes until the function that it returns is called. */
async function holdFrames() {
  const request = window.requestAnimationFrame;
  const held = [];
  window.requestAnimationFrame = (callback) => held.push(callback);
  // The page may have asked for one already.
  await new Promise(request);
  return () => {
    window.requestAnimationFrame = request;
    for (const callback of held) request(callback);
  };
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
  playground: async ({ context, page, site, faults: _ }, use) => {
    await context.addInitScript(withholdPixels);
    await use(new Playground(page, site));
  },
});

export { expect };
