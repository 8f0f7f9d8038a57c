// Takes moments from the app, and opens them in it. See web/features/sharing/moments.hpp.
import { Attachment, type MomentOnScreen, type WorkSummary } from '#messages';
import type { Host } from '../page/host.ts';
import { joinedBytes } from '../page/native.ts';
import { type BySlot, hasOwnData, type Moment, newId, type Packed, type Slot, sizeOf, slots } from './moment.ts';

export interface OnScreen extends Moment, Pick<MomentOnScreen, 'playing' | 'edited'> {
  /** Tells other data from an edit of the same data, for as long as the page lives. Empty for a mere built-in set. */
  source: string;
}

/** The last dataset in each slot, with the app's number for it. */
const known: BySlot<{ number: number; packed?: Packed; failure?: unknown }> = {};

export function packedContent(host: Host, slot: Slot): Packed['content'] {
  return host.native.ask('PackData', { which: Attachment[slot] });
}

function attachment(host: Host, slot: Slot, number: number): Packed | undefined {
  if (known[slot]?.number !== number) {
    try {
      known[slot] = number > 0 ? { number, packed: { id: newId(), content: packedContent(host, slot) } } : { number };
    } catch (failure) {
      // Noted, so that data which cannot be packed is not tried again in every frame.
      known[slot] = { number, failure };
    }
  }
  if (known[slot].failure) throw known[slot].failure;
  return known[slot].packed;
}

export function capture(host: Host): OnScreen {
  const described = host.native.ask('DescribeMoment');
  const { pairs, playing, edited, identity, test, unlabelled } = described;
  const source = hasOwnData(described) ? `${identity} ${test} ${unlabelled}` : '';
  const moment: OnScreen = { pairs, playing, edited, source };
  for (const slot of slots) moment[slot] = attachment(host, slot, described[slot]);
  return moment;
}

function message(moment: Moment) {
  const bytes = joinedBytes(slots.flatMap((slot) => moment[slot]?.content ?? []));
  return { pairs: moment.pairs, sizes: slots.map((slot) => sizeOf(moment[slot])), bytes };
}

/** Of the moment on screen, unless another is given. */
export function summarise(host: Host, moment?: Moment): WorkSummary | undefined {
  return host.ask('Summarise', moment ? message(moment) : { sizes: [], bytes: new Uint8Array() }) ?? undefined;
}

/** Throws the app's refusal, and then changes nothing. */
export function openMoment(host: Host, moment: Moment, play: boolean): void {
  const opened = host.ask('OpenMoment', { ...message(moment), play });
  if (!opened) return;
  for (const slot of slots) {
    // What came packed need not be packed again. What the pairs spelled, such as many points, has yet to be.
    const packed = moment[slot];
    if (packed && opened[slot]) known[slot] = { number: opened[slot], packed };
  }
}
