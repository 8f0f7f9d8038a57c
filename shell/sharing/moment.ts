// One moment of the playground. Links, files and the autosave each hold one.

export type Pairs = [key: string, value: string][];

/** A dataset as core/perceptron/data/packing.hpp packs it. */
export interface Packed {
  /** Names it in the autosave. */
  id: string;
  /** Not a Blob, which a private WebKit window cannot store. */
  content: Uint8Array<ArrayBuffer>;
  /** Whether it came in a link, and so may stay in the address. */
  shared?: boolean;
}

/** The datasets that travel beside the pairs: to train on, to test on, and to predict. */
export const slots = ['data', 'test', 'unlabelled'] as const;
export type Slot = (typeof slots)[number];
export type BySlot<Value> = { [slot in Slot]?: Value | undefined };

export interface Moment extends BySlot<Packed> {
  pairs: Pairs;
}

/** Of links and files. The page writes this version, and reads every one up to it. */
export const version = 3;

export function isReadable(given: string): boolean {
  return /^[1-9]\d*$/.test(given) && Number(given) <= version;
}

export function newId(): string {
  return (crypto.getRandomValues(new BigUint64Array(1))[0] as bigint).toString(36);
}

export function sizeOf(packed?: Packed): number {
  return packed?.content.length ?? 0;
}

export function sizeOfAll(moment: Moment): number {
  return slots.reduce((sum, slot) => sum + sizeOf(moment[slot]), 0);
}

export function idsOf(moment: Moment): BySlot<string> {
  return Object.fromEntries(slots.map((slot) => [slot, moment[slot]?.id]));
}

export function valueOfKey(pairs: Pairs, wanted: string): string | undefined {
  return pairs.find(([key]) => key === wanted)?.[1];
}

export function without(pairs: Pairs, ...keys: string[]): Pairs {
  return pairs.filter(([key]) => !keys.includes(key));
}

/** Whether it has drawn or imported data. */
export function hasOwnData(work: { pairs: Pairs } & BySlot<unknown>): boolean {
  return slots.some((slot) => work[slot]) || Boolean(valueOfKey(work.pairs, 'points'));
}

/** Whether any of its rows came from the user's files, and not in a link. */
export function hasImportedData(moment: Moment): boolean {
  const drawn = valueOfKey(moment.pairs, 'origin') === 'drawn';
  return slots.some((slot) => moment[slot] && !moment[slot].shared && !(slot === 'data' && drawn));
}

/** The same for two moments with the same drawn or imported rows. */
export function rowsKey(pairs: Pairs, { data, test, unlabelled }: BySlot<string>): string {
  return `${data ?? valueOfKey(pairs, 'points')} ${test} ${unlabelled}`;
}

/** FNV-1a over the UTF-16 code units of the pairs as compact JSON. It finds accidents, and proves nothing. */
export function checksum(pairs: Pairs): string {
  const text = JSON.stringify(pairs);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}
