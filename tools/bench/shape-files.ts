// Generated files in the shapes that people bring.
import { seeded } from './random.ts';

const random = seeded(11);
const list = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index));
const dot = (x: number[], w: number[]) => x.reduce((sum, value, i) => sum + value * (w[i] ?? 0), 0);

function csv(rows: (number | string)[][]): string {
  const header = [...list((rows[0]?.length ?? 1) - 1, (i) => `x${i + 1}`), 'label'];
  return [header, ...rows].map((row) => `${row}\n`).join('');
}

/** Normal features, labelled by a plane with noise. */
function measurements(rows: number, width: number, noise = 0.3): number[][] {
  const plane = list(width, random.normal);
  const blur = noise * Math.hypot(...plane);
  return list(rows, () => {
    const x = list(width, random.normal);
    return [...x, dot(x, plane) + blur * random.normal() > 0 ? 1 : -1];
  });
}

function counts(rows: number, width: number, classes: number): number[][] {
  const planes = list(classes, () => list(width, random.normal));
  return list(rows, () => {
    const x = list(width, () => random.below(16));
    const centred = x.map((value) => value - 7.5);
    const scores = planes.map((plane) => dot(centred, plane) + 6 * random.normal());
    return [...x, scores.indexOf(Math.max(...scores))];
  });
}

/** Documents of 47,000 words, of which the first are much the commonest. */
function documents(rows: number, length = () => 75, size = () => (1 + random.below(999_999)) / 1e6): string {
  const words = 47_000;
  const plane = list(words + 1, random.normal);
  return list(rows, () => {
    const used = [...new Set(list(length(), () => Math.ceil(words ** Math.sqrt(random.uniform()))))].sort(
      (a, b) => a - b,
    );
    const cells = used.map((word) => [word, size()] as const);
    const score = cells.reduce((sum, [word, value]) => sum + value * (plane[word] ?? 0), random.normal());
    return `${score > 0 ? 1 : -1} ${cells.map((cell) => cell.join(':')).join(' ')}\n`;
  }).join('');
}

/** Real texts differ much in length, and have most of their words once. */
const textLength = () => Math.ceil(60 * Math.exp(0.7 * random.normal()));
const wordCount = () => Math.ceil(-0.7 * Math.log(1 - random.uniform())) || 1;

/** A category's two indicators, which sum to 1, go in front. */
const withCategory = (rows: number[][]) => rows.map((row) => [...(random.below(2) ? [1, 0] : [0, 1]), ...row]);

const rounded = (rows: number[][]) => rows.map((row) => row.map((value) => Number(value.toFixed(3))));

/** A survey's answers, of which every second one is a word. */
function answers(rows: number[][]): (number | string)[][] {
  const words = ['never', 'less than monthly', 'monthly', 'weekly', 'daily', 'several times a day'];
  return rows.map((row) => row.map((value, i) => (i % 2 ? `${words[value % words.length]}` : value)));
}

export const shapeFiles = {
  'small.csv': { about: '1,000 × 20 doubles', text: () => csv(measurements(1000, 20)) },
  'medium.csv': { about: '8,000 × 20 doubles', text: () => csv(measurements(8000, 20)) },
  'large.csv': { about: '20,000 × 100 doubles', text: () => csv(measurements(20_000, 100)) },
  'classes.csv': { about: '20,000 × 16 counts in 26 classes', text: () => csv(counts(20_000, 16, 26)) },
  'category.csv': { about: '400 × 80 doubles and a category', text: () => csv(withCategory(measurements(400, 80, 2))) },
  'text.svm': { about: '20,000 sparse rows', text: () => documents(20_000) },
  'short.svm': { about: '200 sparse rows', text: () => documents(200) },
  'narrow.csv': { about: '100,000 × 2 short decimals', text: () => csv(rounded(measurements(100_000, 2))) },
  'wide.csv': { about: '200 × 3,000 short decimals', text: () => csv(rounded(measurements(200, 3000))) },
  'survey.csv': { about: '30,000 × 10 counts and words', text: () => csv(answers(counts(30_000, 10, 2))) },
  'counts.svm': { about: '20,000 texts as word counts', text: () => documents(20_000, textLength, wordCount) },
};
