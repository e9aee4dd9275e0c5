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

const TRINKETS = [
  "owl_charm",
  "miser_coin",
  "deep_quiver",
  "healer_locket",
  "ring_of_focus",
  "anchor_stone",
  "serpent_ring",
  "heron_feather",
  "war_horn",
  "phoenix_ember",
];
const RETIRED_SCROLLS = ["scroll_of_sharpening", "scroll_of_warding"];
const SCROLL_PRICE = 150;
const CHAMPION_FAVOUR = 4;

/** Format 2's hero, as far as format 3 differs. Every other field passes through. */
const ids = v.array(v.string());
const stack = v.looseObject({ item: v.string(), count: v.number() });
const stacks = v.array(stack);
const props = v.array(v.looseObject({ kind: v.string(), stock: stacks }));
const level = v.looseObject({
  items: stacks,
  monsters: v.array(v.looseObject({ loot: stacks })),
  props,
  goneUnseen: v.looseObject({ props }),
});
const oldRun = v.looseObject({
  log: v.array(v.unknown()),
  state: v.looseObject({
    hero: v.looseObject({ factions: ids }),
    sheet: v.looseObject({
      gold: v.number(),
      pack: stacks,
      worn: v.looseObject({ trinket: v.nullable(v.string()) }),
      talents: ids,
      enchantments: v.object({ weapons: stacks, armour: v.number() }),
      picks: v.array(v.looseObject({ options: stacks })),
    }),
    campaign: v.looseObject({
      factions: v.array(v.looseObject({ id: v.string(), favour: v.number() })),
    }),
    level,
    above: v.array(level),
  }),
});
type Run = v.InferOutput<typeof oldRun>;
type Stack = v.InferOutput<typeof stack>;

/** Every talent's id here is its name, but for the underscores. */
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

function wearAllTrinkets(run: Run): void {
  const { sheet } = run.state;
  const owned = [sheet.worn.trinket, ...sheet.pack.map(({ item }) => item)];
  const trinkets = TRINKETS.filter((id) => owned.includes(id));
  if (trinkets.length > 0) note(run, "Trinkets no longer take a slot. All of yours are at work.");
  sheet.trinkets = trinkets;
  sheet.pack = sheet.pack.filter(({ item }) => !TRINKETS.includes(item));
}

const isRetired = ({ item }: Stack): boolean => RETIRED_SCROLLS.includes(item);
const withoutRetired = (all: Stack[]): Stack[] => all.filter((each) => !isRetired(each));

function asGold(each: Stack): Stack {
  return isRetired(each) ? { ...each, item: "gold", count: each.count * SCROLL_PRICE } : each;
}

/** A reward is chosen by its item, so it can offer gold only once. */
function withOneHeap(options: Stack[]): Stack[] {
  const heaps = options.filter(({ item }) => item === "gold").sort((a, b) => b.count - a.count);
  return options.filter((each) => !heaps.slice(1).includes(each));
}

/** Sharpening and wards are now bought, so their scrolls become their price, wherever they are. */
function cashScrolls(run: Run): void {
  const { sheet, level, above } = run.state;
  const gold = sheet.pack.filter(isRetired).reduce((sum, each) => sum + asGold(each).count, 0);
  if (gold > 0) {
    note(run, `Traders now sharpen and ward for gold. Your scrolls for that become ${gold} gold.`);
  }
  sheet.gold += gold;
  sheet.pack = withoutRetired(sheet.pack);
  for (const pick of sheet.picks) pick.options = withOneHeap(pick.options.map(asGold));
  for (const each of [level, ...above]) {
    each.items = each.items.map(asGold);
    for (const monster of each.monsters) monster.loot = monster.loot.map(asGold);
    for (const prop of [...each.props, ...each.goneUnseen.props]) {
      prop.stock = prop.kind === "stall" ? withoutRetired(prop.stock) : prop.stock.map(asGold);
    }
  }
}

/** The best sharpening that the hero had now counts for every weapon. */
function poolSharpenings(run: Run): void {
  const { sheet } = run.state;
  const { weapons, armour } = sheet.enchantments;
  const weapon = Math.max(0, ...weapons.map(({ count }) => count));
  Object.assign(sheet, { enchantments: { weapon, armour } });
  if (weapon > 0) note(run, "Your sharpening now counts for any weapon that you hold.");
}

function keepPowers(run: Run): void {
  const { hero, sheet, campaign } = run.state;
  const championed = campaign.factions.filter(
    ({ id, favour }) => hero.factions.includes(id) && favour >= CHAMPION_FAVOUR,
  );
  if (championed.length > 0) note(run, "Your champion's power is now a spell, which costs mana.");
  sheet.taughtBy = championed.map(({ id }) => id);
}

/** It takes a run whose war is already in format 3. */
export function heroToFormat3(old: unknown): unknown {
  const run = v.parse(oldRun, old);
  exchangeTalents(run);
  wearAllTrinkets(run);
  cashScrolls(run);
  poolSharpenings(run);
  keepPowers(run);
  return run;
}
