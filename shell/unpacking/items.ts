// What comes out of a file, and the helpers that the binary formats share.

import type { SheetData } from 'read-excel-file/universal';
import { RefusalError } from '../text/refusal.ts';
import { msg } from '../text/text.ts';

export interface Sheet {
  sheet: string;
  data: SheetData;
  hidden: boolean;
}
export type Workbook = Sheet[];

export type Numbers = Uint8Array | Float32Array | Float64Array;

export type Content =
  /** Text that is still to be decoded. */
  | { bytes: Uint8Array }
  | { text: string; tabbed: boolean }
  /** Row by row. */
  | { numbers: Numbers; columns: number }
  | { workbook: Workbook };

/** `packed` if it came in a file with others. */
export type Item = Content & { name: string; packed?: boolean };

/** Each refuses a size past the core's limits. */
export interface Limits {
  /** `bytes` more have been unpacked. `claimed` is the whole of a stream that is being unpacked, if it says. */
  unpacked(bytes: number, claimed?: number): void;
  table(rows: number, columns: number, cellsOfAllSheets?: number): void;
}

export const startsWith = (bytes: Uint8Array, start: string) =>
  [...start].every((letter, at) => bytes[at] === letter.charCodeAt(0));

export const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** Anything but a refusal becomes the message that the file is damaged. */
export function expect(holds: unknown): asserts holds {
  if (!holds) throw new RangeError('damaged');
}

export const complexNumbers = (name: string) =>
  new RefusalError('format', msg('"{0}" holds complex numbers. Save their real and imaginary parts apart.', name));

/** One line a row, so that a message's line is the row. */
export function tabbedText(rows: string[][]): string {
  const cell = (text: string) => {
    const line = text.replace(/\s*[\t\r\n]\s*/g, ' ');
    return line.includes('"') ? `"${line.replaceAll('"', '""')}"` : line;
  };
  return rows.map((row) => row.map(cell).join('\t')).join('\n');
}

export async function inflated(bytes: Uint8Array, format: 'gzip' | 'deflate', limits: Limits, claimed = 0) {
  const stream = new Blob([bytes as Uint8Array<ArrayBuffer>]).stream().pipeThrough(new DecompressionStream(format));
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      limits.unpacked(next.value.length, claimed);
      chunks.push(next.value);
      size += next.value.length;
    }
  } finally {
    await reader.cancel().catch(() => {});
  }
  const whole = new Uint8Array(size);
  size = 0;
  for (const chunk of chunks) {
    whole.set(chunk, size);
    size += chunk.length;
  }
  return whole;
}
