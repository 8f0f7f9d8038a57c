import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { translationsIn, withPhrases } from '../../tools/bundle/languages.ts';

const french = `# Traduit pour un cours.
msgid ""
msgstr ""
"Language: fr\\n"
"Content-Type: text/plain; charset=utf-8\\n"

msgid "Gone"
msgstr "Parti"

# Le verbe, pas le nom.
msgid "Play"
msgstr "Lire"

#, fuzzy
msgid "Step"
msgstr "Marche"
`;

test('updating a catalogue keeps its comments and fuzzy flags', () => {
  const wanted = ['Finish', 'Play', 'Step'].map((msgid) => ({ msgid, msgstr: [] }));
  const expected = french.replace('msgid "Gone"\nmsgstr "Parti"', 'msgid "Finish"\nmsgstr ""');
  assert.equal(withPhrases(french, wanted), expected);
});

test('a fuzzy translation is not shipped', () => {
  assert.deepEqual(translationsIn(french), { Gone: 'Parti', Play: 'Lire' });
});

test('the lint reads the sources of a checkout that git refuses', (t) => {
  const checkout = mkdtempSync(join(tmpdir(), 'checkout-'));
  t.after(() => rmSync(checkout, { recursive: true }));
  for (const folder of ['core', 'web', 'tests']) mkdirSync(join(checkout, folder));
  for (const path of ['dev', 'tools', 'environment.yml', 'package-lock.json', '.clang-format'])
    cpSync(path, join(checkout, path), { recursive: true });
  for (const path of ['.toolchain', 'node_modules']) symlinkSync(resolve(path), join(checkout, path));
  writeFileSync(join(checkout, 'core/untidy.cpp'), 'int   untidy ;\n');

  const { status, stderr } = spawnSync(join(checkout, 'dev'), ['lint'], { encoding: 'utf8' });
  assert.match(stderr, /core\/untidy\.cpp.*should be clang-formatted/);
  assert.notEqual(status, 0);
});
