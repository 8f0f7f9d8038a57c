// Fails if a Markdown file links to a file or a heading that does not exist, or if a source names such a page.
import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const prose = (file: string) => readFileSync(file, 'utf8').replace(/^```.*?^```/gms, '');
const withoutCode = (text: string) => text.replace(/`[^`]*`/g, '');

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (file: string) =>
  [...prose(file).matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
    `${title}`
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function resolves(link: string, from: string): boolean {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(from), path) : from;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

const brokenLinks = globSync(['*.md', '{core,docs}/**/*.md']).flatMap((file) =>
  [...withoutCode(prose(file)).matchAll(/\]\((?!\w+:)([^)]+)\)/g)]
    .filter(([, link]) => !resolves(`${link}`, file))
    .map(([, link]) => `${file} links to ${link}`),
);
const brokenMentions = globSync(['dev', '{core,web,shell,tools,tests}/**/*.{cpp,hpp,ts,mjs}']).flatMap((file) =>
  (readFileSync(file, 'utf8').match(/\bdocs\/[\w-]+\.md/g) ?? [])
    .filter((page) => !existsSync(page))
    .map((page) => `${file} names ${page}`),
);

const faults = [...brokenLinks, ...brokenMentions];
for (const fault of faults) console.error(`${fault}, which does not exist.`);
process.exitCode = Number(faults.length > 0);
