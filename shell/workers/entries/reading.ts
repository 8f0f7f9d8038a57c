// Reads one file, as often as the import sheet changes a choice.
import { transfer } from 'comlink';
import type { DatasetHandle } from '../../module/dataset.ts';
import { unwrap } from '../../module/reply.ts';
import type { ReaderBindings } from '../../reading/bindings.ts';
import { DataFile } from '../../reading/file.ts';
import type { Choices, Plan, Preview } from '../../reading/types.ts';
import { serve } from '../serve.ts';

function readingTasks(native: ReaderBindings) {
  let file: DataFile | undefined;
  let data: DatasetHandle | null = null;
  return {
    /** A file past the limit is refused before it is loaded. */
    async load(source: File): Promise<void> {
      unwrap(native.checkFile(new Uint8Array(), source.size));
      file = new DataFile(native, new Uint8Array(await source.arrayBuffer()));
    },

    async read(choices: Choices, onProgress: (share: number) => void): Promise<Preview> {
      data?.delete();
      data = null;
      const outcome = await (file as DataFile).read(choices, (share) => void onProgress(share));
      data = outcome.data;
      return outcome.preview;
    },

    /** The dataset of the last `read`. */
    packed(): Uint8Array {
      const bytes = unwrap(native.packDataset(data as DatasetHandle));
      return transfer(bytes, [bytes.buffer]);
    },

    planOf(packed: Uint8Array): Plan {
      const training = unwrap(native.unpackDataset(packed));
      const plan = unwrap(native.planOfDataset(training));
      training.delete();
      return plan;
    },
  };
}

export type ReadingTasks = ReturnType<typeof readingTasks>;

serve({ reading: readingTasks });
