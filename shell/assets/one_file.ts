// Joins the site into one page. The build does so for perceptron-playground.html, and the browser for a demo.

/** One of the site's files, as index.html lists them. Its address has a hash of its content. */
export interface SiteFile {
  address: string;
  size: number;
}

type Read = (name: string, encoding: 'utf8' | 'base64') => Promise<string>;

/** The style and the script go in as text, and each other file as base64 in an element that has its name. */
export async function inOneFile(page: string, names: string[], read: Read): Promise<string> {
  const [style, script] = await Promise.all([read('playground.css', 'utf8'), read('playground.js', 'utf8')]);
  const blocks = await Promise.all(
    names
      .filter((name) => name !== 'playground.css' && name !== 'playground.js')
      .map(async (name) => `<script type="text/plain" id="${name}">${await read(name, 'base64')}</script>`),
  );
  // The script goes in last, since it has these patterns in it.
  return page
    .replace(/<link rel="stylesheet" href="playground-[^>]*>/, () => `<style>${style}</style>`)
    .replace('</body>', () => `${blocks.join('')}</body>`)
    .replace(/<script type="module" src="playground-[^>]*>/, () => `<script type="module">${script}`);
}
