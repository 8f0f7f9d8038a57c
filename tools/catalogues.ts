// Brings languages/*.po in line with the English of the source, lessons and examples, or with --check says where they are not.
import { execFileSync } from 'node:child_process';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { po } from 'gettext-parser';
import { exampleEntries } from './bundle/examples.ts';
import { catalogueFiles, type Entry, entriesOf, identityOf, isTranslated, withPhrases } from './bundle/languages.ts';
import { builtInLessons, lessonEntries } from './bundle/lessons.ts';

const keywords = ['msg:1', 'tr:1', 'Phrase:1,1t', 'Phrase:1c,2,2t'];

function extracted(): Entry[] {
  const sources = globSync(['{core,web}/**/*.{cpp,hpp}', 'shell/**/*.ts']);
  const options = ['--from-code=UTF-8', '--output=-', '--no-location', '--keyword', ...keywords.map((k) => `-k${k}`)];
  return entriesOf(po.parse(execFileSync('xgettext', [...options, ...sources], { maxBuffer: 2 ** 26 })));
}

function slotsOf(pattern: string): string {
  return [...new Set(pattern.match(/\{[\w.]+\}/g))].sort().join();
}

const wanted = [...extracted(), ...builtInLessons().flatMap(lessonEntries), ...exampleEntries];
const faults: string[] = [];
for (const path of catalogueFiles()) {
  const before = readFileSync(path, 'utf8');
  const after = withPhrases(before, wanted);
  for (const entry of entriesOf(po.parse(after))) {
    const phrase = JSON.stringify(identityOf(entry));
    if (!isTranslated(entry)) faults.push(`${path} lacks ${phrase}${entry.msgstr[0] ? ', which is still fuzzy' : ''}`);
    else if (slotsOf(entry.msgstr.join()) !== slotsOf(entry.msgid))
      faults.push(`${path} has other slots for ${phrase}`);
  }
  if (!process.argv.includes('--check')) writeFileSync(path, after);
  else if (after !== before) faults.push(`${path} is out of date. Run ./dev translate.`);
}
for (const fault of faults) console.error(fault);
process.exitCode = Number(faults.length > 0);
