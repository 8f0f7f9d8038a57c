import type { Theme } from '#messages';
import { languages } from '../text/language.ts';
import { readNote, writeNote } from './notes.ts';

export interface Preferences {
  theme: keyof typeof Theme;
  /** A language's code. */
  language: string;
  presenting: boolean;
}

const stored = () => readNote<Preferences>('localStorage', 'preferences');

const spoken = navigator.languages
  .flatMap((tag) => [tag, tag.split('-')[0]])
  .find((tag) => languages.some(({ code }) => code === tag));

export const preferences: Preferences = {
  theme: 'system',
  language: spoken ?? 'en',
  ...stored(),
  presenting: false,
};

export function prefer(change: Partial<Preferences>): void {
  Object.assign(preferences, change);
  if (!('presenting' in change)) writeNote('localStorage', 'preferences', { ...stored(), ...change });
}
