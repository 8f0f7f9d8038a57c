// What follows the "#" of a link. docs/sharing.md has the format.
import { RefusalError } from '../module/reply.ts';
import { msg } from '../text/text.ts';
import { compress, decompress } from './compression.ts';
import {
  checksum,
  isReadable,
  type Moment,
  type Packed,
  type Pairs,
  sizeOf,
  slots,
  valueOfKey,
  version,
  without,
} from './moment.ts';

/** Within what every current browser opens. */
export const mostLinkLength = 64_000;
/** Of each dataset in a link, unpacked. */
export const mostLinkBytes = 8 * 2 ** 20;

const tooLargeForLink = () =>
  new RefusalError(
    'too-large',
    msg('It is too large for a link, which holds at most {0} characters. Send it as a file instead.', mostLinkLength),
  );

const cutShort = () =>
  new RefusalError(
    'cut-short',
    msg(
      'It is cut short. Copy the whole link, which ends in "&end". If you shortened it on purpose, delete "check=…" too.',
    ),
  );

const texts = new WeakMap<Packed, Promise<string>>();

function textOf(packed: Packed): Promise<string> {
  if (sizeOf(packed) > mostLinkBytes) throw tooLargeForLink();
  if (!texts.has(packed)) texts.set(packed, compress(packed));
  return texts.get(packed) as Promise<string>;
}

export function pairsOf(fragment: string): Pairs {
  return [...new URLSearchParams(fragment)];
}

/** The check comes early and "end" last, so that a link cannot be cut anywhere unnoticed. */
export async function writeLink(moment: Moment): Promise<string> {
  const pairs = without(moment.pairs, 'v');
  for (const slot of slots) if (moment[slot]) pairs.push([slot, await textOf(moment[slot])]);
  const spelled = new URLSearchParams([['v', String(version)], ['check', checksum(pairs)], ...pairs]).toString();
  const fragment = `${spelled.replace(/%(2C|3A|3B)/g, decodeURIComponent)}&end`;
  if (fragment.length > mostLinkLength) throw tooLargeForLink();
  return fragment;
}

/** `changed` says that it no longer matches its check: a hand's edit and damage look the same. */
export async function readLink(fragment: string): Promise<{ moment: Moment; changed: boolean }> {
  if (/^v(=\d?)?(&(c|ch|che|chec)?)?$/.test(fragment)) throw cutShort();
  const all = pairsOf(fragment);
  // The app refuses another version, whose other keys may mean anything.
  if (!isReadable(valueOfKey(all, 'v') ?? '1')) return { moment: { pairs: all }, changed: false };
  // Decoded, since a mail program may have escaped more of it.
  const length = all.reduce((sum, [key, value]) => sum + 1 + key.length + value.length, 0);
  if (length > mostLinkLength) throw tooLargeForLink();

  // The full stop or bracket of the sentence around a link may have stuck to its end.
  const pairs = all.filter(([key]) => !/^end\P{L}*$/u.test(key));
  const check = valueOfKey(pairs, 'check');
  if (check !== undefined && pairs.length === all.length) throw cutShort();
  const moment: Moment = { pairs: without(pairs, 'check', ...slots) };
  for (const slot of slots) {
    const [first, second] = pairs.filter(([key]) => key === slot);
    if (second) throw new RefusalError('address', msg('"{0}" is given more than once. Keep one.', slot));
    if (first) moment[slot] = { ...(await decompress(first[1], mostLinkBytes)), shared: true };
  }
  return { moment, changed: check !== undefined && check !== checksum(without(pairs, 'v', 'check')) };
}
