// The exercises, and what opens them.
import type { CourseListing } from '#messages';
import data from '../../exercises/courses.json';
import { textOfError } from '../module/reply.ts';
import type { Host } from '../page/host.ts';
import { openMoment } from '../sharing/bridge.ts';
import { type Moment, newId, type Pairs } from '../sharing/moment.ts';
import { say } from '../text/language.ts';
import { joined, msg } from '../text/text.ts';
import { courseFiles } from './course_files.ts';
import { type CourseFile, type Courses, overridden, words } from './courses.ts';

const { courses, files } = data as Courses;

const all = courses.flatMap((course) => course.exercises.map((entry) => ({ course: course.title, ...entry })));

export function isExercise(name: string): boolean {
  return all.some((entry) => entry.name === name);
}

export function listing(): CourseListing[] {
  return courses.map(({ title, exercises }) => ({
    title: words(title),
    exercises: exercises.map(({ name, place, title, files }) => ({
      name,
      place: words(place),
      title: words(title),
      needsFile: files !== undefined,
    })),
  }));
}

/** Its address, with its words in the reader's language, and the files that it needs. */
export function exercise(name: string, given: Pairs = []) {
  const found = all.find((entry) => entry.name === name) as (typeof all)[number];
  const title = [found.course, found.place, found.title].map((part) => say(words(part))).join(' · ');
  const own: Pairs = [...new URLSearchParams(found.address), ['title', title], ['caption', say(words(found.question))]];
  const wanted = (found.files ?? []).map((key) => files[key] as CourseFile);
  return { title: words(found.title), pairs: overridden(own, given), wanted };
}

/** Asks for its files first, if it needs any. Shows its own message if it is refused. */
export async function openExercise(host: Host, name: string, given: Pairs = []): Promise<void> {
  const { title, pairs, wanted } = exercise(name, given);
  const moment: Moment = { pairs };
  const [training, test] = wanted.length > 0 ? await courseFiles(host, title, wanted) : [];
  if (training) {
    moment.data = { id: newId(), content: training.content };
    moment.pairs = overridden(moment.pairs, [['name', training.name]]);
  }
  if (test) {
    moment.test = { id: newId(), content: test.content };
    moment.pairs = overridden(moment.pairs, [['testName', test.name]]);
  }
  await openMoment(host, moment).catch((error) =>
    host.notify(joined(msg('The exercise was not opened.'), textOfError(error))),
  );
}
