/**
 * Every few turns one fighter of an army calls its next move: a charge, a volley or a flank. It is
 * announced on its tiles, as a boss's blow is, and a wound or a stone from the hero spoils it.
 */

import { areAllies } from "../../combat";
import type { Point } from "../../grid/point";
import { tilesBetween } from "../../grid/point";
import type { Aimed } from "../effects/powers";
import { aim, whyNotAim } from "../effects/powers";
import type { Ability } from "../model/content";
import type { Creature } from "../model/state";
import { TURN } from "../model/state";
import { areEnemies } from "../rules/allegiance";
import { isPassive } from "../war/battle/orders";
import { fightersOf, partyOf, roleOfParty } from "../war/battle/parties";
import { hasCondition } from "../world/creatures";
import { creatureAt } from "../world/tiles";
import type { World } from "../world/world";
import { announce } from "./windups";

/** In turns between one move and the next call. An underdog waits for the move's own cooldown. */
const FAVOURITES_REST = 1;

function enemiesIn(world: World, caller: Creature, area: readonly Point[]): number {
  const caught = area
    .flatMap((tile) => creatureAt(world, tile) ?? [])
    .filter((each) => each !== caller);
  const isBystander = (each: Creature): boolean =>
    !areAllies(caller, each) && !areEnemies(world, caller, each);
  return caught.some(isBystander) ? 0 : caught.filter((each) => !areAllies(caller, each)).length;
}

/** Where it would catch the most enemies, and nobody with whom the army is at peace. */
function bestAim(world: World, caller: Creature, { power }: Ability): Aimed | undefined {
  const { hero, level } = world.state;
  const aims = [hero, ...level.monsters]
    .filter((each) => tilesBetween(caller, each) <= power.range && areEnemies(world, caller, each))
    .filter(
      (each) =>
        !hasCondition(each, "hidden") &&
        !isPassive(world, each) &&
        !whyNotAim(world, caller, power, each),
    )
    .map((each) => aim(world, caller, power, each))
    .map((aimed) => ({ aimed, enemies: enemiesIn(world, caller, aimed.area) }));
  return aims.filter(({ enemies }) => enemies > 0).sort((a, b) => b.enemies - a.enemies)[0]?.aimed;
}

/** Its fighters take it in turns, and so do its moves. Returns whether this one has called a move. */
export function tryArmyMove(world: World, monster: Creature): boolean {
  const { state, content } = world;
  const party = monster.duty.kind === "underOrders" ? partyOf(world, monster) : undefined;
  if (!party?.faction || !roleOfParty(party) || state.clock < party.nextMoveAt) return false;
  // The call passes on with each turn that finds no aim. The fallen keep their places in the order, so that
  // no death out of sight takes the call from one who was foretold to make it, and frees them to strike.
  const passes = Math.floor((state.clock - party.nextMoveAt) / TURN);
  const place = (party.movesCalled + passes) % party.members.length;
  const due = party.members.at(-1 - place) ?? 0;
  const fighters = fightersOf(world, party);
  if ((fighters.findLast(({ id }) => id <= due) ?? fighters.at(-1)) !== monster) return false;

  const moves = content.moves[party.faction] ?? [];
  const move = moves[party.movesCalled % moves.length];
  const aimed = move && bestAim(world, monster, move);
  if (!move || !aimed || !announce(world, monster, move, aimed)) return false;
  party.movesCalled += 1;
  const rest = state.battle.front?.favourite === party.name ? FAVOURITES_REST : move.cooldown;
  party.nextMoveAt = state.clock + (move.windup + rest) * TURN;
  return true;
}
