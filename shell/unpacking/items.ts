// What comes out of a file, and the helpers that the binary formats share.

import { Inflate } from 'pako';
import { msg, type Text } from '../text/text.ts';

export type Numbers = Uint8Array | Float32Array | Float64Array;

export type Content =
  /** Text that is still to be decoded. */
  | { bytes: Uint8Array; literal?: boolean }
  | { text: string; tabbed?: boolean; literal?: boolean }
  /** Row by row. */
  | { numbers: Numbers; columns: number }
  /** Why it cannot be used. That stops no other part from being read. */
  | { problem: { code: string; text: Text } };

/** The flags are those of `reading::FilePart`. */
export type Item = Content & { name: string; packed?: boolean; sheet?: boolean; hidden?: boolean };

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

export const unusable = (text: Text): Content => ({ problem: { code: 'format', text } });

export const complexNumbers = () =>
  unusable(msg('It holds complex numbers. Save their real and imaginary parts apart.'));

const oneLine = (text: string) => text.replace(/\s*[\t\r\n]\s*/g, ' ');

/** One line a row, so that a message's line is the row. */
export function tabbedText(rows: string[][]): string {
  const quoted = (line: string) => (line.includes('"') ? `"${line.replaceAll('"', '""')}"` : line);
  return rows.map((row) => row.map(oneLine).map(quoted).join('\t')).join('\n');
}

/** An array of strings. One row or column of them is a list, whose strings are taken as they are. */
export function stringRows(rows: string[][]): Content {
  if (rows.length > 1 && rows.some((row) => row.length > 1)) return { text: tabbedText(rows), tabbed: true };
  const lines = rows.flat().map((text) => `${oneLine(text)}\n`);
  return { text: lines.join(''), literal: true };
}

/** zlib or gzip, with its checksums. The browser's own decoder refuses a gzip of several members. */
export function inflated(bytes: Uint8Array, limits: Limits, claimed = 0): Uint8Array {
  const inflate = new Inflate();
  inflate.onData = (chunk) => {
    limits.unpacked(chunk.length, claimed);
    Inflate.prototype.onData.call(inflate, chunk);
  };
  expect(inflate.push(bytes, true));
  return inflate.result;
}
