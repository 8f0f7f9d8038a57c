// Connects the courses' exercises to Examples and to addresses. See web/features/exercises.
import type { Host } from '../page/host.ts';
import { hasOwnData, type Moment, valueOfKey, without } from '../sharing/moment.ts';
import { exercise, isExercise, listing, openExercise } from './opening.ts';

/** An address that cannot open until the user gives a course's file. What is on screen stays meanwhile. */
export class NeedsFile extends Error {
  readonly ask: () => void;

  constructor(ask: () => void) {
    super();
    this.ask = ask;
  }
}

/** If its `example` is an exercise, that exercise under the moment's other keys. The app refuses two kinds of data. */
export function withExercise(host: Host, moment: Moment): Moment {
  const name = valueOfKey(moment.pairs, 'example') ?? '';
  if (!isExercise(name) || hasOwnData(moment) || valueOfKey(moment.pairs, 'dataset')) return moment;
  const given = without(moment.pairs, 'example');
  const { pairs, wanted } = exercise(name, given);
  if (wanted.length > 0) throw new NeedsFile(() => openExercise(host, name, given));
  return { pairs };
}

export function connectExercises(host: Host): void {
  host.send('ListCourses', { courses: listing() });
  host.on('OpenExercise', ({ name }) => openExercise(host, name));
}
