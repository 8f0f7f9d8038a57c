// Asks for the files of an exercise, until it has them or the user gives up.
import type { Remote } from 'comlink';
import { type CourseFile, FileAnswer, type FileRequest, type NeededFiles, type Preview } from '#messages';
import { RefusalError, textOfError } from '../module/reply.ts';
import type { Host } from '../page/host.ts';
import { pickFiles } from '../page/picker.ts';
import { type Moment, newId, type Packed, type Pairs, without } from '../sharing/moment.ts';
import { joined, msg, type Text } from '../text/text.ts';
import { inWorker } from '../workers/spawn.ts';
import type { ReadingTasks } from './tasks.ts';

interface ReadFile {
  name: string;
  content: Packed['content'];
}

/** Those that were the course's own, by its name for them, so that its next exercise need not ask. */
const known = new Map<string, File>();

/** While an exercise asks, it takes the files that are dropped or pasted. */
export let takeCourseFiles: ((files: File[]) => void) | undefined;

function difference({ rows, features, classes }: Preview, wanted: CourseFile): Text[] | undefined {
  const ones = classes.find(({ name }) => Number(name) === 1)?.count ?? 0;
  const counts: [number, number, (count: number) => Text][] = [
    [features, wanted.features ?? features, (count) => msg('{0} {0:feature|features}', count)],
    [rows, wanted.rows, (count) => msg('{0} {0:row|rows}', count)],
    [ones, wanted.ones, (count) => msg('{0} {0:row|rows} of class 1', count)],
  ];
  const [found, expected, inWords] = counts.find(([found, expected]) => found !== expected) ?? [0, 0];
  return inWords && [inWords(found), inWords(expected)];
}

/** It has `read` unless it is unreadable, and a `problem` unless it is the course's file. */
function examine(file: File, wanted: CourseFile, training?: ReadFile) {
  return inWorker('reading', async (tasks: Remote<ReadingTasks>) => {
    const request = { ids: [], options: wanted.options, bytes: training?.content ?? new Uint8Array() };
    const preview = await tasks.read([file], request);
    if (preview.code) throw new RefusalError(preview.code, preview.refusal);
    const counts = difference(preview, wanted);
    const problem =
      counts &&
      msg(
        "{0} is not the course's {1}, so it would give another answer. It has {2}, where the course's has {3}.",
        file.name,
        wanted.name,
        ...counts,
      );
    return { file, problem, read: { name: file.name, content: await tasks.packed() } };
  }).catch((error) => {
    const problem = joined(msg('{0} could not be read as {1}.', file.name, wanted.name), textOfError(error));
    return { file, problem, read: undefined };
  });
}

/** The files that the user picks or drops next, or else their answer. */
function reply(host: Host, cancel: () => void): Promise<File[] | 'useAnyway'> {
  return new Promise((resolve) => {
    takeCourseFiles = resolve;
    host.on('AnswerFileRequest', ({ answer }) => {
      if (answer === FileAnswer.pick) pickFiles({ multiple: true }, resolve);
      else if (answer === FileAnswer.useAnyway) resolve('useAnyway');
      else cancel();
    });
  });
}

function requestFor([training, test]: CourseFile[], [first]: ReadFile[]): Text {
  const name = training?.name ?? '';
  if (!test) return msg("This exercise trains on the course's file {0}.", name);
  if (first) return msg('{0} is read. Now the test file, {1}, is needed.', first.name, test.name);
  return msg(
    "This exercise trains on the course's file {0}, and tests on {1}. You can give both at once.",
    name,
    test.name,
  );
}

/** The exercise with its files attached. It never settles once `turn` is over, as it is when the user cancels. */
export async function withCourseFiles(
  host: Host,
  pairs: Pairs,
  needed: NeededFiles,
  turn: AbortController,
): Promise<Moment> {
  const { title, files: wanted } = needed;
  const close = () => {
    takeCourseFiles = undefined;
    host.send('AskForFile', {});
  };
  const { signal } = turn;
  signal.addEventListener('abort', close);
  const done: ReadFile[] = [];
  const ask = (state: Partial<FileRequest>) => {
    host.send('AskForFile', {
      request: { title, words: requestFor(wanted, done), usable: false, reading: false, ...state },
    });
    return reply(host, () => turn.abort());
  };

  let offered = wanted.flatMap(({ name }) => known.get(name) ?? []);
  for (let next = wanted[0]; next; next = wanted[done.length]) {
    signal.throwIfAborted();
    if (offered.length > 0) void ask({ reading: true });
    const examined = [];
    for (const file of offered) examined.push(await examine(file, next, done[0]));
    signal.throwIfAborted();
    const best = examined.find(({ problem }) => !problem) ?? examined[0];
    const answer = best && !best.problem ? 'useAnyway' : await ask({ problem: best?.problem, usable: !!best?.read });
    if (answer !== 'useAnyway') offered = answer;
    else if (best?.read) {
      if (!best.problem) known.set(next.name, best.file);
      done.push(best.read);
      offered = offered.filter((file) => file !== best.file);
    }
  }
  close();
  const [data, test] = done.map(({ content }) => ({ id: newId(), content }));
  const names: Pairs = done.map(({ name }, i) => [i === 0 ? 'name' : 'testName', name]);
  return { pairs: [...without(pairs, 'name', 'testName'), ...names], data, test };
}
