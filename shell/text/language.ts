// The reader's language. Each but English is a catalogue in languages/.
import { english, inLanguage, type Language, type Text } from './text.ts';

/** From the catalogues' headers. `code` is the file's name, `tag` is for the document, and `name` is the language's own. */
declare const LANGUAGES: { code: string; tag: string; name: string }[];

export const languages = [{ code: 'en', tag: 'en', name: 'English' }, ...LANGUAGES];

export let language: Language = english;

export function setLanguage(next: Language): void {
  language = next;
}

/** Words in the reader's language. */
export function say(text: Text): string {
  return inLanguage(text, language);
}
