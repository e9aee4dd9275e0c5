import { isFleeing } from "../ai/tactics";
import { covers, landWindup } from "../ai/windups";
import { abilityDamage, attackDamage } from "../effects/expected-damage";
import { settle } from "../effects/interpreter";
import { heroWeapon, loadoutOf, maxAmmo, wornGear } from "../hero/figures";
import { spellOffers, talentOffers } from "../hero/learning";
import { experienceNeeded } from "../hero/progress";
import { factionSpells, knownSpells, manaCost, whyNotCast } from "../hero/spells";
import { lookUp, type SpellKind } from "../model/content";
import type { Stack } from "../model/state";
import { type Creature, HERO_ID } from "../model/state";
import type {
  ConditionView,
  CreatureView,
  HeroView,
  Intent,
  SpellView,
  StackView,
  ThreatView,
} from "../model/view";
import { sideOf } from "../rules/allegiance";
import { isGuarded, openingOf } from "../rules/guards";
import { heroSees } from "../rules/perception";
import { trinketsOf } from "../rules/traits";
import { isPassive } from "../war/battle/orders";
import { armyOf, isCaptain } from "../war/battle/parties";
import {
  abilitiesOf,
  announcedBy,
  creatureById,
  hasCondition,
  isBoss,
  isHero,
  kindOf,
  nameOf,
  quarryOf,
} from "../world/creatures";
import type { World } from "../world/world";
import { combatFiguresNow } from "./current-figures";
import { imagine } from "./imagine";

const conditionsOf = (creature: Creature): ConditionView[] =>
  creature.conditions.map(({ kind, turns }) => ({ kind, turns }));

export function viewHero(world: World): HeroView {
  const { state, content } = world;
  const { hero, sheet } = state;
  const { fighter, damage, armour, maxMana } = loadoutOf(world);
  const { damageNow, armourNow } = combatFiguresNow(world);
  const viewStack = ({ item, count }: Stack): StackView => ({
    kind: lookUp(content.items, item),
    count,
  });
  const viewSpell = (kind: SpellKind): SpellView => {
    const mana = manaCost(world, kind);
    return { kind, mana, refusal: whyNotCast(world, kind, mana) };
  };

  const [pick] = sheet.picks;
  return {
    fighter,
    damage,
    armour,
    maxMana,
    damageNow,
    armourNow,
    x: hero.x,
    y: hero.y,
    heroClass: lookUp(content.classes, hero.kind),
    health: hero.health,
    maxHealth: hero.maxHealth,
    mana: sheet.mana,
    level: hero.level,
    experience: sheet.experience,
    experienceNeeded: experienceNeeded(world),
    gold: sheet.gold,
    weapon: heroWeapon(world),
    ammo: sheet.ammo,
    maxAmmo: maxAmmo(world),
    conditions: conditionsOf(hero),
    pack: sheet.pack.map(viewStack),
    worn: {
      weapon: wornGear(world, "weapon"),
      armour: wornGear(world, "armour"),
    },
    enchantments: { ...sheet.enchantments },
    spellOffers: spellOffers(world),
    spells: knownSpells(world).map(viewSpell),
    factionSpells: factionSpells(world).map(viewSpell),
    trinkets: trinketsOf(world),
    talents: sheet.talents.map((id) => lookUp(content.talents, id)),
    talentOffers: talentOffers(world),
    trophies: sheet.trophies.map((id) => lookUp(content.trophies, id)),
    pick: pick ? { from: pick.from, options: pick.options.map(viewStack), left: pick.left } : null,
    hasRelic: sheet.hasRelic,
  };
}

function intentOf(world: World, monster: Creature): Intent {
  if (hasCondition(monster, "stunned")) return "stunned";
  if (monster.windup) return "windingUp";
  const { duty } = monster;

  if (isFleeing(world, monster)) return "fleeing";
  if (isPassive(world, monster)) return "guarding";
  if (monster.mind.kind === "hunting") {
    const afterHero = monster.mind.quarry === HERO_ID && sideOf(world, monster) === "foe";
    return afterHero ? "hunting" : "fighting";
  }
  if (duty.kind === "following") return duty.post ? "holding" : "following";
  if (duty.kind === "underOrders") return "marching";
  return monster.mind.kind === "disguised" ? "guarding" : monster.mind.kind;
}

export function quarryInSight(world: World, monster: Creature): Creature | null {
  const quarry = creatureById(world, quarryOf(monster));
  return quarry && heroSees(world, quarry) ? quarry : null;
}

export function viewMonster(world: World, monster: Creature): CreatureView {
  const { hero } = world.state;
  const { id, x, y, level, health, maxHealth, elite, birthFaction } = monster;
  const side = sideOf(world, monster);
  const isMember = birthFaction !== null && monster.factions.includes(birthFaction);
  return {
    id,
    x,
    y,
    level,
    health,
    maxHealth,
    elite,
    kind: kindOf(world, monster),
    name: nameOf(world, monster),
    side: side === "hero" ? "ally" : side,
    faction: isMember ? lookUp(world.content.factions, birthFaction) : null,
    boss: isBoss(world, monster),
    captain: isCaptain(world, monster),
    army: armyOf(world, monster),
    opening: openingOf(world, monster),
    guarded: isGuarded(world, monster),
    intent: intentOf(world, monster),
    quarry: quarryInSight(world, monster)?.id ?? null,
    conditions: conditionsOf(monster),
    damageFromHero: attackDamage(world, hero, monster),
    damageToHero: attackDamage(world, monster, hero),
    abilities: abilitiesOf(world, monster).map((ability) => {
      const used = monster.abilities.find((record) => record.id === ability.id)?.used ?? 0;
      return {
        ability,
        damage: abilityDamage(world, monster, ability, ability.windup > 0),
        usesLeft: ability.uses === undefined ? null : ability.uses - used,
      };
    }),
  };
}

/** Found by letting the blow land, so that it counts a crash into a wall. Null if it would miss. */
function damageIfStill(real: World, { id, windup }: Creature): number | null {
  if (!windup || !covers(windup.tiles, real.state.hero)) return null;
  const world = imagine(real, { withAnnouncers: true });
  const attacker = creatureById(world, id);
  if (!attacker) return null;
  world.state.turn = windup.turn;
  landWindup(world, attacker);
  settle(world);
  const hits = world.events.filter((event) => event.type === "damaged");
  return hits.reduce((sum, { who, amount }) => sum + (isHero(who) ? amount : 0), 0);
}

export function viewThreat(world: World, monster: Creature): ThreatView | null {
  const { windup } = monster;
  const ability = announcedBy(world, monster);
  if (!windup || !ability) return null;
  return {
    by: monster.id,
    ability,
    tiles: windup.tiles,
    damage:
      damageIfStill(world, monster) ?? abilityDamage(world, monster, ability, windup.avoidable),
    hostile: sideOf(world, monster) !== "ally",
    avoidable: windup.avoidable,
    turns: Math.max(1, windup.turn - world.state.turn),
  };
}
