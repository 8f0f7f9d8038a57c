import type { Preview } from '#messages';
import { msg } from '../text/text.ts';
import type { Item, Limits } from '../unpacking/items.ts';
import type { ReadOptions } from './api.ts';
import type { DatasetHandle } from './handles.ts';
import { RefusalError, type Reply, refusalError, unwrap } from './reply.ts';

type Choices = Omit<ReadOptions, 'name' | 'like'>;
type Progress = (share: number) => void;

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

interface PartsHandle {
  clear(): void;
  /** `fields` are those of `reading::FilePart`, as JSON. */
  add(fields: string, content: Uint8Array): Reply<void>;
  read(options: string, like: DatasetHandle | null, progress: Progress): Reply<DatasetHandle>;
  /** Of the last `read`. It is blank if there has been none since the last call. */
  takePreview(): Reply<Preview>;
  delete(): void;
}

/** What web/module/reader_bindings.cpp binds. */
export interface ReaderBindings {
  PartsHandle: new () => PartsHandle;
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

function decode(bytes: Uint8Array, encoding: string): string {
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
    throw new RefusalError('encoding', text);
  }
}

/** What a terminal's output keeps when it is sent to a file. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they start with an escape
const colourCodes = /\x1b\[[\d;]*[mK]/g;

/** Neither those nor an accent typed as a letter of its own must make a second class. Most texts have neither. */
const mayNeedCleaning = (text: string) => text.includes('\x1b') || /[\u0300-\uffff]/.test(text);

const utf8Of = (text: string) =>
  new TextEncoder().encode(mayNeedCleaning(text) ? text.replace(colourCodes, '').normalize() : text);

function asUtf8(bytes: Uint8Array, encoding: string): Uint8Array {
  const text = decode(bytes, encoding);
  return encoding === 'utf-8' && !mayNeedCleaning(text) ? bytes : utf8Of(text);
}

/** The first bytes of a zip or gzip archive, and of MATLAB's, Octave's, NumPy's and MNIST's files. */
const packedStarts = ['PK', '\x1f\x8b', 'MA', '# ', '\x93N', '\0\0'];

/** Starts a refusal's message with the name, if there is one. */
export async function about<T>(name: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!name || !(error instanceof RefusalError)) throw error;
    throw new RefusalError(error.code, msg('{0}: {1}', name, error.text));
  }
}

/** The files of one dataset, to be read as often as the user changes a choice. Wait for each `read` before the next. */
export class DataFile {
  readonly #native: ReaderBindings;
  readonly #files: NamedBytes[];
  readonly #parts: PartsHandle;
  #items?: Item[];
  /** The encoding that the parts in the core's memory came from. */
  #held?: string;
  #encoding = '';

  constructor(native: ReaderBindings, files: NamedBytes[]) {
    this.#native = native;
    this.#files = files;
    this.#parts = new native.PartsHandle();
  }

  /** The caller deletes the dataset. `like` is its training set, and `onProgress` gets shares from 0 to 1. */
  async read(choices: Choices = {}, like: DatasetHandle | null = null, onProgress: Progress = () => {}) {
    const items = await this.items();
    // Unless one is chosen, the encoding is UTF-8. A test set that is not UTF-8 takes its training set's.
    await this.#hold(items, String(choices.encoding ?? 'utf-8')).catch((error) => {
      const inherited = like && !choices.encoding && this.#native.encodingOf(like);
      if (!inherited || (error as RefusalError).code !== 'encoding') throw error;
      return this.#hold(items, inherited);
    });
    return unwrap(this.#parts.read(asJson({ ...choices, encoding: this.#encoding }), like, onProgress));
  }

  /** The files, variables and sheets in it. */
  async items(): Promise<Item[]> {
    this.#items ??= await this.#unpack();
    return this.#items;
  }

  /** What the last `read` found, even if it ended in a refusal. */
  takePreview(): Preview {
    return { ...unwrap(this.#parts.takePreview()), encoding: this.#encoding };
  }

  /** Frees the parts in the core's memory. */
  close(): void {
    this.#parts.delete();
  }

  async #unpack(): Promise<Item[]> {
    const native = this.#native;
    let unpacked = 0;
    const limits: Limits = {
      unpacked: (bytes, claimed = 0) => {
        unpacked += bytes;
        unwrap(native.checkUnpacked(unpacked, claimed));
      },
      table: (rows, columns, cells = 0) => unwrap(native.checkExtent(rows, columns, cells)),
    };
    unwrap(
      native.checkFile(
        new Uint8Array(),
        this.#files.reduce((sum, { bytes }) => sum + bytes.length, 0),
      ),
    );
    const items: Item[] = [];
    for (const { name: own, bytes } of this.#files) {
      const name = this.#files.length > 1 ? own : '';
      if (packedStarts.includes(String.fromCharCode(...bytes.subarray(0, 2)))) {
        const { unpack } = await import('../unpacking/unpack.ts');
        items.push(...(await about(name, () => unpack(name, bytes, limits))));
      } else {
        items.push({ name, bytes });
      }
    }
    if (items.length === 0)
      throw new RefusalError('empty', msg('The file holds no data. Choose one that has a table.'));
    // Pictures and documents may lie beside the data.
    return items.map((item) => {
      const { error } = 'bytes' in item && !item.literal ? native.checkFile(item.bytes.subarray(0, 4096), 0) : {};
      return error ? { name: item.name, problem: refusalError(JSON.parse(error)) } : item;
    });
  }

  async #hold(items: Item[], encoding: string): Promise<void> {
    this.#encoding = items.some((item) => 'bytes' in item) ? encoding : '';
    if (this.#held === this.#encoding) return;
    this.#held = undefined;
    this.#parts.clear();
    for (const item of items) await about(item.name, () => this.#add(item));
    this.#held = this.#encoding;
  }

  #add(item: Item): void {
    const add = (content: Uint8Array, fields = {}) =>
      unwrap(this.#parts.add(JSON.stringify({ ...item, bytes: null, text: null, numbers: null, ...fields }), content));
    if ('bytes' in item) add(asUtf8(item.bytes, this.#encoding));
    if ('text' in item) add(utf8Of(item.text));
    if ('problem' in item) add(new Uint8Array(), { problem: [item.problem.code, item.problem.text] });
    if ('numbers' in item) {
      const { buffer, byteOffset, byteLength, BYTES_PER_ELEMENT } = item.numbers;
      add(new Uint8Array(buffer, byteOffset, byteLength), { numberSize: BYTES_PER_ELEMENT });
    }
  }
}
