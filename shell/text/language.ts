// The reader's language. Each but English is a catalogue in languages/.
import { catalogue } from '#assets';
import { english, inLanguage, type Language, type Text } from './text.ts';

/** From the catalogues' headers. `code` is the file's name, `tag` is for the document, and `name` is the language's own. */
declare const LANGUAGES: { code: string; tag: string; name: string }[];

export const languages = [{ code: 'en', tag: 'en', name: 'English' }, ...LANGUAGES];

export let language: Language = english;

let wanted = 'en';

/** A catalogue that cannot be had leaves the language as it was, and rejects. One that comes late yields to a later choice. */
export async function switchLanguage(code: string): Promise<void> {
  wanted = code;
  const next = code === 'en' ? english : { code, catalogue: await catalogue(code) };
  if (wanted === code) language = next;
}

/** Words in the reader's language. */
export function say(text: Text): string {
  return inLanguage(text, language);
}
