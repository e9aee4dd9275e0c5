/** What may enter the catalogue. Each message names the field and the rule that it breaks. */
import {
  POTION_CLASSES,
  POTION_TYPES,
  type Potion,
  type PotionClass,
  type PotionType,
  typeOf,
} from "./catalogue";

export const SHORTEST_NAME = 4;
export const LONGEST_NAME = 64;

export const TYPE_RULE = "potion_type must be passive or active.";
export const CLASS_RULE = "potion_class must be life, mana, fire or poison.";

export function isPotionType(value: unknown): value is PotionType {
  return POTION_TYPES.some((type) => type === value);
}

export function isPotionClass(value: unknown): value is PotionClass {
  return POTION_CLASSES.some((potionClass) => potionClass === value);
}

export type NameRule = "characters" | "length" | "start";

export function brokenNameRule(name: string): NameRule | null {
  if (/[^A-Za-z0-9_-]/.test(name)) return "characters";
  if (name.length < SHORTEST_NAME || name.length > LONGEST_NAME) return "length";
  return /^[_-]/.test(name) ? "start" : null;
}

const NAME_RULES: Record<NameRule, string> = {
  characters: "potion_name may hold only ASCII letters, digits, _ and -.",
  length: `potion_name must be ${SHORTEST_NAME} to ${LONGEST_NAME} characters long.`,
  start: "potion_name must not start with _ or -.",
};

export function nameProblem(name: string): string | null {
  const rule = brokenNameRule(name);
  return rule && NAME_RULES[rule];
}

export function nameTaken(name: string): string {
  return `potion_name must be unique, and ${name} is already taken.`;
}

export type Verdict = { readonly potion: Potion } | { readonly error: string };

/** Checks a potion's fields as the API spells them. Uniqueness is for whoever keeps the list. */
export function readPotion(input: unknown): Verdict {
  if (typeof input !== "object" || input === null || Array.isArray(input)) {
    return { error: "The body must be a JSON object." };
  }
  if (!("potion_name" in input)) return { error: "potion_name is required." };
  if (!("potion_type" in input)) return { error: "potion_type is required." };
  if (!("potion_class" in input)) return { error: "potion_class is required." };

  const { potion_name: name, potion_type: type, potion_class: potionClass } = input;
  if (typeof name !== "string") return { error: "potion_name must be a string." };
  const error = nameProblem(name);
  if (error) return { error };
  if (!isPotionType(type)) return { error: TYPE_RULE };
  if (!isPotionClass(potionClass)) return { error: CLASS_RULE };
  if (typeOf(potionClass) !== type) {
    const fitting = POTION_CLASSES.filter((other) => typeOf(other) === type).join(" or ");
    return { error: `potion_class must be ${fitting} when potion_type is ${type}.` };
  }
  return { potion: { name, potionClass } };
}
