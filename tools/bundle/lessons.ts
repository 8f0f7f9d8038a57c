import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseLesson } from '../../shell/lessons/parse.ts';

/** The Lessons menu. The number that starts a file's name gives its place, and is no part of the lesson's name. */
export function lessonList() {
  const files = readdirSync('lessons').filter((file) => file.endsWith('.json'));
  return files.sort(new Intl.Collator('en', { numeric: true }).compare).map((path) => {
    const file = basename(path, '.json');
    try {
      const { title, about } = parseLesson(JSON.parse(readFileSync(`lessons/${path}`, 'utf8')));
      return { file, name: file.replace(/^\d+-/, ''), title, about };
    } catch (cause) {
      throw new Error(`lessons/${path}: ${(cause as Error).message}`);
    }
  });
}
