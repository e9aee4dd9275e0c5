import { expect, test } from "vitest";
import { playRun } from "../../src/bot";
import { describeEvents } from "../../src/log";

const SENTENCE = /^[A-Z\d].*[.!?]”?$/;
const SLIPS =
  /undefined|null|NaN| {2}|\b(the|an?) (the|an?)\b|\ba [aeiou]|\ban [^aeiou]|^You (is|\w+[^s]s)\b/;

test.each(["wizard", "cleric"])(
  "every line of a %s's first levels is a sound sentence",
  (heroClass) => {
    const texts = new Set<string>();
    playRun({
      seed: "voice",
      heroClass,
      quest: "descent",
      policy: "careful",
      until: (view) => view.depth > 3,
      onStep: (_, events) => {
        for (const { text } of describeEvents(events)) texts.add(text);
      },
    });
    expect(texts.size).toBeGreaterThan(30);
    expect([...texts].filter((text) => !SENTENCE.test(text) || SLIPS.test(text))).toEqual([]);
  },
);
