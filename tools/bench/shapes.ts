// The module against Python, on data of many shapes.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { peerTime } from './python.ts';
import { ratio, report } from './report.ts';
import { shapeFiles } from './shape-files.ts';
import type { Job } from './shape-job.ts';

const jobs: [file: keyof typeof shapeFiles, title: string, work: Job['work'], learner?: object][] = [
  ['small.csv', '`classic`, 100 epochs', 'train', { epochs: 100 }],
  ['large.csv', '`classic`, 10 epochs', 'train', { epochs: 10 }],
  ['large.csv', '`classic`, standardised', 'train', { epochs: 10, scale: 'standard' }],
  ['large.csv', '`averaged`, 10 epochs', 'train', { algorithm: 'averaged', epochs: 10 }],
  ['large.csv', '`sgd`, 10 epochs', 'train', { algorithm: 'sgd', epochs: 10 }],
  ['large.csv', '`pocket`, 1,000 updates', 'train', { algorithm: 'pocket', maxUpdates: 1000 }],
  ['large.csv', '`random-mistake`, 300 updates', 'train', { order: 'random-mistake', maxUpdates: 300 }],
  ['large.csv', 'Reading CSV', 'read'],
  ['medium.csv', 'The Gaussian kernel, 2 epochs', 'train', { algorithm: 'kernel', kernel: 'rbf', epochs: 2 }],
  ['medium.csv', 'Writing CSV', 'write'],
  ['classes.csv', '`classic`, 5 epochs', 'train', { epochs: 5 }],
  ['classes.csv', 'Reading CSV', 'read'],
  ['narrow.csv', 'Reading CSV', 'read'],
  ['wide.csv', 'Reading CSV', 'read'],
  ['survey.csv', 'Reading CSV', 'read'],
  ['category.csv', 'The analysis', 'analyse'],
  ['text.svm', '`classic`, 5 epochs', 'train', { epochs: 5 }],
  ['text.svm', '`sgd`, 5 epochs', 'train', { algorithm: 'sgd', epochs: 5 }],
  ['text.svm', '`pocket`, 300 updates', 'train', { algorithm: 'pocket', maxUpdates: 300 }],
  ['text.svm', 'Reading LIBSVM', 'read'],
  ['counts.svm', '`classic`, 5 epochs', 'train', { epochs: 5 }],
  ['counts.svm', '`sgd`, 5 epochs', 'train', { algorithm: 'sgd', epochs: 5 }],
  ['counts.svm', '`averaged`, 5 epochs', 'train', { algorithm: 'averaged', epochs: 5 }],
  ['text.svm', '`asgd`, 5 epochs', 'train', { algorithm: 'asgd', epochs: 5 }],
  ['short.svm', 'Repeating `classic` 30 times', 'repeat'],
];

export async function benchShapes(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'shapes-'));
  try {
    for (const [name, { text }] of Object.entries(shapeFiles)) writeFileSync(join(folder, name), text());
    const figures = jobs.map(([file, title, work, learner = {}]) => {
      const job: Job = { path: join(folder, file), work, learner };
      const output = execFileSync(process.execPath, ['tools/bench/shape-job.ts', JSON.stringify(job)]);
      const times: number[] = JSON.parse(output.toString());
      return {
        Data: shapeFiles[file].about,
        Work: title,
        'First call (ms)': times[0],
        ...ratio(Math.min(...times), peerTime('shape_peers.py', job)),
      };
    });
    report('Many shapes of data', figures);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
