// Small notes in the browser's storage. Where that is forbidden, the page does without them.

type Place = 'localStorage' | 'sessionStorage';

export function readNote<Note>(place: Place, name: string): Partial<Note> {
  try {
    return JSON.parse(window[place].getItem(`perceptron-playground:${name}`) ?? '{}');
  } catch {
    return {};
  }
}

export function writeNote(place: Place, name: string, note: object): void {
  try {
    window[place].setItem(`perceptron-playground:${name}`, JSON.stringify(note));
  } catch {
    // A choice still holds for this visit, and a reload still finds the work through the tab's history.
  }
}
