import { readdirSync, readFileSync } from 'node:fs';
import { load } from '../../dist/perceptron.mjs';
import { hiddenTwins } from './cut_off.mjs';
import { expect, test } from './playground.mjs';

const mostColumns = 4;
const views = ['boundary', 'neuron', 'weight-space', 'weights', 'curves', 'mistakes', 'updates'];
const everyView = (address) => views.map((view) => `${address}&view=${view}`);
const iris = 'dataset=iris&epochs=10&testShare=0.25&step=end';
const cancer = 'dataset=breast-cancer&algorithm=pocket&scale=standard&epochs=2&testShare=0.25';
const digits = 'dataset=digits&epochs=1&testShare=0.25&step=end';
const reviews = 'dataset=reviews&epochs=1&testShare=0.25&step=end';
const firstRow = (page) => page.getByRole('listitem').getByRole('button').first();

/** An address, and then what to press there in turn. A name that this size has no button for is passed over. */
const screens = [
  ...[...everyView('dataset=line&algorithm=pocket&epochs=5&step=end'), ...everyView(iris)].map((address) => [address]),
  ...everyView(`${cancer}&step=40`).map((address) => [address]),
  ['dataset=and&step=3&view=neuron', 'Details'],
  ['dataset=xor&epochs=5&step=end', 'Details'],
  ['dataset=blobs&step=end&panel=analysis', 'Details'],
  ['dataset=wine&algorithm=adaline&rate=1&step=end', 'Details'],
  [`${iris}&model=versicolor&panel=analysis`, 'Details'],
  [`${iris}&view=mistakes`, 'Matrix', 'Rows'],
  [`${cancer}&step=end&view=mistakes`, firstRow],
  ['example=dual-form&step=end&view=weights'],
  ['dataset=line&epochs=5&study=side-by-side&step=end', 'Set up'],
  ['dataset=iris&epochs=2&study=repeat&runs=3&versus=pocket&measure=trainError', 'Run', 'Results', 'Show the table'],
  [digits, firstRow],
  [digits, 'Draw a digit', 'Try a sample'],
  [`${digits}&view=weights`],
  [reviews, firstRow],
  [reviews, 'Words', 'Matrix'],
  [`${reviews}&view=neuron`],
  [iris, 'Data', 'Adjust', 'Data table'],
  [iris, 'Data', 'More data'],
  [iris, 'Learner', 'More learners and settings'],
  [iris, 'Examples', 'By course'],
  [iris, 'Menu', 'Export'],
  ['lesson=one-update&card=2'],
  ['lesson=pocket'],
];

function chinese() {
  const file = readdirSync('dist').find((name) => /^zh-\w+\.json$/.test(name));
  return JSON.parse(readFileSync(`dist/${file}`, 'utf8'));
}

/** A feature's name may be of any length, so it alone may end in an ellipsis. */
async function featureNames(words) {
  const core = await load();
  const names = ['iris', 'wine', 'breast-cancer', 'reviews'].flatMap((set) => core.dataset(set).features);
  return new Set(names.map((name) => words[`data\x04${name}`] ?? name));
}

/** Until workers have answered, and two frames in a row show the same. */
async function settle({ page }) {
  await page.evaluate(async () => {
    await window.playground.ready;
    const twins = document.querySelector('#twins');
    for (let before; before !== twins.innerHTML || twins.querySelector('[role=progressbar]'); ) {
      before = twins.innerHTML;
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    }
  });
}

for (const [width, height] of [
  [360, 640],
  [1024, 600],
  [1366, 650],
]) {
  for (const locale of ['en-US', 'zh-CN']) {
    test.describe(`at ${width} × ${height} in ${locale}`, () => {
      test.use({ viewport: { width, height }, hasTouch: width < 500, locale });

      test('no number, verdict or choice is cut off', async ({ page, playground }) => {
        test.slow();
        const words = locale === 'zh-CN' ? chinese() : {};
        const control = (english) => {
          const name = { name: words[english] ?? english, exact: true };
          const within = page.locator('#twins > :not([inert])');
          return within
            .getByRole('button', name)
            .or(within.getByRole('radio', name))
            .or(within.getByRole('menuitem', name))
            .first();
        };
        const names = await featureNames(words);
        const faults = [];
        const look = async (where) => {
          await settle(playground);
          const cut = (await playground.cutWords())
            .filter((text) => !names.has(text))
            .map((text) => `cut short: ${text}`);
          for (const fault of [...cut, ...(await page.evaluate(hiddenTwins, mostColumns))])
            faults.push(`${where}: ${fault}`);
        };
        for (const [address, ...presses] of screens) {
          await playground.open(`#${address}`);
          await look(address);
          for (const press of presses) {
            const target = typeof press === 'string' ? control(press) : press(page);
            if (typeof press === 'string' && (await target.count()) === 0) continue;
            await target.dispatchEvent('click');
            await look(`${address} › ${press.name ?? press}`);
          }
          if (presses.includes('Details') && width < 500) await control('Details').dispatchEvent('click');
          while ((await page.locator('[data-modal]').count()) > 0) {
            await page.keyboard.press('Escape');
            await playground.frame();
          }
        }
        expect(faults).toEqual([]);
      });
    });
  }
}
