/**
 * A run as a few hundred bytes. It is first a flat list of values: a head, and then each command's
 * fields in the order of its schema. Each value becomes one character, a word of the game by its
 * place in `WORDS`, and the text is deflated. So the packing belongs to one rules version, and is
 * frozen with it.
 */

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { contentFor } from "../../content";
import type { Layout, Setup } from "../../engine";
import { commandSchema, DIFFICULTIES, QUESTS, setupSchema } from "../../engine";
import type { Point } from "../../grid/point";
import { DIRECTIONS } from "../../grid/point";
import { MOST_BREWS } from "../../potions";
import { envelopeSchema, MAX_COMMANDS, practiceSchema, progressSchema } from "../../saves";
import { Fault } from "../../saves/fault";
import { checkShape } from "../../saves/json";
import type { Route, Step } from "../retrace";

/** Far more than `MAX_COMMANDS` take, with a hundred levels from the Web API. */
const MAX_UNPACKED_BYTES = 400_000;

const headSchema = v.object({
  id: envelopeSchema.entries.id,
  /** Of the state after the last command. */
  hash: v.string(),
  setup: v.pipe(
    setupSchema,
    v.check(({ brewed }) => brewed.length <= MOST_BREWS),
  ),
  sittings: progressSchema.entries.sittings,
  daily: v.nullable(v.pipe(v.string(), v.isoDate())),
  practice: v.optional(practiceSchema),
});

export interface LinkedRun extends Route, v.InferOutput<typeof headSchema> {
  readonly setup: Setup;
}

type Value = string | number | boolean | null;

const content = contentFor([]);
const FIELDS = new Map<Value, string[]>(
  commandSchema.options.map(({ entries }) => [entries.type.literal, Object.keys(entries).slice(1)]),
);
/** The commonest come first, where they take one byte. */
const WORDS: readonly Value[] = [
  null,
  true,
  false,
  ...DIRECTIONS,
  ...FIELDS.keys(),
  ...QUESTS,
  ...DIFFICULTIES,
  ...[
    content.classes,
    content.factions,
    content.preparations,
    content.spells,
    content.talents,
    content.items,
  ].flatMap((table) => [...table.keys()]),
];

/** A character's code is a number times this, plus its kind. The number of a text is its length. */
const KINDS = 3;
const [WORD, NUMBER, TEXT] = [0, 1, 2];

/** Half of a pair cannot be written alone, so those codes are passed over. */
const SURROGATES = { first: 0xd800, count: 0x800 };

function character(kind: number, number: number): string {
  const code = KINDS * number + kind;
  return String.fromCodePoint(code < SURROGATES.first ? code : code + SURROGATES.count);
}

function spell(value: Value): string {
  if (WORDS.includes(value)) return character(WORD, WORDS.indexOf(value));
  if (typeof value === "number") return character(NUMBER, value);
  return character(TEXT, [...String(value)].length) + value;
}

function valuesIn(text: string): Value[] {
  const characters = [...text];
  const values: Value[] = [];
  for (let at = 0; at < characters.length; ) {
    const point = characters[at++]?.codePointAt(0) ?? 0;
    const code = point < SURROGATES.first ? point : point - SURROGATES.count;
    const [kind, number] = [code % KINDS, Math.floor(code / KINDS)];
    if (kind === WORD) values.push(WORDS[number] ?? null);
    else if (kind === NUMBER) values.push(number);
    else {
      values.push(characters.slice(at, at + number).join(""));
      at += number;
    }
  }
  return values;
}

/** The seed gives a local layout again, so only the Web API's travel. */
function layoutValue(layout: Layout | null): Value {
  return layout?.source === "api" ? layout.rows.join("/") : null;
}

function commandValues(command: Step): Value[] {
  if (command.type === "enter") return [command.type, layoutValue(command.layout)];
  const fields: Readonly<Record<string, Value | Point>> = command;
  const values = (FIELDS.get(command.type) ?? []).flatMap((field) => {
    const value = fields[field] ?? null;
    return value !== null && typeof value === "object" ? [value.x, value.y] : [value];
  });
  return [command.type, ...values];
}

export function packRun(run: LinkedRun): Uint8Array {
  const { id, hash, setup, daily, practice, sittings, layout, commands } = run;
  const values = [
    ...[id, hash, daily, practice?.from ?? null, practice?.deathTurn ?? null],
    ...[setup.seed, setup.seeded, setup.name, setup.heroClass, setup.quest, setup.difficulty],
    setup.brewed.length,
    ...setup.brewed.flatMap(({ name, potionClass }) => [name, potionClass]),
    sittings.length,
    ...sittings.flatMap((sitting) => [sitting.id, sitting.from]),
    layoutValue(layout),
    ...commands.flatMap(commandValues),
  ];
  return deflateSync(strToU8(values.map(spell).join("")), { level: 9 });
}

function inflate(bytes: Uint8Array): string {
  const inflated = inflateSync(bytes, { out: new Uint8Array(MAX_UNPACKED_BYTES + 1) });
  if (inflated.length > MAX_UNPACKED_BYTES) throw new Fault("it unpacks to more than 400 KB");
  return strFromU8(inflated);
}

/** Throws if the bytes are no run, or are past a limit. */
export function unpackRun(bytes: Uint8Array): LinkedRun {
  const values = valuesIn(inflate(bytes)).reverse();
  const next = (): Value | undefined => values.pop();
  const named = (...names: string[]): Record<string, unknown> =>
    Object.fromEntries(names.map((name) => [name, name === "target" ? named("x", "y") : next()]));
  const listOf = (...names: string[]): unknown[] =>
    Array.from({ length: Math.min(Number(next()), values.length) }, () => named(...names));

  const { from, deathTurn, ...labels } = named("id", "hash", "daily", "from", "deathTurn");
  const hero = named("seed", "seeded", "name", "heroClass", "quest", "difficulty");
  const head = checkShape(headSchema, {
    ...labels,
    practice: from === null ? undefined : { from, deathTurn },
    setup: { ...hero, brewed: listOf("name", "potionClass") },
    sittings: listOf("id", "from"),
  });

  function nextLayout(): Layout | null {
    const rows = next();
    if (typeof rows !== "string") return null;
    // Otherwise a victory could be had on levels drawn for the purpose.
    if (head.setup.seeded)
      throw new Fault("it has a level that is not the one that its seed gives");
    return { source: "api", rows: rows.split("/") };
  }

  const layout = nextLayout();
  const commands: Step[] = [];
  for (let type = next(); type !== undefined; type = next()) {
    if (commands.length === MAX_COMMANDS) throw new Fault("it has more than 20,000 commands");
    if (type === "enter") commands.push({ type, layout: nextLayout() });
    else commands.push(checkShape(commandSchema, { type, ...named(...(FIELDS.get(type) ?? [])) }));
  }
  return { ...head, layout, commands };
}
