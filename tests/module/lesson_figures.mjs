// Works out a lesson's figure with the core, from the address that the lesson gives for it.
import { core, open } from './page.mjs';

const sum = (values) => values.reduce((a, b) => a + b, 0);

function once(make) {
  let value;
  return () => (value ??= make());
}

function measuresOf(address) {
  const {
    data,
    learners: [settings],
    plan,
    study,
  } = open([...address]);
  const arrays = once(() => data.toArrays());
  const result = once(() => {
    if (address.get('step') === 'end') return core.train(data, settings);
    const run = core.start(data, settings);
    run.seek(Number(address.get('step') ?? 0));
    return run.result();
  });
  const analyses = once(() => core.analyseModels(data, settings));
  const studied = once(study);
  const testErrors = (learner) => studied()[learner - 1][0].testError;
  const studyError = (learner, share) => 100 * studied()[learner - 1].meanErrors[share - 1];
  const rows = () => arrays().y.filter((label) => result().classes.includes(label)).length;
  const heldOut = (share) => Math.ceil(share * rows());

  // Arguments count from 1, as the page does.
  return {
    setting: (name) => Number(address.get(name)),
    rows,
    testRows: () => heldOut(settings.testShare),
    features: () => (settings.features ?? data.features).length,
    classes: () => result().classes.length,
    class: (index) => result().classes[index - 1],
    point: (row) => arrays().x[row - 1],
    label: (row) => arrays().y[row - 1],
    weights: () => result().weights[0],
    bias: () => result().bias[0],
    score: (row) => sum(arrays().x[row - 1].map((x, i) => x * result().weights[0][i])) + result().bias[0],
    models: () => result().bias.length,
    converged: () => result().stop.filter((stop) => stop === 'converged').length,
    steps: () => result().steps,
    updates: () => sum(result().updates),
    trainErrors: () => result().trainErrors,
    testErrors: () => result().testErrors,
    separable: () => analyses().filter(({ separable }) => separable).length,
    radius: () => analyses()[0].radius,
    margin: () => analyses()[0].margin,
    bound: () => Math.floor(analyses()[0].bound),
    fewestErrors: () => analyses()[0].fewestErrors,
    witnessRows: () => analyses()[0].witness.rows.length,
    runsMean: (learner) => 100 * testErrors(learner).mean,
    runsStandardError: (learner) => 100 * testErrors(learner).standardError,
    runsLeast: (learner) => 100 * Math.min(...testErrors(learner).values),
    runsMost: (learner) => 100 * Math.max(...testErrors(learner).values),
    studyRows: (share) => rows() - heldOut(plan.values[share - 1]),
    studyError,
    studyStandardError: (learner, share) => 100 * studied()[learner - 1].standardErrors[share - 1],
    studyGap: (learner, share, ...other) => studyError(learner, share) - studyError(...other),
  };
}

const known = new Map();

/** `is` names a measure, and then its arguments: "score 3". */
export function measure(setup, { is, with: changes = '' }) {
  const [keys, changed] = [setup, changes].map((link) => new URLSearchParams(link.replace(/^[^#]*#/, '')));
  for (const key of [...changed.keys(), 'check', 'end']) keys.delete(key);
  for (const [key, value] of changed) keys.append(key, value);
  if (!known.has(String(keys))) known.set(String(keys), measuresOf(keys));
  const [name, ...args] = is.split(' ');
  const measures = known.get(String(keys));
  if (!measures[name]) throw new Error(`"${name}" is none of ${Object.keys(measures).join(', ')}`);
  return measures[name](...args);
}
