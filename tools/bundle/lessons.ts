// The words of lessons/, for the language catalogues and the tests. The page itself reads the files in C++.
import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';

interface LessonFile {
  title: string;
  about: string;
  cards: { text: string; choices?: { text: string; reply: string }[]; responses?: { reply: string }[] }[];
}

/** The number that starts a file's name gives its place, and is no part of the lesson's name. */
export function builtInLessons() {
  const paths = globSync('lessons/*.json').sort(new Intl.Collator('en', { numeric: true }).compare);
  return paths.map((path) => {
    const file = basename(path, '.json');
    return { file, name: file.replace(/^\d+-/, ''), ...(JSON.parse(readFileSync(path, 'utf8')) as LessonFile) };
  });
}

/** What the catalogues translate. A choice has its question as its context, since "Yes" depends on that. */
export function lessonEntries({ title, about, cards }: LessonFile) {
  const entry = (msgid: string, msgctxt = 'lesson') => ({ msgctxt, msgid, msgstr: [] });
  const ofCards = cards.flatMap(({ text, choices, responses }) => [
    entry(text),
    ...(choices ?? []).flatMap((choice) => [entry(choice.text, text), entry(choice.reply)]),
    ...(responses ?? []).map(({ reply }) => entry(reply)),
  ]);
  return [entry(title), entry(about), ...ofCards];
}
