// Opens archives and binary formats, by their first bytes. It is loaded only for a file that may be one.
import { RefusalError } from '../text/refusal.ts';
import { msg } from '../text/text.ts';
import { isIdx, readIdx } from './idx.ts';
import { type Item, inflated, type Limits, startsWith, unusable, viewOf } from './items.ts';
import { readMat } from './mat.ts';
import { readNpy } from './npy.ts';
import { isOctave, readOctave } from './octave.ts';
import { directoryOf, unzip, withMessageFolders, withSparseMatrix } from './zip.ts';

/** An archive in an archive is common, and a third is a trick. */
const deepest = 2;
const mostItems = 1024;

/** Folders, and the system's own files. */
const isClutter = (path: string) => /\/$|(^|\/)(\.[^./]|__MACOSX\/|thumbs\.db$)/i.test(path);
const isDescription = (path: string) =>
  /(^|\/)(readme[^/]*|licen[cs]e(\.txt)?|index)$|\.(names|info|md|py|ipynb|m|r)$/i.test(path);

async function itemsInZip(bytes: Uint8Array, limits: Limits, depth: number): Promise<Item[]> {
  const paths = directoryOf(bytes).map(({ name }) => name);
  if (paths.includes('xl/workbook.xml')) {
    const { openWorkbook } = await import('./workbook.ts');
    return openWorkbook(
      unzip(bytes, (path) => /\.(xml|rels)$/.test(path), limits),
      limits,
    );
  }
  if (paths.includes('[Content_Types].xml') || paths.includes('mimetype'))
    throw new RefusalError('format', msg('This is a document, but no .xlsx workbook. Save the table as .xlsx or CSV.'));
  // PyTorch saves a pickle in an archive, beside its raw storage.
  const pickle = paths.find((path) => path.endsWith('/data.pkl'));
  const wanted = (path: string) => (pickle ? path === pickle : !isClutter(path));
  const items: Item[] = [];
  for (const [name, member] of Object.entries(unzip(bytes, wanted, limits))) {
    if (isDescription(name)) items.push({ name, ...unusable(msg('It is a description or a program, not data.')) });
    else items.push(...(await unpack(name.replace(/\.npy$/, ''), member, limits, depth + 1)));
  }
  return withMessageFolders(withSparseMatrix(items, limits));
}

async function itemsIn(name: string, bytes: Uint8Array, limits: Limits, depth: number): Promise<Item[]> {
  if (isIdx(bytes)) return [{ name, ...readIdx(bytes, limits) }];
  if (startsWith(bytes, '\x93NUMPY')) return [{ name, ...readNpy(bytes, limits) }];
  let inside: Item[];
  if (startsWith(bytes, 'MATLAB 5.0 MAT')) {
    inside = readMat(bytes, limits);
  } else if (isOctave(bytes)) {
    inside = readOctave(bytes, limits);
  } else if (depth <= deepest && startsWith(bytes, 'PK\x03\x04')) {
    inside = await itemsInZip(bytes, limits, depth);
  } else if (depth <= deepest && startsWith(bytes, '\x1f\x8b')) {
    const claimed = viewOf(bytes).getUint32(bytes.length - 4, true);
    return unpack(name.replace(/\.gz$/i, ''), inflated(bytes, limits, claimed), limits, depth + 1);
  } else {
    return [{ name, bytes }];
  }
  if (inside.length > mostItems)
    throw new RefusalError(
      'limit',
      msg(
        'There are {0} files or variables here, and the limit is {1}. Put the data in one table.',
        inside.length,
        mostItems,
      ),
    );
  // Among several files, a workbook with one sheet in use is known by its own name.
  const used = inside.filter((item) => !item.sheet || ('text' in item && item.text !== '' && !item.hidden));
  if (name && used.length === 1 && used[0]?.sheet) return [{ ...used[0], name, sheet: false }];
  return inside.map((item) => ({ ...item, name: [name, item.name].filter(Boolean).join('/'), packed: true }));
}

/** The items in a file, each named by `name` and its path inside. A file of any other kind is its own bytes. */
export async function unpack(name: string, bytes: Uint8Array, limits: Limits, depth = 0): Promise<Item[]> {
  try {
    return await itemsIn(name, bytes, limits, depth);
  } catch (error) {
    if (error instanceof RefusalError) throw error;
    throw new RefusalError(
      'damaged',
      msg('The file is damaged, cut short or locked by a password. Download it or save it again.'),
    );
  }
}
