import type { Preview } from '#messages';
import { msg } from '../text/text.ts';
import type { Item, Limits } from '../unpacking/items.ts';
import type { ReadOptions } from './api.ts';
import type { DatasetHandle } from './handles.ts';
import { RefusalError, type Reply, unwrap } from './reply.ts';

type Choices = Omit<ReadOptions, 'name' | 'like'>;
type Progress = (share: number) => void;

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** `fields` are those of `reading::FilePart`, as JSON. */
interface FilePart {
  fields: string;
  content: Uint8Array;
}

/** What web/module/reader_bindings.cpp binds. */
export interface ReaderBindings {
  /** The preview is JSON, and comes with a refusal too. */
  readParts(
    parts: FilePart[],
    options: string,
    like: DatasetHandle | null,
    progress: Progress | undefined,
  ): Reply<{ data?: DatasetHandle; preview: string }>;
  /** Refuses by size and first bytes. With no bytes, it checks a File's size before that is loaded. */
  checkFile(firstBytes: Uint8Array, size: number): Reply<void>;
  /** `claimed` is what a stream says of its whole size, or 0. */
  checkUnpacked(bytes: number, claimed: number): Reply<void>;
  checkExtent(rows: number, columns: number, cellsOfAllSheets: number): Reply<void>;
  /** What its file was decoded from. Empty if that is not known. */
  encodingOf(data: DatasetHandle): string;
  /** The bytes are a copy, which can be transferred. */
  packDataset(data: DatasetHandle): Reply<Uint8Array<ArrayBuffer>>;
  unpackDataset(bytes: Uint8Array): Reply<DatasetHandle>;
}

export function unusableOptions(): RefusalError {
  return new RefusalError(
    'option',
    msg('The options of reading cannot be used. Give a plain object of texts, numbers and lists.'),
  );
}

function asJson(choices: Choices): string {
  try {
    // JSON would turn NaN into null, which asks for a guess.
    return JSON.stringify(choices, (_, value) => (typeof value === 'number' && !Number.isFinite(value) ? -1 : value));
  } catch {
    throw unusableOptions();
  }
}

function decode({ name, bytes }: NamedBytes, encoding: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    let text = msg(
      'The file is not text in the encoding "{0}". Choose another encoding, or save it again as UTF-8.',
      encoding,
    );
    if (error instanceof RangeError)
      text = msg(
        'There is no encoding named "{0}". Choose one such as utf-8, gbk, big5, utf-16le or windows-1252.',
        encoding.slice(0, 60),
      );
    if (/^utf-?8$/i.test(encoding))
      text = msg(
        'The file is not UTF-8 text. Choose the encoding that it was saved in, such as GBK, Big5, UTF-16 or Windows-1252, or save it again as UTF-8.',
      );
    about(name, new RefusalError('encoding', text));
  }
}

/** What a terminal's output keeps when it is sent to a file. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they start with an escape
const colourCodes = /\x1b\[[\d;]*[mK]/g;

/** Neither those nor an accent typed as a letter of its own must make a second class. Most texts have neither. */
const mayNeedCleaning = (text: string) => text.includes('\x1b') || /[\u0300-\uffff]/.test(text);

const utf8Of = (text: string) =>
  new TextEncoder().encode(mayNeedCleaning(text) ? text.replace(colourCodes, '').normalize() : text);

function asUtf8(file: NamedBytes, encoding: string): Uint8Array {
  const text = decode(file, encoding);
  return encoding === 'utf-8' && !mayNeedCleaning(text) ? file.bytes : utf8Of(text);
}

/** The first bytes of a zip or gzip archive, and of MATLAB's, Octave's, NumPy's and MNIST's files. */
const packedStarts = ['PK', '\x1f\x8b', 'MA', '# ', '\x93N', '\0\0'];

/** Starts a refusal's message with the name, if there is one. */
export function about(name: string | undefined, error: unknown): never {
  if (!name || !(error instanceof RefusalError)) throw error;
  throw new RefusalError(error.code, msg('{0}: {1}', name, error.text));
}

export function checkSizes(native: ReaderBindings, sizes: number[]): void {
  const total = sizes.reduce((sum, size) => sum + size, 0);
  unwrap(native.checkFile(new Uint8Array(), total));
}

/** The files, variables and sheets in one dataset's files. */
export async function itemsOf(native: ReaderBindings, files: NamedBytes[]): Promise<Item[]> {
  let unpacked = 0;
  const limits: Limits = {
    unpacked: (bytes, claimed = 0) => {
      unpacked += bytes;
      unwrap(native.checkUnpacked(unpacked, claimed));
    },
    table: (rows, columns, cells = 0) => unwrap(native.checkExtent(rows, columns, cells)),
  };
  const items: Item[] = [];
  for (const { name: own, bytes } of files) {
    const name = files.length > 1 ? own : '';
    if (packedStarts.includes(String.fromCharCode(...bytes.subarray(0, 2)))) {
      const { unpack } = await import('../unpacking/unpack.ts');
      items.push(...(await unpack(name, bytes, limits).catch((error) => about(name, error))));
    } else {
      items.push({ name, bytes });
    }
  }
  if (items.length === 0) throw new RefusalError('empty', msg('The file holds no data. Choose one that has a table.'));
  // Pictures and documents may lie beside the data.
  return items.map((item) => {
    const { error } = 'bytes' in item && !item.literal ? native.checkFile(item.bytes.subarray(0, 4096), 0) : {};
    return error ? { name: item.name, problem: JSON.parse(error) } : item;
  });
}

function partOf(item: Item, encoding: string): FilePart {
  const numberSize = 'numbers' in item ? item.numbers.BYTES_PER_ELEMENT : 0;
  const fields = JSON.stringify({ ...item, bytes: null, text: null, numbers: null, numberSize });
  if ('bytes' in item) return { fields, content: asUtf8(item, encoding) };
  if ('text' in item) return { fields, content: utf8Of(item.text) };
  const { buffer, byteOffset, byteLength } = 'numbers' in item ? item.numbers : new Uint8Array();
  return { fields, content: new Uint8Array(buffer, byteOffset, byteLength) };
}

/**
 * There is `data`, which the caller deletes, unless the preview has a refusal. `like` is its training set.
 * `onProgress` gets shares from 0 to 1, and without it nobody is watching, so the preview has no columns.
 */
export function readItems(
  native: ReaderBindings,
  items: Item[],
  choices: Choices,
  like: DatasetHandle | null,
  onProgress?: Progress,
): { data?: DatasetHandle; preview: Preview } {
  // Unless one is chosen, the encoding is UTF-8. A test set that is not UTF-8 takes its training set's.
  const encoding = items.some((item) => 'bytes' in item) ? String(choices.encoding ?? 'utf-8') : '';
  try {
    const parts = items.map((item) => partOf(item, encoding));
    const { data, preview } = unwrap(native.readParts(parts, asJson({ ...choices, encoding }), like, onProgress));
    return { data, preview: JSON.parse(preview) };
  } catch (error) {
    const inherited = like && !choices.encoding && native.encodingOf(like);
    if (!inherited || (error as RefusalError).code !== 'encoding') throw error;
    return readItems(native, items, { ...choices, encoding: inherited }, like, onProgress);
  }
}
