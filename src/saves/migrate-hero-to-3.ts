/**
 * Brings the hero of a saved run from format 2 to format 3, and notes each exchange in its log.
 * Like every migration it holds its own values, and calls no rule of today's.
 */

import * as v from "valibot";

/** Each talent of format 3 that takes the place of others, with those others. */
const SUCCESSORS: Readonly<Record<string, readonly string[]>> = {
  spoiler: ["giant_slayer", "measured_blow"],
  sidestep: ["light_feet"],
  war_cry: ["bloodthirst", "executioner", "lone_wolf"],
  last_stand: ["back_to_the_wall", "fresh_start"],
  quick_hands: ["iron_stomach", "grenadier", "haggler"],
  soul_siphon: ["forager", "grudge"],
  shockwave: ["bone_breaker"],
  unbowed: ["shield_spikes", "second_wind"],
  tripwire: ["trapper"],
  pack_hunter: ["barbed_heads"],
  clean_kill: ["fletcher"],
  kindling: ["fire_walker"],
  pyre: ["wide_blasts"],
  undertow: ["shatter"],
  wellspring: ["thrift"],
  spell_guard: ["frost_skin"],
  radiance: ["sanctuary", "retribution"],
  zeal: ["congregation", "shoulder_to_shoulder"],
  sap: ["cold_blood", "vanishing_act"],
  envenom: ["wasting"],
  miasma: ["cruelty", "long_con"],
};

const ids = v.array(v.string());
const oldRun = v.looseObject({
  log: v.array(v.unknown()),
  state: v.looseObject({ sheet: v.looseObject({ talents: ids }) }),
});
type Run = v.InferOutput<typeof oldRun>;

/** Every id here is its name, but for the underscores. */
const nameOf = (id: string): string => id.replaceAll("_", " ");

function note(run: Run, text: string): void {
  run.log.push({ text, tone: "story", count: 1 });
}

function successorOf(talent: string): string {
  return Object.keys(SUCCESSORS).find((id) => SUCCESSORS[id]?.includes(talent)) ?? talent;
}

/** A hero keeps them all, even if a new one of that level would have fewer. */
function exchangeTalents(run: Run): void {
  const { sheet } = run.state;
  if (sheet.talents.length === 0) return;
  note(run, "Talents are now fewer and stronger. Your character sheet says what yours do.");
  for (const old of sheet.talents.filter((id) => successorOf(id) !== id)) {
    note(run, `Your talent ${nameOf(old)} is now part of ${nameOf(successorOf(old))}.`);
  }
  sheet.talents = [...new Set(sheet.talents.map(successorOf))];
}

/** It takes a run whose war is already in format 3. */
export function heroToFormat3(old: unknown): unknown {
  const run = v.parse(oldRun, old);
  exchangeTalents(run);
  return run;
}
