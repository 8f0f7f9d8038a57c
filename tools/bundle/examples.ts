// The words of examples/examples.json, for the language catalogues and the tests. web/app/examples.cpp reads it for the page.
import data from '../../examples/examples.json' with { type: 'json' };

export const { files } = data;

export const exercises = data.courses.flatMap<{ name: string; place?: string }>((course) => course.examples);

/** What the catalogues translate. */
export const exampleEntries = [
  ...[...data.ideas, ...data.courses].flatMap(({ title, examples }) => [
    title,
    ...examples.flatMap((example) => [example.title, example.about]),
  ]),
  ...exercises.flatMap(({ place }) => place ?? []),
].map((msgid) => ({ msgctxt: 'example', msgid, msgstr: [] }));
