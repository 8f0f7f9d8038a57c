import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { type GetTextTranslation, type GetTextTranslations, po } from 'gettext-parser';

export type Entry = GetTextTranslation;

export const catalogueFiles = () => globSync('languages/*.po').sort();

export const identityOf = ({ msgctxt, msgid }: Entry) => (msgctxt ? `${msgctxt}\x04${msgid}` : msgid);

export function entriesOf({ translations }: GetTextTranslations): Entry[] {
  return Object.values(translations)
    .flatMap((context) => Object.values(context))
    .filter(({ msgid }) => msgid !== '');
}

/** A fuzzy entry is a draft that its translator has not yet stood by. */
export function isTranslated({ msgstr, comments }: Entry): boolean {
  return Boolean(msgstr[0]) && !/\bfuzzy\b/.test(comments?.flag ?? '');
}

/** What the page gets of a catalogue: its translations by identity. */
export function translationsIn(catalogue: string): Record<string, string | undefined> {
  const entries = entriesOf(po.parse(catalogue)).filter(isTranslated);
  return Object.fromEntries(entries.map((entry) => [identityOf(entry), entry.msgstr[0]]));
}

/** The catalogue with just the wanted phrases. Those that it had stay whole, with their comments and flags. */
export function withPhrases(catalogue: string, wanted: Entry[]): string {
  const parsed = po.parse(catalogue);
  const known = parsed.translations;
  parsed.translations = { '': { ...(known['']?.[''] && { '': known[''][''] }) } };
  for (const { msgid, msgctxt } of wanted) {
    const context = msgctxt ?? '';
    parsed.translations[context] ??= {};
    parsed.translations[context][msgid] = known[context]?.[msgid] ?? {
      msgid,
      ...(msgctxt && { msgctxt }),
      msgstr: [''],
    };
  }
  return po.compile(parsed, { foldLength: 0, sort: true }).toString();
}

/** The language menu. */
export function languageList() {
  return catalogueFiles().map((path) => {
    const { headers } = po.parse(readFileSync(path));
    return { code: basename(path, '.po'), tag: headers.Language?.replace('_', '-'), name: headers['X-Language-Name'] };
  });
}
