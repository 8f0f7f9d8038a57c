// Writes the tables that tell a word's letters, marks and lower case, from the Unicode data of this Node.js:
//   ./dev run node tools/unicode.ts
import { writeFileSync } from 'node:fs';

const edges: number[] = [];
const markEdges: number[] = [];
const runs: { first: number; last: number; step: number; shift: number }[] = [];
for (let code = 0; code <= 0x10ffff; code++) {
  const character = String.fromCodePoint(code);
  if (/[\p{L}\p{N}_]/u.test(character) !== (edges.length % 2 === 1)) edges.push(code);
  if (/\p{M}/u.test(character) !== (markEdges.length % 2 === 1)) markEdges.push(code);

  const shift = (character.toLowerCase().codePointAt(0) as number) - code;
  if (shift === 0) continue;
  const run = runs.at(-1);
  const step = run ? code - run.last : 0;
  if (run?.shift === shift && (run.first === run.last ? step <= 2 : step === run.step))
    Object.assign(run, { last: code, step });
  else runs.push({ first: code, last: code, step: 1, shift });
}

const hex = (code: number) => `0x${code.toString(16)}`;
const lines = (items: string[]) => `${items.join(' ')} `.replace(/(.{1,116}) /g, '    $1\n');

writeFileSync(
  new URL('../core/perceptron/text/letter_tables.inc', import.meta.url),
  `// Written by tools/unicode.ts, from Unicode ${process.versions.unicode}.

/// In turn, where a range of letters, digits and "_" begins, and where it has ended.
constexpr auto wordEdges = std::to_array<char32_t>({
${lines(edges.map((code) => `${hex(code)},`))}});

/// The same for marks, such as accents and vowel signs.
constexpr auto markEdges = std::to_array<char32_t>({
${lines(markEdges.map((code) => `${hex(code)},`))}});

constexpr auto capitalRuns = std::to_array<CapitalRun>({
${lines(runs.map(({ first, last, step, shift }) => `{${hex(first)},${hex(last)},${step},${shift}},`))}});
`,
);
