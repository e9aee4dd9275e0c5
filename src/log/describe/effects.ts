/** Powers and effects in words, worked out from the data so that the text cannot drift from it. */

import type { Ability, Aim, Edge, Effect, Power, Shape } from "../../engine";
import { capitalise, conditionName, counted, listOf, some, TERRAIN_NAMES, tiles } from "../words";
import { CIRCUMSTANCES, CLOUD_NAMES } from "./glossary";

const AIMS: Readonly<Record<Exclude<Aim, "self">, string>> = {
  foe: "a foe",
  ally: "you or an ally",
  tile: "any tile",
  freeTile: "an empty tile",
};

function describeEdge(edge: Edge | undefined): string {
  return edge ? ` (+${edge.percent}%${CIRCUMSTANCES[edge.when]})` : "";
}

/** A verb phrase: "deals 80 fire damage". */
function describeEffect(effect: Effect, target: string, user: string): string {
  switch (effect.kind) {
    case "damage": {
      const element = effect.element === "physical" ? "" : `${effect.element} `;
      const leech = effect.leech ? ` (${effect.leech}% of it heals the attacker)` : "";
      return `deals ${effect.amount} ${element}damage${leech}${describeEdge(effect.edge)}`;
    }
    case "strike":
      return `strikes for ${effect.percent}% of weapon damage${describeEdge(effect.edge)}`;
    case "heal":
      return `heals ${effect.amount}`;
    case "mana":
      return `${effect.amount < 0 ? "drains" : "restores"} ${Math.abs(effect.amount)} mana`;
    case "condition": {
      const strength = effect.strength ? ` at ${effect.strength} damage a turn` : "";
      return `leaves ${target} ${conditionName(effect.condition)} for ${counted(effect.turns, "turn")}${strength}`;
    }
    case "cleanse":
      return "ends harmful conditions";
    case "push":
      return `${effect.distance < 0 ? "pulls" : "pushes"} ${counted(Math.abs(effect.distance), "tile")}`;
    case "cloud": {
      const cloud = `${effect.spread > 0 ? "spreading " : ""}${CLOUD_NAMES[effect.cloud]}`;
      const strength = effect.strength > 0 ? ` at ${effect.strength} damage a turn` : "";
      return `makes ${cloud} for ${counted(effect.turns, "turn")}${strength}`;
    }
    case "ignite":
      return "sets the ground alight";
    case "terrain":
      return effect.replacing
        ? `turns ${TERRAIN_NAMES[effect.replacing]} into ${TERRAIN_NAMES[effect.terrain]}`
        : `covers the ground with ${TERRAIN_NAMES[effect.terrain]}`;
    case "trap":
      return "lays a trap";
    case "prop":
      return `raises an obstacle${effect.turns > 0 ? ` for ${counted(effect.turns, "turn")}` : ""}`;
    case "banish":
      return `sends ${target} far away`;
    case "steal":
      return "steals";
    case "detonate":
      return `makes all that burns burst, which ${describeEffects(effect.effects, "those caught", user)} (within ${tiles(effect.radius)})`;
    case "raise":
      return "raises the fallen";
    case "summon":
      return `summons ${some(effect.count, "creature")}`;
    case "recruit":
      return "calls a follower";
    case "split":
      return "splits in two";
    case "gather":
      return "brings your followers there";
    case "vortex":
      return `drags ${target} ${tiles(effect.distance)} towards the middle`;
    case "hasten":
      return `brings your spells ${counted(effect.turns, "turn")} nearer`;
    case "blink":
      return "blinks there";
    case "dash":
      return "rushes there";
    case "escape":
      return `whisks ${user} far away`;
    case "noise":
      return `makes a noise heard within ${tiles(effect.radius)}`;
    case "reveal":
      return "reveals the level";
    case "ammo":
      return `returns ${counted(effect.amount, "shot")}`;
    case "area":
      if (effect.radius > 0) {
        return `${describeEffects(effect.effects, "those caught", user)} (within ${tiles(effect.radius)})`;
      }
      return describeEffects(effect.effects, effect.around === "self" ? user : target, user);
  }
}

/** `target` names whoever the effects fall on, and `user` whoever caused them. */
export function describeEffects(effects: readonly Effect[], target: string, user = "you"): string {
  return listOf(effects.map((effect) => describeEffect(effect, target, user)));
}

/** Null for a single tile. */
export function describeShape(shape: Shape): string | null {
  switch (shape.kind) {
    case "single":
      return null;
    case "burst":
      return `a circle ${2 * Math.floor(shape.radius) + 1} tiles across`;
    case "line":
      return `a line of ${counted(shape.length, "tile")}`;
    case "wall":
      return `a row of ${shape.reach * 2 + 1} tiles`;
    case "cross":
      return `a cross with arms of ${counted(shape.reach, "tile")}`;
  }
}

/** "Deals 80 fire damage. Aimed at any tile within 6 tiles; covers a circle 5 tiles across." */
export function describePower({ aim, range, shape, effects }: Power): string {
  const area = describeShape(shape);
  const target = aim === "self" && !area ? "you" : "the target";
  const what = `${capitalise(describeEffects(effects, area ? "those caught" : target))}.`;
  if (aim === "self") return area ? `${what} Covers ${area} around you.` : what;
  return `${what} Aimed at ${AIMS[aim]} within ${tiles(range)}${area ? `; covers ${area}` : ""}.`;
}

/** A monster's figures scale with depth, so the only damage given is the exact one, if known. */
export function describeAbility(ability: Ability, exactDamage = 0): string {
  const facts = [
    exactDamage > 0 && `${exactDamage} damage`,
    ability.power.range > 1 && `range ${tiles(ability.power.range)}`,
    ability.windup > 0 && `announced ${counted(ability.windup, "turn")} ahead`,
    ability.cooldown > 1 && `every ${ability.cooldown} turns`,
    ability.uses !== undefined && counted(ability.uses, "use"),
  ].filter((fact) => fact !== false);
  const details = facts.length > 0 ? ` (${facts.join(", ")})` : "";
  return `${capitalise(ability.name)}${details}: ${ability.text}`;
}
