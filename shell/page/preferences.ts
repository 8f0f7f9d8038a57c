export interface Preferences {
  theme: 'system' | 'light' | 'dark';
  language: 'en' | 'zh';
  presenting: boolean;
}

const storageKey = 'perceptron-playground:preferences';

function stored(): Partial<Preferences> {
  try {
    return JSON.parse(localStorage.getItem(storageKey) ?? '{}');
  } catch {
    // Storage may be forbidden, and the defaults do as well.
    return {};
  }
}

const spoken = navigator.languages.find((tag) => /^(en|zh)\b/.test(tag));

export const preferences: Preferences = {
  theme: 'system',
  language: spoken?.startsWith('zh') ? 'zh' : 'en',
  ...stored(),
  presenting: false,
};

export function prefer(change: Partial<Preferences>): void {
  Object.assign(preferences, change);
  if ('presenting' in change) return;
  try {
    localStorage.setItem(storageKey, JSON.stringify({ ...stored(), ...change }));
  } catch {
    // The choice still holds for this visit.
  }
}

export interface Words {
  english: string;
  chinese: string;
}

export function say(words: Words): string {
  return preferences.language === 'zh' ? words.chinese : words.english;
}
