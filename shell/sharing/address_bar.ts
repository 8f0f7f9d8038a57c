// The address that follows the work. Browsers record and synchronise it, so imported data stays out of it.
import type { AllowedKeys } from '#messages';
import { writeLink } from './link.ts';
import { hasImportedData, type Moment, type Pairs, valueOfKey, without } from './moment.ts';

function mayStand(key: string, { data }: Moment, allowed: AllowedKeys): boolean {
  return (data ? allowed.besideData : allowed.besideTest).includes(key);
}

/** In place of data that is private or too large, `local` names the autosave's record. */
export async function barAddress(moment: Moment, work: string, allowed: AllowedKeys): Promise<string> {
  const { pairs } = moment;
  const local: Pairs = [['local', work]];
  return (hasImportedData(moment) ? Promise.reject() : writeLink(moment))
    .catch(() => writeLink({ pairs: [...local, ...pairs.filter(([key]) => mayStand(key, moment, allowed))] }))
    .catch(() => writeLink({ pairs: [...local, ['all', 'true']] }));
}

/** A `local` address with what it withheld from `kept`. What it says itself comes first. */
export function completed(typed: Pairs, kept: Moment, allowed: AllowedKeys): Moment {
  const all = valueOfKey(typed, 'all') !== undefined;
  // Keys from the record are read by the record's version.
  const pairs = without(typed, 'local', ...(all ? ['all', 'v'] : []));
  const given = (key: string) => valueOfKey(pairs, key) !== undefined;
  if (kept.data && ['dataset', 'example', 'points'].some(given)) return { pairs };
  // Rows to predict were read for the columns of one dataset.
  const otherSet = given('dataset') && valueOfKey(pairs, 'dataset') !== valueOfKey(kept.pairs, 'dataset');
  if (kept.unlabelled && otherSet) return { pairs };
  const withheld = (key: string) => all || !mayStand(key, kept, allowed);
  return { ...kept, pairs: [...pairs, ...kept.pairs.filter(([key]) => withheld(key) && !given(key))] };
}
