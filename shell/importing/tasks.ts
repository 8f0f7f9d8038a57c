// In a worker: reads one dataset's files, as often as the import sheet changes a choice.
import { transfer } from 'comlink';
import type { Preview, ReadDataFile } from '#messages';
import type { ReadOptions } from '../module/api.ts';
import { checkSizes, itemsOf, type ReaderBindings, readItems } from '../module/data-file.ts';
import type { DatasetHandle } from '../module/handles.ts';
import { RefusalError, unwrap } from '../module/reply.ts';
import { msg } from '../text/text.ts';
import type { Item } from '../unpacking/items.ts';

/** Files past the limit are refused before they are loaded. */
export async function load(native: ReaderBindings, sources: File[]): Promise<Item[]> {
  const sizes = sources.map(({ size }) => size);
  checkSizes(native, sizes);
  const loading = sources.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }));
  const files = await Promise.all(loading).catch(() => {
    throw new RefusalError(
      'file',
      msg('The browser could not read this. It may be a folder, or have been moved. Choose a file again.'),
    );
  });
  return itemsOf(native, files);
}

export function readingTasks(native: ReaderBindings) {
  let items: Item[] | undefined;
  let data: DatasetHandle | undefined;
  return {
    async read(
      sources: File[],
      { options, bytes }: ReadDataFile,
      onProgress?: (share: number) => void,
    ): Promise<Preview> {
      data?.delete();
      data = undefined;
      items ??= await load(native, sources);
      const like = bytes.length > 0 ? unwrap(native.unpackDataset(bytes)) : null;
      try {
        const found = readItems(native, items, options as ReadOptions, like, (share) => void onProgress?.(share));
        data = found.data;
        return found.preview;
      } finally {
        like?.delete();
      }
    },

    /** The dataset of the last `read`. */
    packed(): Uint8Array<ArrayBuffer> {
      const bytes = unwrap(native.packDataset(data as DatasetHandle));
      return transfer(bytes, [bytes.buffer]);
    },
  };
}

export type ReadingTasks = ReturnType<typeof readingTasks>;
