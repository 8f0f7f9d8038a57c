// The data that is open, as far as reading a test set for it needs to know.
import type { Host } from '../page/host.ts';
import type { Plan } from '../reading/types.ts';

export interface TrainingSet {
  /** Of its file. Empty if it came from none. */
  name: string;
  /** Its features and classes, as a packed dataset. Empty while it has no rows. */
  outline: Uint8Array;
}

/** How each file was read, which its dataset alone does not tell: the label's place, and the columns left out. */
const plans: (TrainingSet & { plan: Plan })[] = [];

export function trainingSet(host: Host): Promise<TrainingSet> {
  return new Promise((resolve) => {
    host.on<string>('trainingSetOutline', (name, outline) => resolve({ name, outline }));
    host.send('outlineTrainingSet');
  });
}

export function rememberPlan(set: TrainingSet, plan: Plan): void {
  plans.push({ ...set, plan });
}

export function rememberedPlan({ name, outline }: TrainingSet): Plan | undefined {
  const same = (other: Uint8Array) =>
    other.length === outline.length && other.every((byte, at) => byte === outline[at]);
  return plans.findLast((known) => known.name === name && same(known.outline))?.plan;
}
