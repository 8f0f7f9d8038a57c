// The module's public types. The build turns this file into dist/perceptron.d.mts.

export interface Arrays {
  x: readonly (readonly (number | null)[])[];
  y: readonly (number | string)[];
}

export interface Dataset {
  readonly rows: number;
  readonly features: string[];
  readonly classes: string[];
  readonly notes: string[];
  toArrays(): { x: (number | null)[][]; y: string[] };
  dispose(): void;
}

export interface Core {
  dataset(source: string | Arrays): Dataset;
}
