// Every language's catalogue against the English one, which the Rust tests hold to the source.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

const FOLDER = new URL("../assets/locales/", import.meta.url);
const read = (file) => JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"));
const ENGLISH = read("en.json");

const placeholders = (text) => [...text.matchAll(/\{\{(.*?)(?:, (.*?))?\}\}/g)];
const names = (text) => [...new Set(placeholders(text).map(([, name]) => name))].sort();

/** The keys of the phrases that an argument may stand for. Only these can take a form. */
function phrasesOf(key, name) {
  const keys = (pattern) => Object.keys(ENGLISH).filter((it) => pattern.test(it));
  if (/^boards?$/.test(name) || (key === "end.line-of-boards" && name)) return keys(/^region\./);
  if (name === "cell" || (key.startsWith("read.region-") && /^(cells|x|o)$/.test(name)))
    return keys(/^place\.(?!on-grid|in-region)/);
  if (["from", "to"].includes(name)) return keys(/^place\.(?!in-region)/);
  return name === "place" ? keys(/^place\./) : [];
}

function faults(catalogue) {
  const { pluralCategories } = new Intl.PluralRules(catalogue["language.tag"]).resolvedOptions();
  // Each key that must be there, with the English that it stands for. Forms are added as they are met.
  const wanted = new Map();
  for (const [key, text] of Object.entries(ENGLISH)) {
    const [base, category] = key.split("_");
    if (!category) wanted.set(key, text);
    if (category === "other") for (const each of pluralCategories) wanted.set(`${base}_${each}`, text);
  }
  const found = [];
  for (const [key, english] of wanted) {
    const text = catalogue[key];
    if (typeof text !== "string" || !text.trim()) {
      found.push(`${key} is missing`);
      continue;
    }
    // A form that stands for one number alone may spell it out.
    const isExact = /_(zero|one|two)$/.test(key) && !names(text).includes("count");
    const expected = names(english).filter((name) => !(isExact && name === "count"));
    if (String(names(text)) !== String(expected)) found.push(`${key} has other arguments`);
    for (const [, name, form] of placeholders(text).filter(([, , form]) => form)) {
      const phrases = phrasesOf(key, name);
      if (phrases.length === 0) found.push(`${key} bends ${name}, which cannot bend`);
      for (const phrase of phrases) wanted.set(`${phrase}_${form}`, ENGLISH[phrase]);
    }
  }
  const unused = Object.keys(catalogue).filter((key) => !wanted.has(key));
  return [...found, ...unused.map((key) => `${key} is unused`)];
}

for (const file of readdirSync(FOLDER)) {
  test(`${file} has every message, plural and form, and no other`, () => {
    const catalogue = read(file);
    assert.deepEqual(faults(catalogue), []);
    assert.ok(catalogue["language.tag"].startsWith(file.replace(".json", "")));
    assert.match(catalogue["language.direction"], /^(ltr|rtl)$/);
  });
}

/** What a control shows, and the name that a screen reader or voice control knows it by. */
const SHOWN_AND_NAMED = [
  ["setup.toss", "setup.toss.spoken"],
  ["setup.link-name.short", "setup.link-name"],
];

/** Each message that sends a player to a control, with that control's key. */
const MENTIONS = Object.entries(ENGLISH).flatMap(([key, text]) =>
  [...text.matchAll(/“([^{]*?)”/g)].map(([, label]) => [
    key,
    Object.keys(ENGLISH).find((it) => /^(button|panel|setup|study)\./.test(it) && ENGLISH[it] === label),
  ]),
);

/** Words that stand for different things, and may be in sight together or one after the other. */
const DISTINCT = [
  ["setup.toss", "level.random"],
  ["setup.friend", "setup.opponent"],
  ["score.friend", "setup.opponent"],
  ["review.name", "study.analyse"],
  ["cell.best-move", "cell.better-move"],
  Object.keys(ENGLISH).filter((key) => /^goal\.[\w-]+$/.test(key) && !key.includes("_")),
  ["button.redo", "solving.restart", "button.undo", "button.retry", "button.play-again"],
];

for (const file of readdirSync(FOLDER)) {
  const words = read(file);

  test(`${file} has a control's visible words in its name`, () => {
    const lower = (key) => words[key].toLocaleLowerCase(words["language.tag"]);
    assert.deepEqual(
      SHOWN_AND_NAMED.filter(([shown, name]) => !lower(name).includes(lower(shown))),
      [],
    );
  });

  test(`${file} quotes a control by its label, and gives two things two words`, () => {
    const isQuoted = (key, label) => words[key].split(/[“”„«»「」]/).some((it) => it.trim() === words[label]);
    assert.deepEqual(
      MENTIONS.filter(([key, label]) => !isQuoted(key, label)),
      [],
    );
    assert.deepEqual(
      DISTINCT.filter((keys) => new Set(keys.map((key) => words[key])).size < keys.length),
      [],
    );
  });
}

test("in English a line is never a sequence of moves, only a cell is safe, and no term is the code's own", () => {
  const saying = (pattern) => Object.keys(ENGLISH).filter((key) => pattern.test(ENGLISH[key]));
  const aboutMoves = /^(backup|best|review|study|tree|why\.(of|which))|^cell\.ghost/;
  assert.deepEqual(
    saying(/\blines?\b/i).filter((key) => aboutMoves.test(key)),
    [],
  );
  assert.deepEqual(saying(/\bsafe\b(?! cell)/i), []);
  assert.deepEqual(saying(/\b(engine|matrix|snapshot|closed|deeper|ply|plies)\b/i), []);
});

test("each kind of fault is noticed", () => {
  const spoilt = {
    ...ENGLISH,
    "app.name": "",
    "games.count_one": undefined,
    "hint.move": "Hint: {{spot}}.",
    "turn.mark": "{{mark, dative}}",
    spare: "text",
  };
  assert.deepEqual(faults(spoilt), [
    "app.name is missing",
    "games.count_one is missing",
    "hint.move has other arguments",
    "turn.mark bends mark, which cannot bend",
    "spare is unused",
  ]);
  assert.ok(faults({ ...ENGLISH, "language.tag": "ru" }).includes("games.count_few is missing"));
  assert.ok(faults({ ...ENGLISH, "turn.you.in": "{{board, in}}" }).includes("region.centre_in is missing"));
});
