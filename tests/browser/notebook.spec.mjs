// Runs the very recipes that the docs give for a notebook.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { serveSite } from '../../tools/static-host.ts';
import { expect, test } from './playground.mjs';

const [, section] = readFileSync('docs/data.md', 'utf8').match(/## From a notebook\n(.*?)\n## /s);
const [arrays, figure, checking] = [...section.matchAll(/```python\n(.*?)```/gs)].map(([, code]) => code);

/** IPython is no dependency, so its `IFrame` here prints the element that it would show. */
const display = `
import html, sys, types
frame = lambda src, width, height: print(f'<iframe src="{html.escape(src)}" width={width} height={height}></iframe>')
sys.modules["IPython.display"] = types.SimpleNamespace(IFrame=frame)
`;

function runCells(...cells) {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  return execFileSync(process.env.PYTHON, ['-c', [display, ...cells].join('\n')], { cwd, encoding: 'utf8' });
}

async function openFile(playground, name) {
  await playground.giveFiles(test.info().outputPath(name), () => playground.click('Open'));
}

test("a notebook's arrays open in the page, and its run is checked", async ({ page, playground }) => {
  runCells(arrays, checking);
  await playground.open('#dataset=xor');
  await openFile(playground, 'data.npz');
  await playground.click('Use this data');
  await expect.poll(async () => (await playground.result()).classes).toEqual(['-1', '1']);
  expect((await playground.finish()).trainErrors).toBe(0);

  await openFile(playground, 'run.npz');
  await expect(page.getByText('Your 7 updates follow the rule')).toBeVisible();
});

test("a notebook's figure plays inside Jupyter's sandbox", async ({ page }) => {
  const output = runCells(arrays, figure);
  // Jupyter serves its folder under /files/ with this policy, which leaves a page no origin and no storage.
  const site = await serveSite((request, response) => {
    const isFile = request.url.startsWith('/files/');
    response.setHeader('Content-Security-Policy', `frame-ancestors 'self'${isFile ? '; sandbox allow-scripts' : ''}`);
    response.setHeader('Content-Type', 'text/html');
    if (isFile) response.end(readFileSync(`dist/${request.url.slice('/files/'.length)}`));
    else response.end(output);
    return true;
  });
  try {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.goto(site.url);
    const frame = page.frameLocator('iframe');
    await expect(frame.getByRole('status')).toContainText('Converged', { timeout: 30_000 });
    await expect(frame.getByRole('alert')).toHaveCount(0);
  } finally {
    site.close();
  }
});
