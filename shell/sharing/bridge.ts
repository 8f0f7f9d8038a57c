// Takes moments from the app, and opens them in it. See web/sharing/sharing.cpp.
import { type Refusal, RefusalError } from '../module/reply.ts';
import type { Host } from '../page/host.ts';
import { type Moment, newId, type Packed, type Pairs, sizeOf, slots } from './moment.ts';
import { refusals } from './words.ts';

type Slot = (typeof slots)[number];
type Described = { pairs: Pairs; playing: boolean } & Record<Slot, number>;

const largeBytes = 2 ** 20;

/** The last dataset in each slot, with the app's number for it. */
const known: Partial<Record<Slot, { number: number; packed: Packed | undefined }>> = {};

export function packedContent(host: Host, slot: Slot): Packed['content'] {
  let content: Packed['content'] | undefined;
  host.native.usePacked(slot === 'test', (bytes) => {
    content = bytes.length > largeBytes ? new Blob([bytes]) : bytes.slice();
  });
  if (!content) throw refusals.noMemory();
  return content;
}

export function capture(host: Host): Moment & { playing: boolean } {
  const described: Described = JSON.parse(host.native.moment());
  const attachment = (slot: Slot) => {
    const number = described[slot];
    if (known[slot]?.number !== number) {
      // Noted first, so that data which cannot be packed is not tried again in every frame.
      known[slot] = { number, packed: undefined };
      if (number > 0) known[slot].packed = { id: newId(), content: packedContent(host, slot) };
    }
    if (number > 0 && !known[slot]?.packed) throw refusals.noMemory();
    return known[slot]?.packed;
  };
  return { ...described, data: attachment('data'), test: attachment('test') };
}

/** Replaces what is on screen, or rejects with the app's refusal and changes nothing. The host gets "beforeopen" and "open". */
export async function openMoment(host: Host, moment: Moment, wanted = () => true): Promise<void> {
  const parts = slots.flatMap((slot) => moment[slot]?.content ?? []);
  const bytes = parts.length > 0 ? new Uint8Array(await new Blob(parts).arrayBuffer()) : undefined;
  if (!wanted()) return;
  host.dispatchEvent(new Event('beforeopen'));
  let refusal: Refusal | null = null;
  host.on<Refusal | null>('momentOpened', (reply) => {
    refusal = reply;
  });
  host.send('openMoment', { pairs: moment.pairs, dataBytes: sizeOf(moment.data) }, bytes);
  if (refusal) throw new RefusalError(refusal);
  host.dispatchEvent(new Event('open'));
  const described: Described = JSON.parse(host.native.moment());
  for (const slot of slots)
    known[slot] = { number: described[slot], packed: described[slot] ? moment[slot] : undefined };
}
