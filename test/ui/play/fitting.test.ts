import fc from "fast-check";
import { expect, test } from "vitest";
import { fitRows } from "../../../src/ui/play/panels/fitting";

function entry(rank, name: number, notes = 30) {
  const forms = {
    glyph: { width: 2.5 },
    blow: { width: 6.5 },
    short: { width: 7.5 + Math.min(name, 10) },
    name: { width: 14 + name },
    gist: { width: 9 + name, remark: "hits you 299" },
    notes: { width: 9 + name, remark: "note ".repeat(notes / 5).trim() },
  };
  return { rank, forms };
}

const formsOf = (entries, room) => fitRows(entries, room).map((each) => each?.form);

test("with room to spare every row is whole", () => {
  const entries = [entry("target", 8), entry("other", 8)];
  expect(formsOf(entries, { columns: 28, rows: 20 })).toEqual(["notes", "notes"]);
});

test("a row that is too long is shortened, and hides none after it", () => {
  const entries = [entry("target", 10), entry("vital", 11, 90), entry("foe", 3), entry("foe", 3)];
  expect(formsOf(entries, { columns: 56, rows: 2 })).toEqual(["notes", "gist", "short", "short"]);
});

test("in any crowd on any phone, the target and all who strike the hero show", () => {
  const names = (most) => fc.array(fc.integer({ min: 3, max: 22 }), { maxLength: most });
  const rooms = fc.constantFrom(
    ...[
      [32, 2],
      [56, 2],
      [19, 4],
      [26, 7],
    ],
  );
  const property = fc.property(names(8), names(20), rooms, (strikers, others, [columns, rows]) => {
    const vital = [entry("target", 12), ...strikers.map((name) => entry("vital", name))];
    const forms = formsOf([...vital, ...others.map((name) => entry("foe", name))], {
      columns,
      rows,
    });
    expect(forms.slice(0, vital.length)).not.toContain(undefined);
    // Nobody is dropped while a lesser row has more than its glyph.
    const lesser = forms.slice(vital.length);
    if (lesser.includes(undefined))
      expect(lesser.filter((form) => form && form !== "glyph")).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test("in a narrow column a name is shortened, and not cut off", () => {
  expect(formsOf([entry("other", 12, 90)], { columns: 19, rows: 3 })).toEqual(["short"]);
});
