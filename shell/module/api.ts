// The module's public types. The build turns this file into dist/perceptron.d.mts.

export interface Arrays {
  /** Rows of equal length, as arrays or typed arrays. `null` is a missing value. */
  x: readonly ArrayLike<number | null>[];
  y: ArrayLike<number | string | boolean>;
  /** One name a column. Without them, the features are x1, x2, … */
  features?: readonly string[];
}

export type MeasuredSet = 'iris' | 'digits' | 'wine' | 'breast-cancer' | 'reviews';
export type GeneratedSet = 'blobs' | 'line' | 'semicircles' | 'xor' | 'rings' | 'target';
export type Gate = 'and' | 'or' | 'nand' | 'xor-gate';

/** What a generated set is made from. What is left out takes the set's default. */
export interface Recipe {
  size?: number;
  /** How far the points scatter or, for `line`, the share of labels that are flipped, and for `target` the chance. */
  noise?: number;
  /** For `blobs` and `semicircles`. */
  separation?: number;
  /** For `target`: the number of features, up to 1,000. */
  dimension?: number;
  dataSeed?: number;
}

export interface Dataset {
  readonly rows: number;
  readonly features: string[];
  readonly classes: string[];
  readonly notes: string[];
  /** For `target` and `line`: the plane that labelled the points, before any label was flipped. */
  readonly target: { weights: number[]; bias: number } | null;
  toArrays(): { x: (number | null)[][]; y: string[] };
  /** Every row, with a header and the label last. */
  toCsv(): string;
  /** Every row as its label and its values that are not 0. */
  toLibsvm(): string;
  /** Frees its memory at once. A second call does nothing, and runs that use it go on working. */
  dispose(): void;
}

/** A `number` column is one feature, and a `category` is one indicator feature a value. */
export type Role = 'label' | 'number' | 'category' | 'words' | 'ignored';
/** What one of several files, variables or sheets is to the dataset. */
export type PartRole = 'features' | 'labels' | 'class' | 'test-features' | 'test-labels' | 'test-class' | 'ignored';
export type Delimiter = 'tab' | 'comma' | 'semicolon' | 'bar' | 'wide-comma' | 'spaces';

/** What is left out is guessed from the content. */
export interface ReadOptions {
  /** The file's name, for messages. */
  name?: string;
  /** The label's column: its name, or its index from 0. */
  label?: string | number;
  /** Any name that `TextDecoder` knows. UTF-8 by default. */
  encoding?: string;
  /** The table to read among several sheets, arrays or files: its name, or its index from 0. */
  sheet?: string | number;
  /** By the parts' names, or in their order with `null` for a guess. */
  parts?: Readonly<Record<string, PartRole>> | readonly (PartRole | null)[];
  /** Whether the examples are in columns. */
  turn?: boolean;
  /** By the columns' names, or in their order with `null` for a guess. */
  roles?: Readonly<Record<string, Role>> | readonly (Role | null)[];
  header?: boolean;
  delimiter?: Delimiter;
  /** Settles what numbers such as 1,234 and 1.234 mean. */
  decimal?: 'point' | 'comma';
  /** Whether rows of 64, 256 or 784 numbers are square pictures. */
  images?: boolean;
  /** What becomes of infinity and words among numbers. By default they are refused. */
  unreadable?: 'refuse' | 'missing';
  /** The training set, if this file is its test set: the columns are then read in the same way. */
  like?: Dataset;
  /** Whether a test set may lack labels, as one for `run.predict` does. */
  labels?: 'required' | 'optional';
  /** Reads only so many rows, from the top. */
  rows?: number;
}

export interface NamedFile {
  name: string;
  bytes: Uint8Array | ArrayBuffer;
}

/** The build adds the other settings, from the core's own table of them. */
export interface Settings {
  /** A second dataset to test on, in place of a share. Classes and columns are matched by name. */
  test?: Dataset | null;
}

/** `weights`, `bias`, `alpha`, `updates` and `stop` have one entry a model. Under `joint`, the last two have one in all. */
export interface Result {
  classes: string[];
  /** In the data's own units. A kernel that is not linear has none. */
  weights?: number[][];
  bias: number[];
  /** For `kernel`: one α a training row. */
  alpha?: number[][];
  updates: number[];
  stop: ('converged' | 'limit' | 'tolerance' | 'streak' | 'diverged' | 'running')[];
  /** The largest count among the models. */
  steps: number;
  trainErrors: number;
  testErrors: number;
  /** The wrong test rows, by their index in their dataset, ascending. */
  misclassified: number[];
}

/**
 * Rows in the data's own units, with `null` for a missing value. Each has all the columns of the training data, or
 * just the features that the run trains on. A dataset's columns are matched by name.
 */
export type Rows = Arrays['x'] | Dataset;

export interface Run {
  /** Goes to the state after so many steps, forwards or back, and stops at the run's end. */
  seek(step: number): void;
  result(): Result;
  /** Each row's class at the present step, or `null` where there is no prediction. */
  predict(rows: Rows): (string | null)[];
  /** Each row's scores at the present step, with one entry a model. */
  scores(rows: Rows): number[][];
  /** A file's text, for the present step: a table as CSV, the model as JSON, or a NumPy script. */
  export(kind: 'predictions' | 'updates' | 'steps' | 'model' | 'script', options?: { textbook?: string }): string;
  /** Frees its memory at once. A second call does nothing. */
  dispose(): void;
}

