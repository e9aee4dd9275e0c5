import { threatsOn } from "../../assist";
import { LEVEL_GAP } from "../../combat";
import type { CloudView, CreatureView, Foresight, ItemKind, SpellKind, View } from "../../engine";
import { indexOf, isInside, type Point, samePoint } from "../../grid/point";
import {
  CLOUD_NAMES,
  CLOUD_TEXT,
  CONDITION_TEXT,
  describeAbility,
  describeGuard,
  describeItem,
  describeMonster,
  describeProp,
  describeSpell,
  describeTrap,
  TERRAIN_TEXT,
} from "../describe";
import { refusalText, threatText } from "../refusals";
import { partsPlayed, sideName, signAt } from "../war";
import { bearing, capitalise, conditionLabel, counted, some, TERRAIN_NAMES } from "../words";
import { type Caption, sentences } from "./caption";
import { describePlan } from "./plans";
import { stairsName } from "./sights";
import { heroStatus } from "./status";

const CORPSE: Caption = {
  title: "A corpse",
  lead: ["You can walk over it. Some foes can raise it."],
  details: [],
};

export function examineSlot({ current }: Foresight, kind: SpellKind | ItemKind): Caption {
  const details =
    "power" in kind ? describeSpell(current.spell(kind)) : describeItem(current.item(kind));
  return { title: capitalise(kind.name), lead: [kind.text], details };
}

export function conditionFacts({ conditions }: Pick<CreatureView, "conditions">): string[] {
  return conditions.map(
    (condition) => `${capitalise(conditionLabel(condition))}: ${CONDITION_TEXT[condition.kind]}`,
  );
}

function levelGap(gap: number): string | null {
  if (gap >= LEVEL_GAP) return `${gap} levels above you: your damage −50%, its damage +50%.`;
  if (gap <= -LEVEL_GAP) return `${-gap} levels below you: your damage +50%, its damage −50%.`;
  return null;
}

/** More blows than this are too many to count, and would only alarm. */
const FEW_BLOWS = 6;

/** "Your attack deals 30: 2 of them would kill it." */
function blows(whose: string, damage: number, health: number, whom: string): string {
  const needed = Math.ceil(health / damage);
  const dealt = `${whose} attack deals ${damage}`;
  if (needed > FEW_BLOWS) return `${dealt}.`;
  return `${dealt}: ${needed === 1 ? "enough to" : `${needed} of them would`} kill ${whom}.`;
}

/** "Maud (captain, your contract)". */
function titled(view: View, thing: { id: number }, name: string): string {
  const parts = partsPlayed(view, thing);
  return capitalise(parts.length > 0 ? `${name} (${parts.join(", ")})` : name);
}

/** The attack to fear, where that is not the plain one. */
function heaviestAttack({ abilities, damageToHero }: CreatureView): string | null {
  const [heaviest] = abilities.toSorted((a, b) => b.damage - a.damage);
  if (!heaviest || heaviest.damage <= damageToHero) return null;
  return `Its worst is ${heaviest.ability.name}, for ${heaviest.damage}.`;
}

function examineCreature(view: View, { outlook }: Foresight, creature: CreatureView): Caption {
  const { kind, side, faction, level, health, maxHealth, damageFromHero, damageToHero } = creature;
  const allegiance = sideName(view, creature) + (faction ? `, of the ${faction.name}` : "");
  return {
    title: titled(view, creature, creature.name),
    lead: sentences(
      `Level ${level} ${allegiance}. Health ${health}/${maxHealth}.`,
      `${capitalise(describePlan(creature, outlook().plans.get(creature.id)))}.`,
      heaviestAttack(creature),
      damageFromHero > 0 && blows("Your", damageFromHero, health, "it"),
      creature.guarded && describeGuard(kind),
      damageToHero > 0 && blows("Its", damageToHero, view.hero.health, "you"),
      side !== "ally" && levelGap(level - view.hero.level),
    ),
    details: [
      ...conditionFacts(creature),
      ...creature.abilities.map(({ ability, damage, usesLeft }) => {
        const left = usesLeft === null ? "" : ` ${counted(usesLeft, "use")} left.`;
        return describeAbility(ability, damage) + left;
      }),
      [kind.text, ...describeMonster(creature.guarded ? { ...kind, guard: null } : kind)].join(" "),
    ],
  };
}

export function cloudText({ damage, turns }: CloudView): string {
  return `${damage} damage a turn to you, for ${counted(turns, "turn")}.`;
}

function examineTerrain(view: View, foresight: Foresight, point: Point): Caption {
  const terrain = view.terrain[indexOf(view, point)];
  if (!terrain) return { title: "Unexplored", lead: [], details: [], isBare: true };
  const stairs = [view.stairsDown, view.stairsFork, view.stairsUp].find(
    (each) => each && samePoint(each, point),
  );
  return {
    title: capitalise(stairs ? stairsName(terrain, stairs) : TERRAIN_NAMES[terrain]),
    lead: [
      stairs?.refusal ? refusalText(stairs.refusal) : TERRAIN_TEXT[terrain],
      ...signAt(view, foresight, point),
    ],
    details: [],
    isBare: terrain === "floor" || terrain === "wall",
  };
}

/** Everything known to be on a tile, uppermost first. */
function layersAt(view: View, foresight: Foresight, point: Point): Caption[] {
  const here = <T extends Point>(things: readonly T[]): T[] =>
    things.filter((thing) => samePoint(thing, point));
  return [
    ...here([view.hero]).map((hero) => ({
      title: "You",
      lead: [heroStatus(view)],
      details: conditionFacts(hero),
    })),
    ...here(view.creatures).map((creature) => examineCreature(view, foresight, creature)),
    ...here(view.props).map(({ id, kind, health, maxHealth }) => ({
      title: titled(view, { id }, kind.name),
      lead: [kind.text],
      details: [
        [`Health ${health}/${maxHealth}.`, ...describeProp(foresight.current.prop(kind))].join(" "),
      ],
    })),
    ...here(view.clouds).map((cloud) => ({
      title: capitalise(CLOUD_NAMES[cloud.kind]),
      lead: [cloudText(cloud)],
      details: [CLOUD_TEXT[cloud.kind]],
    })),
    ...here(view.items).map(({ kind, count }) => ({
      title: capitalise(some(count, kind.name)),
      lead: [kind.text],
      details: describeItem(foresight.current.item(kind)),
    })),
    ...here(view.traps).map((trap) => ({
      title: capitalise(trap.kind.name),
      lead: sentences(
        trap.kind.text,
        trap.laidByHero && "You laid it: it spares you and your allies.",
      ),
      details: describeTrap(foresight.current.trap(trap)),
    })),
    ...(here(view.corpses).length > 0 ? [CORPSE] : []),
  ];
}

export function examine(view: View, foresight: Foresight, point: Point): Caption {
  const ground = examineTerrain(view, foresight, point);
  const [top = ground, ...rest] = [...layersAt(view, foresight, point), ground];
  const threats = threatsOn(view, point).map(threatText);
  const puzzles = view.puzzles
    .filter(({ area }) => isInside(area, point))
    .map(({ kind }) => `${capitalise(kind.name)}: ${kind.text}`);
  const beneath = rest.filter(({ isBare }) => !isBare);
  return {
    title: `${top.title}, ${bearing(view.hero, point)}`,
    warnings: threats,
    lead: top.lead,
    details: [
      ...top.details,
      ...beneath.map(({ title, lead }) => `${title}: ${lead.join(" ")}`),
      ...puzzles,
    ],
    isBare: top.isBare && threats.length + puzzles.length === 0,
  };
}
