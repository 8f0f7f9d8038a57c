// A packed dataset as text: zlib, whose checksum finds damage, and then base64url.
import { RefusalError } from '../module/reply.ts';
import { msg } from '../text/text.ts';
import { newId, type Packed } from './moment.ts';

/** Whole groups of three bytes and of four letters, and little enough to leave the page its frames. */
const pieceBytes = 3 * 4096;
const pieceLetters = 4 * 1024;

const damaged = () => new RefusalError('damaged', msg('Its data is damaged or cut short. Ask for it again.'));

/** Takes the pieces of a long job, and lets the page draw in between. */
async function inPieces(length: number, size: number, take: (start: number, end: number) => unknown): Promise<void> {
  let rested = performance.now();
  for (let start = 0; start < length; start += size) {
    await take(start, start + size);
    if (performance.now() - rested < 12) continue;
    await new Promise((resolve) => setTimeout(resolve));
    rested = performance.now();
  }
}

/** Sends bytes through zlib piece by piece, and stops as soon as more than `most` have come out. */
async function through(
  { readable, writable }: CompressionStream,
  feed: (write: (bytes: BufferSource) => Promise<void>) => Promise<void>,
  most = Number.POSITIVE_INFINITY,
): Promise<Uint8Array<ArrayBuffer>> {
  const pieces: BlobPart[] = [];
  let size = 0;
  const collect = (piece: Uint8Array<ArrayBuffer>) => {
    size += piece.length;
    if (size > most) throw new RangeError();
    pieces.push(piece);
  };
  const writer = writable.getWriter();
  const fed = feed((bytes) => writer.write(bytes)).then(() => writer.close());
  await Promise.all([readable.pipeTo(new WritableStream({ write: collect })), fed]).catch(() => {
    throw size > most
      ? new RefusalError(
          'too-large',
          msg('Its data unpacks to more than the limit of {0} MB. Ask for smaller data.', most / 2 ** 20),
        )
      : damaged();
  });
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

export async function compress({ content }: Packed): Promise<string> {
  const bytes = await through(new CompressionStream('deflate'), (write) =>
    inPieces(content.length, pieceBytes, (start, end) => write(content.subarray(start, end))),
  );
  let text = '';
  await inPieces(bytes.length, pieceBytes, (start, end) => {
    const letters = btoa(String.fromCharCode(...bytes.subarray(start, end)));
    text += letters.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  });
  return text;
}

export async function decompress(text: string, mostBytes: number): Promise<Packed> {
  const bytesOf = (letters: string) =>
    Uint8Array.from(atob(letters.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));
  const content = await through(
    new DecompressionStream('deflate'),
    (write) => inPieces(text.length, pieceLetters, (start, end) => write(bytesOf(text.slice(start, end)))),
    mostBytes,
  );
  if (content.length === 0) throw damaged();
  return { id: newId(), content };
}
