import { load, type Result } from 'perceptron-playground';

const core = await load();
const digits = core.dataset('digits');
const result: Result = core.train(digits, { algorithm: 'pocket', epochs: 5, testShare: 0.25 });
console.log(`${result.bias.length} models, under 10% wrong: ${result.testErrors < 45}`);

// @ts-expect-error The types know the learners' names.
export const misspelt = () => core.train(digits, { algorithm: 'packet' });
