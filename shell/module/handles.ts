import type { Dataset } from './api.ts';
import type { Reply } from './reply.ts';

/** Something in the core's memory. */
export interface Handle {
  isDeleted(): boolean;
  /** Another handle on it. It lives until both are deleted. */
  clone(): this;
  delete(): void;
}

export interface DatasetHandle extends Handle {
  describe(): Reply<Pick<Dataset, 'rows' | 'features' | 'classes' | 'notes' | 'target'>>;
  /** Row by row, with NaN for a gap. */
  values(first: number, count: number): Reply<Float64Array>;
  labels(): Reply<Uint8Array>;
  toCsv(): Reply<string>;
  toLibsvm(): Reply<string>;
}
