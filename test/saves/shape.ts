/** The stored format and the shipped ids as lists of lines, for comparing with those released. */
import { contentFor } from "../../src/content";
import {
  brewsSchema,
  championSchema,
  codexSchema,
  saveSchema,
  settingsSchema,
} from "../../src/saves";
import { envelopeSchema } from "../../src/saves/envelope";

/** The fields that valibot's schemas are made of. */
interface Schema {
  type: string;
  entries?: Record<string, Schema>;
  item?: Schema;
  value?: Schema;
  wrapped?: Schema;
  options?: readonly unknown[];
  pipe?: readonly { type: string; requirement?: unknown }[];
}

function linesOf(
  path: string,
  { type, entries, item, value, wrapped, options, pipe }: Schema,
): string[] {
  const limits = (pipe ?? [])
    .slice(1)
    .map((step) =>
      typeof step.requirement === "function" ? step.type : `${step.type} ${step.requirement}`,
    );
  const choices = options?.map((option) => JSON.stringify(option)) ?? [];
  const inner = Object.entries({ ...entries, "[]": item ?? value, "?": wrapped });
  return [
    `${path}: ${[type, ...limits, ...choices].join(" ")}`,
    ...inner.flatMap(([name, schema]) => (schema ? linesOf(`${path}.${name}`, schema) : [])),
  ];
}

/** Recordings are left out: they answer to the rules' version, not the format's. */
export function currentShape() {
  const schemas = {
    envelope: envelopeSchema,
    run: saveSchema,
    champion: championSchema,
    settings: settingsSchema,
    codex: codexSchema,
    brews: brewsSchema,
  };
  return Object.entries(schemas)
    .flatMap(([name, schema]) => linesOf(name, schema))
    .sort();
}

export function currentIds() {
  const content = contentFor([]);
  const entries = Object.entries(content).flatMap(([table, kinds]) =>
    kinds instanceof Map ? [...kinds.keys()].map((id) => `${table}: ${id}`) : [],
  );
  const abilities = [...content.monsters.values()].flatMap(({ id, abilities }) =>
    abilities.map((ability) => `abilities: ${id} ${ability.id}`),
  );
  return [...entries, ...abilities].sort();
}
