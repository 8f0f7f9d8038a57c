// The module's public types. The build turns this file into dist/perceptron.d.mts.

export interface Arrays {
  /** Rows of equal length, as arrays or typed arrays. `null` is a missing value. */
  x: readonly ArrayLike<number | null>[];
  y: ArrayLike<number | string | boolean>;
  /** One name a column. Without them, the features are x1, x2, … */
  features?: readonly string[];
}

export type MeasuredSet = 'iris' | 'digits' | 'wine' | 'breast-cancer';
export type GeneratedSet = 'blobs' | 'line' | 'semicircles' | 'xor' | 'rings';

/** What a generated set is made from. What is left out takes the set's default. */
export interface Recipe {
  size?: number;
  /** How far the points scatter or, for `line`, the share of labels that are flipped. */
  noise?: number;
  /** For `blobs` and `semicircles`. */
  separation?: number;
  dataSeed?: number;
}

export interface Dataset {
  readonly rows: number;
  readonly features: string[];
  readonly classes: string[];
  readonly notes: string[];
  toArrays(): { x: (number | null)[][]; y: string[] };
  /** Frees its memory at once. A second call does nothing, and runs that use it go on working. */
  dispose(): void;
}

export interface Core {
  dataset(source: MeasuredSet | GeneratedSet | Arrays, recipe?: Recipe): Dataset;
}
