// A saved playground as JSON. docs/sharing.md has the format.
import { RefusalError } from '../module/reply.ts';
import { msg } from '../text/text.ts';
import { compress, decompress } from './compression.ts';
import { checksum, isReadable, type Moment, type Pairs, sizeOfAll, slots, version, without } from './moment.ts';

const format = 'perceptron-playground';
export const formatMark = new RegExp(`"format"\\s*:\\s*"${format}"`);

/** Of its datasets together, unpacked. */
export const mostFileBytes = 256 * 2 ** 20;
const mostJsonValues = 500_000;

export const tooLargeForFile = () =>
  new RefusalError(
    'too-large',
    msg('A playground file holds at most {0} MB of data. Use fewer rows or columns.', mostFileBytes / 2 ** 20),
  );

const damaged = () => new RefusalError('damaged', msg('It is damaged or cut short. Download or save it again.'));

export async function writeFile(moment: Moment): Promise<string> {
  if (sizeOfAll(moment) > mostFileBytes) throw tooLargeForFile();
  const pairs = without(moment.pairs, 'v');
  const lines = pairs.map((pair) => `    ${JSON.stringify(pair)}`);
  const fields = [
    `"format": "${format}"`,
    `"version": ${version}`,
    `"check": "${checksum(pairs)}"`,
    `"address": [\n${lines.join(',\n')}\n  ]`,
  ];
  for (const slot of slots) if (moment[slot]) fields.push(`"${slot}": "${await compress(moment[slot])}"`);
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}

/** The parser cannot be interrupted, so it never gets more values than a saved playground can have. */
function parse(text: string): Record<string, unknown> {
  const marks = /[[{,]/g;
  for (let count = 0; marks.test(text); count++) if (count > mostJsonValues) throw damaged();
  try {
    return JSON.parse(text) ?? {};
  } catch {
    throw damaged();
  }
}

function isPairs(value: unknown): value is Pairs {
  const isText = (text: unknown) => typeof text === 'string' && text.isWellFormed();
  return Array.isArray(value) && value.every((pair) => Array.isArray(pair) && pair.length === 2 && pair.every(isText));
}

export async function readFile(text: string): Promise<{ moment: Moment; changed: boolean }> {
  const saved = parse(text);
  if (saved.format !== format || typeof saved.version !== 'number') throw damaged();
  if (!isReadable(String(saved.version)))
    throw new RefusalError(
      'version',
      msg('It has format version {0}, which this page cannot read. Open it in a newer playground.', saved.version),
    );
  const fields = ['format', 'version', 'check', 'address', ...slots];
  if (!isPairs(saved.address) || Object.keys(saved).some((key) => !fields.includes(key))) throw damaged();
  const moment: Moment = { pairs: [['v', String(saved.version)], ...without(saved.address, 'v')] };
  for (const slot of slots) {
    if (saved[slot] === undefined) continue;
    if (typeof saved[slot] !== 'string') throw damaged();
    moment[slot] = await decompress(saved[slot], mostFileBytes);
  }
  return { moment, changed: saved.check !== undefined && saved.check !== checksum(saved.address) };
}
