import { readFileSync } from 'node:fs';

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

/** Links of version 1, each with the result that it must open on. */
export const links = JSON.parse(fixture('links-v1.json'));

/** The same of version 2, in which Adaline without a rate trained at 1. */
export const linksOfVersion2 = JSON.parse(fixture('links-v2.json'));

/** The file that an act downloads. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  const bytes = readFileSync(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString(), download };
}

export async function dropFile(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, String(content)],
  );
  for (const type of ['dragenter', 'drop']) await page.dispatchEvent('body', type, { dataTransfer });
}
