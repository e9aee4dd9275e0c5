import {
  CAPPED_HIT,
  ECHO_WAIT,
  GOLD_PER_MANA,
  type Occasion,
  type Rule,
  type Stat,
  type Trait,
} from "../../engine";
import { capitalise, listOf } from "../words";
import { describeEffects } from "./effects";
import { CIRCUMSTANCES } from "./glossary";

const OCCASIONS: Readonly<Record<Occasion, string>> = {
  attack: "On a plain attack",
  hit: "On a hit",
  struck: "When struck",
  spellHit: "When a spell hurts",
  firstWound: "On giving a first wound",
  halve: "On bringing a foe under half health",
  halved: "On first falling under half health on a level",
  allyKill: "When an ally kills",
  allyFall: "When a follower falls",
  snare: "When a snare springs",
  kill: "On a kill",
  death: "On death",
  slam: "On slamming a foe into something",
  drink: "On drinking",
  cast: "On casting",
  mend: "On healing an ally",
  wait: "On waiting",
  dodge: "On dodging an announced attack",
};

/** Each follows a signed number. */
const STATS: Readonly<Record<Stat, string>> = {
  maxMana: " maximum mana",
  quiver: " quiver size",
  stealth: " stealth",
  perception: " tiles to the range at which traps and disguises show",
  followers: " to bound spirits",
  picks: " to what is taken from each pick of three",
  healing: "% healing",
  manaCost: "% mana cost",
  gold: "% gold found",
  recovery: "% recovery from kills and stairs",
  followerDamage: "% follower damage",
};

const RULES: Readonly<Record<Rule, string>> = {
  quickHands: "Drinking and throwing take no turn.",
  freeKills: "A plain attack that kills takes no turn.",
  quickSpells: "Casting takes half a turn.",
  echo: `A spell that deals damage at once goes off twice, for twice the mana, and waits ${ECHO_WAIT} turns longer.`,
  goldForMana: `Gold pays for missing mana, at ${GOLD_PER_MANA} a point.`,
  lunges: "Every hand weapon lunges.",
  pointBlank: "Shoots at arm's length.",
  cappedHits: `No hit takes more than ${CAPPED_HIT} health.`,
};

function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

function describeImmunity(to: Extract<Trait, { kind: "immune" }>["to"]): string {
  if (to === "push") return "cannot be pushed";
  if (to === "burning") return "cannot be set alight";
  if (to === "physical") return "immune to physical damage";
  return to.endsWith("ed") ? `cannot be ${to}` : `immune to ${to}`;
}

/** `bearer` is "you" for the hero's traits. */
function describeTrait(trait: Trait, bearer = "you"): string {
  switch (trait.kind) {
    case "bonus":
      return `${signed(trait.percent)}% damage dealt${CIRCUMSTANCES[trait.when]}.`;
    case "armour":
      return `${signed(-trait.percent)}% damage taken${CIRCUMSTANCES[trait.when]}.`;
    case "immune":
      return `${capitalise(describeImmunity(trait.to))}.`;
    case "rule":
      return RULES[trait.rule];
    case "stat":
      return `${signed(trait.amount)}${STATS[trait.stat]}.`;
    case "trigger": {
      const other = trait.on === "struck" ? "the attacker" : "the target";
      const effects = describeEffects(trait.effects, trait.at === "self" ? bearer : other, bearer);
      return `${OCCASIONS[trait.on]}${CIRCUMSTANCES[trait.when]}: ${effects}.`;
    }
  }
}

/** Gathers "Cannot be pushed. Cannot be webbed." into one sentence, and likewise immunities. */
export function describeTraits(traits: readonly Trait[], bearer = "you"): string[] {
  let sentences = traits.map((trait) => describeTrait(trait, bearer));
  for (const [opening, conjunction] of [
    ["Immune to ", "and"],
    ["Cannot be ", "or"],
  ] as const) {
    const alike = sentences.filter((sentence) => sentence.startsWith(opening));
    if (alike.length < 2) continue;
    const endings = alike.map((sentence) => sentence.slice(opening.length, -1));
    sentences = sentences.filter((sentence) => !alike.includes(sentence));
    sentences.push(`${opening}${listOf(endings, conjunction)}.`);
  }
  return sentences;
}
