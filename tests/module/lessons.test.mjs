// Checks what the built-in lessons state. tests/app/lessons_test.cpp plays them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { po } from 'gettext-parser';
import { builtInLessons, lessonEntries } from '../../tools/bundle/lessons.ts';
import { measure } from './lesson_figures.mjs';

const { translations } = po.parse(readFileSync('languages/zh.po'));

const year = /\b19\d\d\b/;
const counts = 'two three four five six seven eight nine ten'.split(' ');
const chineseCounts = '两三四五六七八九十';
/** "One" and "zero" are words of the language too, and super- and subscripts are notation. */
const bareFigure = new RegExp(
  `\\p{Nd}|[½¼¾]|\\b(${counts.join('|')}|eleven|twelve|\\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty|` +
    `hundred|thousand|million|dozen|half|halve[sd]?|twice|double[sd]?|thirds?|quarters?)\\b|[二${chineseCounts}百千万半倍]`,
  'iu',
);

const slotPattern = /\{(now\.)?[A-Za-z]+\}/g;
const slotsOf = (text) => [...new Set(text.match(slotPattern))].sort();

/** Words that point at something, and the key of an address or the entry of `show` that brings it into sight. */
const pointers = [
  [/wedge|\bwalls?\b/, 'view=weight-space'],
  [/(The|'s) curve (shows|never)/, 'view=curves'],
  [/learning curve/, 'study=curves'],
  [/histogram/, 'study=repeat'],
  [/gallery|Draw a digit/, 'view=mistakes'],
  [/\bstrips?\b/, 'view=boundary'],
  [/Add a hidden neuron/, 'view=neuron'],
  [/Lower b|Drag/, 'view=neuron'],
  [/green line|diagonals/, 'panel=analysis'],
  [/truth table/, 'truth-table'],
  [/This step/, 'step'],
  [/Analysis/, 'analysis'],
  [/Novikoff/, 'bound'],
  [/shaded zone/, 'proof'],
  [/Set Learner/i, 'algorithm'],
  [/Epochs/, 'epochs'],
  [/Scaling/, 'scale'],
  [/Polynomial features/, 'polynomial'],
];

/** To as many decimals as the lesson writes, but a figure without any must be exact. */
function roundedLike(stated, value) {
  if (Array.isArray(value)) return value.map((entry, i) => roundedLike(stated[i], entry));
  const decimals = String(stated).split('.')[1]?.length;
  return typeof value === 'number' && decimals ? Number(value.toFixed(decimals)) : value;
}

for (const lesson of builtInLessons()) {
  const { file, cards } = lesson;
  const figures = cards.flatMap(({ setup, figures = {} }) =>
    Object.entries(figures).map(([name, figure]) => ({ name, setup, ...figure })),
  );
  const texts = lessonEntries(lesson).map(({ msgctxt, msgid }) => [msgid, translations[msgctxt]?.[msgid]?.msgstr[0]]);
  const [title, about, ...onCards] = texts;

  test(`${file}: the core gives every figure`, () => {
    const each = (read) => Object.fromEntries(figures.map((figure) => [figure.name, read(figure)]));
    assert.deepEqual(
      each(({ value }) => value),
      each((figure) => roundedLike(figure.value, measure(figure.setup, figure))),
    );
  });

  test(`${file}: the figures bear out every claim, and a question claims what makes its answer right`, () => {
    const numberIn = (side) => (side.startsWith('{') ? figures.find(({ name }) => side === `{${name}}`).value : +side);
    for (const { claims = [], choices, text } of cards) {
      assert.ok(!choices || claims.length > 0, text);
      for (const claim of claims) {
        const [left, relation, right] = claim.split(' ');
        const [a, b] = [left, right].map(numberIn);
        const same = String(a) === String(b);
        assert.ok({ '=': same, '!=': !same, '<': a < b, '<=': a <= b, '>': a > b, '>=': a >= b }[relation], claim);
      }
    }
  });

  test(`${file}: a reply states figures only of a run that it can be sure of`, () => {
    const statesFigures = ({ reply }) => slotsOf(reply).some((slot) => !slot.startsWith('{now.'));
    for (const { responses = [], choices = [], solution } of cards) {
      for (const { when, reply } of responses.filter(statesFigures))
        assert.ok(
          when.some((condition) => /^\s*changed\s*=/.test(condition)),
          reply,
        );
      for (const { reply } of choices.filter(statesFigures)) assert.ok(solution, reply);
    }
  });

  test(`${file}: a card brings into sight what it speaks of`, () => {
    for (const { setup, solution = '', show = [], text, choices = [], responses = [] } of cards) {
      const inSight = [...setup.split('&'), ...show];
      const check = (words, shown) => {
        for (const [pointer, needed] of pointers) assert.ok(!pointer.test(words) || shown.includes(needed), words);
      };
      check(text, inSight);
      for (const { reply } of responses) check(reply, inSight);
      for (const { reply } of choices) check(reply, [...inSight, ...solution.split('&')]);
    }
  });

  test(`${file}: no figure stands outside a slot`, () => {
    for (const text of onCards.flat()) assert.doesNotMatch(text.replace(year, ''), bareFigure);
    // The menu has no slots, so a count that it spells out must be one of the figures.
    const values = figures.map(({ value }) => value);
    for (const text of [...title, ...about]) {
      for (const [word] of text.matchAll(new RegExp(bareFigure, 'giu'))) {
        const index = Math.max(counts.indexOf(word.toLowerCase()), chineseCounts.indexOf(word));
        assert.ok(index >= 0 && values.includes(index + 2), text);
      }
    }
  });

  test(`${file}: it is in English, and the catalogue has it in Chinese with the same figures`, () => {
    assert.ok(lesson.about);
    assert.doesNotMatch(JSON.stringify(lesson), /\p{Script=Han}|"english":/u);
    for (const [english, chinese] of texts) {
      assert.ok(chinese, english);
      assert.deepEqual(slotsOf(chinese), slotsOf(english), english);
      if (/[a-z]{3}/i.test(english.replace(slotPattern, ''))) assert.match(chinese, /\p{Script=Han}/u);
    }
  });
}
