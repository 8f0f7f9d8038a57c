// Finds the weights in what a program printed: "epoch 3: w = [1. 2.] b = 0.5", a list of arrays, or bare rows.
import { RefusalError } from '../text/refusal.ts';
import { msg } from '../text/text.ts';

const number = String.raw`[-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|(?:nan|inf)\b)`;
const tokens = new RegExp(String.raw`(${number})|([\p{L}_][\p{L}\d_]*)|[=:]\s*|\.\.\.|[[\]();\n]`, 'giu');
const alone = new RegExp(String.raw`[[(]\s*(${number})\s*[\])]`, 'gi');
const namesWeights =
  /^(w|b|θ|th)(_?\d+|_\w+)?$|weight|bias|theta|coef|intercept|threshold|offset|history|权|偏置|阈值/i;
const namesData = /^[xy](_?\w)?$/i;

/** Numbers that stand together, and the word before them. */
interface Piece {
  name: string;
  numbers: number[];
}

/** Without counters, the names of types, and brackets round a single number. */
function plain(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replace(/\b(dtype|grad_fn|requires_grad|device|shape)=(\([^)]*\)|[^,)]+)/g, '')
    .replace(/\b(\w+\.)?(array|matrix|tensor|(float|u?int)\d*)(?=\()/gi, '')
    .replace(/[[(](\d+)[\])](?=\s*[=:])/g, '_$1')
    .replace(/(?<![\w.+-]|= ?)\d+(\/\d+|:| (?:errors|mistakes|updates|epochs|steps|iterations)\b(?! ?[=\d]))/gi, '')
    .replace(/^(\d+[ ,\t]+){2,4}(?=\[)/gm, '')
    .replace(/1\.0e([-+]\d+) \*([\s\d.-]*)/g, (_, power, rows) => rows.replace(/[\d.]+/g, `$&e${power}`))
    .replace(alone, ' $1 ');
}

function piecesOf(text: string): Piece[] {
  let piece: Piece = { name: '', numbers: [] };
  const pieces = [piece];
  const begin = (name: string) => {
    piece = { name, numbers: [] };
    pieces.push(piece);
  };
  let depth = 0;
  for (const [token, value, word] of plain(text).matchAll(tokens)) {
    if (value) {
      piece.numbers.push(Number(value));
    } else if (word) {
      // In "weights after the update:", the first word counts.
      if (piece.numbers.length > 0 || !namesWeights.test(piece.name) || word.length < 3) begin(word);
    } else if (token === '[' || token === '(') {
      depth++;
      if (piece.numbers.length > 1) begin(piece.name);
      // As in "epoch 3 [1. 2.]".
      else if (piece.name && !namesWeights.test(piece.name)) piece.numbers = [];
    } else if (token === ']' || token === ')') {
      depth = Math.max(0, depth - 1);
    } else if (token === ';' || (token === '\n' && depth === 0)) {
      begin(depth > 0 ? piece.name : '');
    } else if (token === '...' && depth > 0) {
      throw new RefusalError(
        'history',
        msg('This was printed with "..." in place of some weights. Print them with print(*w, b).'),
      );
    }
  }
  return pieces.filter(({ name, numbers }) => numbers.length > 0 && !namesData.test(name));
}

/** Whether one entry is the other rounded, as where a program ends by printing its result to other digits. */
function isRounded(entry: number[] = [], other: number[] = []): boolean {
  const roundsTo = (decimals: number) => entry.every((value, i) => value === Number(other[i]?.toFixed(decimals)));
  return entry.some((value, i) => value !== other[i] && value % 1 !== 0) && [2, 3, 4, 5, 6, 8].some(roundsTo);
}

/** `terms` is the number of weights besides the bias. The core refuses entries of a wrong length. */
export function printedWeights(text: string, terms: number): number[][] {
  const pieces = piecesOf(text);
  const named = pieces.filter(({ name }) => namesWeights.test(name));
  // One number under another name is a counter or a count. Lists are the weights, unless as many are bare or named as such.
  const others = pieces.filter(({ name, numbers }) => name && !namesWeights.test(name) && numbers.length > 1);
  const bare = pieces.filter(({ name, numbers }) => !name && numbers.length > 1);
  const kept = new Set(others.length > named.length + bare.length ? [...named, ...others] : named);
  const entries: number[][] = [];
  let names: string[] = [];
  for (const { name, numbers } of pieces.filter((piece) => !piece.name || kept.has(piece))) {
    const last = entries.at(-1) ?? [];
    const completes = (numbers.length === 1 || last.length === 1) && last.length + numbers.length <= terms + 1;
    if (last.length > 0 && completes && !(name && names.includes(name))) {
      entries[entries.length - 1] = last.concat(numbers);
      names.push(name);
    } else {
      entries.push(numbers);
      names = [name];
    }
  }
  const [before, last] = entries.slice(-2);
  if (isRounded(last, before) || isRounded(before, last)) entries.pop();
  const counts = (entry: number[], i: number) =>
    entry.length === terms + 2 && Number.isInteger(entry[0]) && (entry[0] ?? 0) >= (entries[i - 1]?.[0] ?? -1);
  return entries.length > 1 && entries.every(counts) ? entries.map((entry) => entry.slice(1)) : entries;
}
