/** Who is left standing in the forge, and what the hero is to them, gives the ending. */

import { lookUp } from "../model/content";
import { bandOf } from "../model/war";
import type { Tie } from "../model/war-content";
import { named } from "../rules/perception";
import type { World } from "../world/world";
import { byStrength, factionNamed, favourOf, isFriend, isSworn, membersLeft } from "./standing";

function tieTo(world: World, faction: string): Tie {
  if (!isSworn(world, faction)) return isFriend(world, faction) ? "friend" : "foe";
  return bandOf(favourOf(world, faction)) === "champion" ? "champion" : "sworn";
}

function chooseEnding(world: World, victor: string | null, standing: number): void {
  const { war } = world.state;
  const hasSlainNemesis = war.history.some(({ kind }) => kind === "nemesisSlain");
  const facts = {
    standing: Math.min(2, standing),
    tie: victor && tieTo(world, victor),
    nemesis: war.nemesis ? "alive" : hasSlainNemesis && "slain",
    brokeAFaction: war.factions.some(({ strength }) => strength === 0),
    isSworn: war.factions.some(({ id }) => isSworn(world, id)),
  };
  const keys = ["standing", "tie", "nemesis", "brokeAFaction", "isSworn"] as const;
  const ending = [...world.content.endings.values()].find(({ when }) =>
    keys.every((key) => when[key] === undefined || when[key] === facts[key]),
  );
  if (!ending) return;
  war.ending = { id: ending.id, victor };
  world.events.push({
    type: "warEnded",
    ending: named(ending),
    text: ending.text,
    victor: victor === null ? null : factionNamed(world, victor),
  });
}

/** As the hero leaves the forge. */
export function decideEnding(world: World): void {
  const { war } = world.state;
  if (war.isOver || war.ending) return;
  // Those who are still on their way have lost nobody.
  const present = [
    ...membersLeft(world).map(({ birthFaction }) => birthFaction),
    ...war.here.coming.map(({ faction }) => faction),
  ];
  const left = byStrength(world).filter(({ id }) => present.includes(id));
  const victor = left.find(({ id }) => isFriend(world, id)) ?? left[0];
  chooseEnding(world, victor?.id ?? null, left.length);
}

/** At the victory. The climb changes nothing in the forge, but a nemesis can die on it. */
export function endWar(world: World): void {
  const { war } = world.state;
  decideEnding(world);
  const { ending } = war;
  if (ending && !war.nemesis && lookUp(world.content.endings, ending.id).when.nemesis === "alive") {
    chooseEnding(world, ending.victor, ending.victor === null ? 0 : 1);
  }
  war.isOver = true;
}
