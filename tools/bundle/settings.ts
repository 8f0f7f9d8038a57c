// The type declarations and the reference page of the settings, both from the core's own table.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { instantiate } from '../../shell/module/instantiate.ts';
import { type Reply, unwrap } from '../../shell/module/reply.ts';

interface Setting {
  name: string;
  kind: 'choice' | 'number' | 'whole' | 'flag' | 'names' | 'planes' | 'visits' | 'neurons';
  hint: string;
  values: string;
  optional: boolean;
  default: unknown;
  choices: { name: string; hint: string }[];
  /** Those that it has an effect on. */
  learners: string[];
}

export async function settingTable(): Promise<Setting[]> {
  const { default: create } = await import(pathToFileURL(resolve('build/wasm/core.mjs')).href);
  const module = await WebAssembly.compile(readFileSync('build/wasm/core.wasm'));
  return unwrap((await instantiate<{ settingTable(): Reply<Setting[]> }>(create, module)).settingTable());
}

function typeOf({ kind, choices, optional }: Setting): string {
  const named = choices.map(({ name }) => `'${name}'`).join(' | ');
  const type = {
    choice: named,
    number: 'number',
    whole: 'number',
    flag: 'boolean',
    names: 'readonly (string | number)[]',
    planes: `{ weights?: ArrayLike<number> | readonly ArrayLike<number>[]; bias?: number | ArrayLike<number> } | ${named}`,
    visits: 'readonly (readonly [step: number, row: number])[]',
    neurons: 'readonly { weights: ArrayLike<number>; bias?: number }[]',
  }[kind];
  return optional ? `${type} | null` : type;
}

function defaultOf(setting: Setting): string {
  if (setting.kind === 'names') return 'all';
  if (setting.kind === 'planes') return 'zeros';
  return setting.default === null || setting.kind === 'visits' ? 'none' : `\`${setting.default}\``;
}

export function settingsDeclaration(table: Setting[]): string {
  const members = table.map((setting) => {
    const range = setting.kind === 'number' || setting.kind === 'whole' ? ` Takes ${setting.values}.` : '';
    return `  /** ${setting.hint}${range} Default: ${defaultOf(setting)}. */\n  ${setting.name}?: ${typeOf(setting)};\n`;
  });
  return `export interface Settings {\n${members.join('')}}\n`;
}

export function settingsPage(table: Setting[]): string {
  const code = (names: string[]) => names.map((name) => `\`${name}\``).join(', ');
  const row = (...cells: string[]) => `| ${cells.join(' | ')} |`;
  const everyLearner = table.find(({ name }) => name === 'algorithm')?.learners ?? [];
  const usedBy = ({ learners }: Setting) => {
    const others = everyLearner.filter((name) => !learners.includes(name));
    if (others.length === 0) return 'all';
    return others.length < learners.length ? `all but ${code(others)}` : code(learners);
  };
  const valuesOf = ({ name, kind, values }: Setting) =>
    kind === 'choice' ? `[see below](#${name.toLowerCase()})` : values.replaceAll('"', '`');
  const choiceSections = table
    .filter(({ choices }) => choices.length > 0)
    .flatMap(({ name, choices }) => [
      '',
      `## ${name}`,
      '',
      row('Value', 'Meaning'),
      row('---', '---'),
      ...choices.map((choice) => row(code([choice.name]), choice.hint)),
    ]);
  return [
    '# Settings',
    '',
    '<!-- Generated from the settings table and the rules by `./dev run node tools/settings-page.ts`. -->',
    '',
    'To change how a run trains, name a setting in an [address](sharing.md#write-an-address), as in `#algorithm=pocket&epochs=50`, or give it to',
    "[the module](module.md), as in `core.train(data, { algorithm: 'pocket', epochs: 50 })`. An unknown name or a value out of",
    'range is refused. A setting that the learner does not use is checked and then ignored. The module also takes `test`, a',
    'second dataset to test on. [The learning rules](rules.md) give the arithmetic.',
    '',
    row('Name', 'Default', 'Values', 'Learners', 'Meaning'),
    row('---', '---', '---', '---', '---'),
    ...table.map((each) => row(code([each.name]), defaultOf(each), valuesOf(each), usedBy(each), each.hint)),
    ...choiceSections,
    '',
  ].join('\n');
}
