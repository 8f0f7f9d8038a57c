import { msg } from '../text/text.ts';
import type { Dataset, NamedFile, ReadOptions } from './api.ts';
import {
  about,
  checkSizes,
  itemsOf,
  type NamedBytes,
  type ReaderBindings,
  readItems,
  unusableOptions,
} from './data-file.ts';
import { handleOf, wrapDataset } from './dataset.ts';
import type { Bindings } from './handles.ts';
import { RefusalError } from './reply.ts';

function asBytes(source: unknown): Uint8Array {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  throw new RefusalError(
    'option',
    msg("There are no bytes to read. Give the file's content as a Uint8Array or an ArrayBuffer."),
  );
}

function asFiles(source: unknown): NamedBytes[] {
  if (!Array.isArray(source) || source.length === 0) return [{ name: '', bytes: asBytes(source) }];
  return source.map((file, index) => ({ name: String(file?.name ?? index + 1), bytes: asBytes(file?.bytes) }));
}

export async function readDataset(
  native: ReaderBindings & Bindings,
  source: Uint8Array | ArrayBuffer | readonly NamedFile[],
  options: ReadOptions = {},
): Promise<Dataset> {
  if (typeof options !== 'object' || options === null) throw unusableOptions();
  const { name, like, ...choices } = options;
  const files = asFiles(source);
  // A second handle keeps the training set, in case its owner disposes of it while a workbook is being opened.
  const training = like ? handleOf(like, native).clone() : null;
  try {
    const sizes = files.map(({ bytes }) => bytes.length);
    checkSizes(native, sizes);
    const { data, preview } = readItems(native, await itemsOf(native, files), choices, training);
    if (!data) throw new RefusalError(preview.code, preview.refusal);
    return wrapDataset(data);
  } catch (error) {
    about(name, error);
  } finally {
    training?.delete();
  }
}
