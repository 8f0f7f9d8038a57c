// Zip archives: their members, and the kinds of archive that hold one array or one class in several.
import { type UnzipFileInfo, unzipSync, ZipPassThrough } from 'fflate';
import { RefusalError } from '../text/refusal.ts';
import { msg } from '../text/text.ts';
import { compressedEntries, sparseRows } from './arrays.ts';
import { expect, type Item, type Limits, type Numbers, unusable, viewOf } from './items.ts';

const otherMethods: Record<number, string> = {
  9: 'Deflate64',
  12: 'bzip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'xz',
  98: 'PPMd',
};

function checksumOf(bytes: Uint8Array): number {
  const member = Object.assign(new ZipPassThrough(''), { ondata: () => {} });
  member.push(bytes, true);
  return member.crc;
}

/** The directory at the archive's end. fflate reads all of it but the checksums. */
export function directoryOf(bytes: Uint8Array) {
  const entries: (UnzipFileInfo & { checksum?: number })[] = [];
  unzipSync(bytes, { filter: (entry) => entries.push(entry) < 0 });
  const view = viewOf(bytes);
  let at = bytes.length - 4;
  for (const entry of [...entries].reverse()) {
    do at--;
    while (view.getUint32(at) !== 0x504b0102);
    entry.checksum = view.getInt32(at + 16, true);
  }
  return entries;
}

/** The directory gives each member's size, and fflate inflates none past that. */
export function unzip(bytes: Uint8Array, wanted: (path: string) => boolean, limits: Limits) {
  const entries = directoryOf(bytes).filter(({ name }) => wanted(name));
  const method = entries.map(({ compression }) => otherMethods[compression]).find(Boolean);
  if (method)
    throw new RefusalError(
      'format',
      msg('This zip is compressed with {0}, which is not read. Unpack it, and open the data file inside.', method),
    );
  limits.unpacked(entries.reduce((total, { size, originalSize }) => total + Math.max(size, originalSize), 0));
  const members = unzipSync(bytes, { filter: ({ name }) => wanted(name) });
  // Of two members with one name, the later counts.
  const checksums = new Map(entries.map(({ name, checksum }) => [name, checksum]));
  for (const [name, member] of Object.entries(members)) expect(checksumOf(member) === checksums.get(name));
  return members;
}

/** The one matrix that `scipy.sparse.save_npz` spreads over several arrays. Other items stay as they are. */
export function withSparseMatrix(items: Item[], limits: Limits): Item[] {
  const named = (name: string) => items.find((item) => item.name === name) ?? {};
  const [shape, values, starts, indices, rows, columns] = ['shape', 'data', 'indptr', 'indices', 'row', 'col'].map(
    (name) => (named(name) as { numbers?: Numbers }).numbers,
  );
  if (!shape || !values || !(indices || columns)) return items;
  const format = (named('format') as { text?: string }).text?.trim() ?? 'csr';
  if (!['csr', 'csc', 'coo'].includes(format))
    return [{ name: '', ...unusable(msg('It is a sparse matrix of the format {0}. Save it after tocsr().', format)) }];
  const entries =
    starts && indices
      ? compressedEntries(starts, indices, values, format === 'csc')
      : Array.from(values, (value, at) => [rows?.[at] ?? -1, columns?.[at] ?? -1, value]);
  const others = items.filter(({ name }) => !/^(shape|data|indptr|indices|row|col|format|_is_array)$/.test(name));
  return [{ name: others.length > 0 ? 'data' : '', ...sparseRows([...shape], entries, limits) }, ...others];
}

/** Letters are most of what it has, and its ending is not a table's. */
function isMessage(item: Item): boolean {
  if (!('bytes' in item) || /\.([ct]sv|tab|arff|data?)$/i.test(item.name)) return false;
  const start = item.bytes.subarray(0, 1024).filter((byte) => byte > 32);
  return !item.bytes.includes(0) && 2 * start.filter((byte) => byte >= 65).length >= start.length;
}

/** Where several folders hold messages, each folder is one item, "spam/", with a line for each message. */
export async function withMessageFolders(items: Item[]): Promise<Item[]> {
  const folderOf = ({ name }: Item) => name.slice(0, name.lastIndexOf('/') + 1);
  const folders = new Map<string, Item[]>(items.map((item) => [folderOf(item), []]));
  for (const item of items) if ('bytes' in item) folders.get(folderOf(item))?.push(item);
  for (const [name, files] of folders) {
    // The files of a folder such as "train" are its classes.
    const namesSet = /^$|(^|\/)(train(ing)?|test(ing)?|dev|val(idation)?)\/$/i.test(name);
    if (namesSet || files.length < 2 || 2 * files.filter(isMessage).length <= files.length) folders.delete(name);
  }
  if (folders.size < 2) return items;
  const lineOf = (item: Item) => ('bytes' in item ? [item.bytes.map((byte) => Math.max(byte, 32)), '\n'] : []);
  const joined = [...folders].map(async ([name, files]) => {
    const bytes = new Uint8Array(await new Blob(files.flatMap(lineOf)).arrayBuffer());
    return { name, bytes, literal: true };
  });
  return [...(await Promise.all(joined)), ...items.filter((item) => !folders.has(folderOf(item)))];
}
