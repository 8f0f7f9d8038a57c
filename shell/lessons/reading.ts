// The part of the lessons that loads on demand.
export { parseLesson, readLessonFile } from './parse.ts';
export { Player } from './player.ts';
