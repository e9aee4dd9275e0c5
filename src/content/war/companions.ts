/** Those who walk with the hero. Each has a trick, a wish and one thing that they will not stand for. */

import type { CompanionKind, MonsterKind } from "../../engine";
import { ability, monster } from "../monsters/define";
import { armour, burst, condition, damage, heal, power, push, SINGLE } from "../vocabulary";

interface CompanionEntry
  extends CompanionKind,
    Pick<MonsterKind, "verb">,
    Partial<Pick<MonsterKind, "fighter">> {
  readonly trick: Parameters<typeof ability>[0];
}

function companion({
  verb,
  trick,
  fighter = "melee",
  ...kind
}: CompanionEntry): CompanionKind & { readonly body: MonsterKind } {
  const { id, name, text } = kind;
  const health = fighter === "melee" ? 230 : 170;
  const look = { glyph: "y", colour: "#9fd3c7", depths: null };
  const body = monster({
    id,
    name,
    text,
    ...look,
    health,
    damage: 26,
    verb,
    fighter,
    abilities: [ability(trick)],
    traits: [armour(38)],
  });
  return { ...kind, body };
}

export const COMPANION_KINDS = [
  companion({
    id: "brin",
    name: "Brin",
    text: "A gentle giant of a carter, whose shoulder stuns.",
    verb: "cuffs",
    trick: {
      name: "shoulder",
      verb: "puts in a shoulder",
      text: "Stuns a foe.",
      power: power("foe", 1, SINGLE, "steel", damage(15), condition("stunned", 2)),
      cooldown: 7,
    },
    wish: {
      facts: ["spared"],
      times: 2,
      text: "to see two captains spared",
      words: "Two who go home. That will do me.",
      fate: "Brin goes back to carting, and gives a lift to anyone.",
    },
    objection: {
      fact: "captainSlain",
      text: "killing a captain",
      words: "They had given up. I will not walk with you.",
    },
  }),
  companion({
    id: "dessa",
    name: "Dessa",
    text: "A field surgeon with a sharp tongue, who patches you up.",
    verb: "jabs",
    trick: {
      name: "needle",
      verb: "stitches a wound",
      text: "Heals an ally.",
      power: power("ally", 2, SINGLE, "holy", heal(35)),
      cooldown: 9,
      target: "woundedAlly",
      uses: 3,
    },
    wish: {
      facts: ["contractKept"],
      times: 3,
      text: "to see you keep three contracts",
      words: "Three promises kept. I had stopped believing in it.",
      fate: "Dessa opens a surgery, and takes your word for the rent.",
    },
    objection: { fact: "betrayed", text: "betrayal", words: "I have sewn up too many backs." },
  }),
  companion({
    id: "finch",
    name: "Finch",
    text: "A cheerful thief, whose net holds a foe still.",
    verb: "pelts",
    fighter: "ranged",
    trick: {
      name: "thrown net",
      verb: "throws a net",
      text: "Holds a foe.",
      power: power("foe", 6, SINGLE, "steel", condition("webbed", 3)),
      cooldown: 8,
    },
    wish: {
      facts: ["theft", "ransomed"],
      times: 2,
      text: "to profit twice, by a war chest or a ransom",
      words: "Now that is a living.",
      fate: "Finch buys an inn, and counts the spoons every night.",
    },
    objection: {
      fact: "amends",
      text: "paying blood money",
      words: "You gave it back? I cannot be seen with you.",
    },
  }),
  companion({
    id: "maud",
    name: "Maud",
    text: "An old soldier of lost causes, who shields whoever is fighting.",
    verb: "slashes",
    trick: {
      name: "old shield",
      verb: "puts her shield in the way",
      text: "Shields an ally.",
      power: power("ally", 2, SINGLE, "holy", condition("shielded", 3)),
      cooldown: 8,
      target: "fightingAlly",
    },
    wish: {
      facts: ["carried"],
      times: 3,
      text: "to win three fronts for the underdog",
      words: "So they can be won. I always said so.",
      fate: "Maud hangs up her shield, having been on the winning side at last.",
    },
    objection: {
      fact: "deserted",
      text: "walking out on a contract",
      words: "I was left on a field once. Not again.",
    },
  }),
  companion({
    id: "rook",
    name: "Rook",
    text: "A grim duellist with a list, who opens a foe's guard.",
    verb: "skewers",
    trick: {
      name: "feint",
      verb: "feints",
      text: "Leaves a foe open to every blow.",
      power: power("foe", 1, SINGLE, "shadow", condition("vulnerable", 4)),
      cooldown: 7,
    },
    wish: {
      facts: ["captainSlain"],
      times: 1,
      text: "to see a captain dead",
      words: "That is one name off the list.",
      fate: "Rook burns the list, and finds that he can sleep.",
    },
    objection: {
      fact: "ransomed",
      text: "ransoming a captain",
      words: "You sold them their life. I do not do business.",
    },
  }),
  companion({
    id: "yarrow",
    name: "Yarrow",
    text: "A proud squire in search of a banner, whose horn shoves foes back.",
    verb: "cuts",
    trick: {
      name: "horn blast",
      verb: "sounds the horn",
      text: "Shoves foes back.",
      power: power("self", 1, burst(1.5), "steel", damage(15), push(2)),
      cooldown: 8,
    },
    wish: {
      facts: ["won", "carried", "keptPeace"],
      times: 4,
      text: "to share in four victories",
      words: "Four fields. They will have to knight me now.",
      fate: "Yarrow is knighted, and never stops mentioning it.",
    },
    objection: {
      fact: "theft",
      text: "robbing a war chest",
      words: "I came to be a knight, not a lookout.",
    },
  }),
];