export interface Comparison {
  learners: readonly Omit<Settings, 'test' | 'testShare' | 'splitSeed'>[];
  /** Each above 0 and below 1. */
  testShares: readonly number[];
  /** The splits for each share. 20 by default. */
  rounds?: number;
  /** 42 by default. */
  splitSeed?: number;
}

/** Test error rates, with one entry a share. One round has no standard error. */
export interface LearningCurve {
  meanErrors: number[];
  standardErrors: (number | null)[];
  /** How many rounds diverged. They count in the mean. */
  diverged: number[];
}

export interface Repetition {
  /** Its `seed` is the first run's. */
  learner?: Settings;
  /** 100 by default. */
  runs?: number;
  /**
   * What is new in run i. `order`, the default, gives it `seed` + i. `split` also gives it `splitSeed` + i, and `data`
   * a generated set's `dataSeed` + i. Under `folds` it keeps the seed, and tests on fold i of `runs`.
   */
  vary?: 'order' | 'split' | 'data' | 'folds';
  /** Also proves whether each run's training rows are separable. */
  analyse?: boolean;
}

export interface Sweep extends Repetition {
  /** A setting, or a generated set's knob. */
  name: Exclude<keyof Settings, 'test'> | keyof Recipe;
  values: readonly unknown[];
}

/** One value a run. One run has no standard error. */
export interface Sample {
  values: number[];
  mean: number;
  median: number;
  standardError: number | null;
}

export interface Repeats {
  seeds: number[];
  /** How many runs diverged. They count in the measures. */
  diverged: number;
  /** Of all models together. */
  updates: Sample;
  /** The errors are rates. Without test rows there is no test error. */
  trainError: Sample;
  testError: Sample | null;
  /** 1 if every model converged, else 0. */
  converged: Sample;
  /** For two classes and a flat boundary. The norm is ‖w‖ without the bias. */
  bias: Sample | null;
  norm: Sample | null;
  /** Under `analyse`: 1 if a plane separates each model's training rows, else 0. */
  separable: Sample | null;
}

/** Of one model's training rows. What does not apply is `null`. Planes are in the data's own units. */
export interface Analysis {
  /** `null` if neither answer could be proved in time. */
  separable: boolean | null;
  /** Novikoff's R and γ, with the bias folded in as the feature x₀. */
  radius: number;
  margin: number | null;
  /** The plane with that margin. */
  widest: { weights: number[]; bias: number } | null;
  /** A point in both classes' convex hulls, and the rows that form it: in the dataset, and among the training rows. */
  witness: { point: number[]; rows: number[]; positions: number[]; weights: number[]; centreWeight: number } | null;
  /** (R/γ)², where it limits the updates of a run with these settings. */
  bound: number | null;
  noBound: 'undecided' | 'not-separable' | 'other-learner' | 'not-from-zero' | 'too-large' | null;
  /** For two features, the fewest errors of any line, and such a line. */
  fewestErrors: number | null;
  bestLine: { weights: number[]; bias: number } | null;
  noBestLine: 'not-two-features' | 'ties-count' | 'too-many-points' | 'out-of-time' | null;
}

export interface AnalysisOptions {
  /** The time allowed for each model. 60 by default. */
  seconds?: number;
}

/** A program's weights from its start on, at each update or at each step. The bias is first, last or absent. */
export type History = readonly ArrayLike<number>[];

export interface Check {
  verdict: 'frozen' | 'right' | 'labels' | 'unfinished' | 'sign' | 'bias' | 'needless' | 'unexplained';
  /** The index of the first entry that the perceptron's rule does not explain. */
  at: number | null;
  /** η, unless no change shows it. */
  rate: number | null;
  bias: 'first' | 'last' | 'none';
  /** The class that is +1. */
  positive: string;
  /** The diagnosis, with any other convention that may explain the history. */
  message: string;
  /** They replay the lawful part, and then visit the row of the fault. The later class is +1 there. */
  settings: Settings;
}

export interface Core {
  dataset(source: MeasuredSet | GeneratedSet | Gate | Arrays, recipe?: Recipe): Dataset;
  /** Reads one file in any format, or several: features and their labels, or one file a class. */
  read(bytes: Uint8Array | ArrayBuffer | readonly NamedFile[], options?: ReadOptions): Promise<Dataset>;
  /** Trains to the end. */
  train(data: Dataset, settings?: Settings): Result;
  /** A run at step 0, to be wound either way. */
  start(data: Dataset, settings?: Settings): Run;
  /** Trains every learner on the same random splits, and gives one curve a learner. */
  compare(data: Dataset, options: Comparison): LearningCurve[];
  /** For two classes: whether a plane separates them, and how long the perceptron can take. */
  analyse(data: Dataset, settings?: Settings, options?: AnalysisOptions): Analysis;
  /** The same for any number of classes, with one entry a model. */
  analyseModels(data: Dataset, settings?: Settings, options?: AnalysisOptions): Analysis[];
  /** Judges the weights that your own perceptron logged on two classes. `settings` may choose and prepare the data. */
  check(data: Dataset, history: History, settings?: Settings): Check;
  /** Trains one learner many times. */
  repeat(data: Dataset, options?: Repetition): Repeats;
  /** Does that once for each value of a setting or a knob. */
  sweep(data: Dataset, options: Sweep): Repeats[];
}
