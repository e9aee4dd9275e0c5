/** The one interpreter of changes to a field, for preparations and twists alike. */

import type { Point } from "../../../grid/point";
import { pointOf, signed } from "../../../grid/point";
import { isFrontRank, memberKind, settleMonster } from "../../levels/residents";
import { canBeWalkedRound, siteFor } from "../../levels/site";
import { lookUp } from "../../model/content";
import type { FieldChange } from "../../model/goals";
import { RECRUITS } from "../../model/goals";
import type { Creature } from "../../model/state";
import { TURN } from "../../model/state";
import type { Front, Party, Role } from "../../model/war";
import { opposite } from "../../model/war";
import { hazard } from "../../rules/cause";
import { report } from "../../rules/perception";
import { addProp, removeMonster } from "../../rules/presence";
import { isClearGround, tilesNear } from "../../world/tiles";
import type { Cause, World } from "../../world/world";
import { factionNamed } from "../campaign/standing";
import { MARK, placeNamed, thingsNamed } from "./goals";
import { UNDER_ORDERS } from "./orders";
import { army, fightersOf, isActive, openFront, partyOf, thingsWith } from "./parties";

function reinforce(
  world: World,
  party: Party,
  at: Point,
  monsters: readonly (string | null)[],
): void {
  const site = siteFor(world, `reinforcements ${party.name} ${party.members.length}`);
  const kinds = monsters.flatMap((id) =>
    id === null
      ? (memberKind(site, party.faction ?? "", isFrontRank) ?? [])
      : lookUp(world.content.monsters, id),
  );
  const newcomers = kinds.flatMap((kind) =>
    tilesNear(world, at, 1).map((post) =>
      settleMonster(site, kind, post, {
        group: party.group,
        birthFaction: party.faction,
        // Or a battle would be worth drawing out.
        worth: 0,
        duty: isActive(world, party) ? UNDER_ORDERS : { kind: "holding", post },
        readyAt: world.state.clock + TURN,
      }),
    ),
  );
  party.members = [...party.members, ...newcomers.map(({ id }) => id)];
  party.size = Math.max(party.size, fightersOf(world, party).length);
  for (const newcomer of newcomers)
    report(world, newcomer, (who) => ({ type: "appeared", who, how: "entered" }));
}

/** An army's reserve fills its ranks whenever half of it has fallen, so that few fronts are won by killing alone. */
export function sendReserve(world: World, role: Role): void {
  const party = army(world, role);
  const fallen = party.size - thingsWith(world, party.members).length;
  const count = Math.min(party.reserve, fallen);
  const camp = placeNamed(world, party, "ourCamp");
  if (count <= 0 || !camp || 2 * fallen < party.size) return;
  party.reserve -= count;
  world.events.push({ type: "reserveCame", faction: factionNamed(world, party.faction), count });
  reinforce(world, party, camp, Array(count).fill(null));
}

/** Against the favourite, killing only buys time unless its moves are spoiled too. */
export function swellReserve(world: World, caller: Creature): void {
  const party = partyOf(world, caller);
  if (!party?.faction || openFront(world)?.favourite !== party.name) return;
  party.reserve += RECRUITS;
  world.events.push({
    type: "reserveGrew",
    faction: factionNamed(world, party.faction),
    count: RECRUITS,
  });
}

/** Never its first three: the captain, and anyone whom a contract could name. It routs as a smaller army would. */
export function deserterFrom(world: World, party: Party): Creature | undefined {
  return fightersOf(world, party).findLast(({ id }) => party.members.indexOf(id) > MARK);
}

function desert(world: World, party: Party): void {
  const deserter = deserterFrom(world, party);
  if (!deserter) return;
  party.members = party.members.filter((id) => id !== deserter.id);
  party.size -= 1;
  if (!world.state.level.monsters.includes(deserter)) return;
  report(world, deserter, (who) => ({ type: "departed", who }));
  removeMonster(world, deserter);
}

/** `side` is whose point of view the change's names are from. */
export function changeField(world: World, front: Front, side: Role, change: FieldChange): void {
  const own = army(world, side);
  const at = "at" in change ? placeNamed(world, own, change.at) : null;
  const forward = Math.sign(
    (front.places[`${opposite(side)}Camp`]?.x ?? 0) - (front.places[`${side}Camp`]?.x ?? 0),
  );
  const offset = (from: Point, { x, y }: Point): Point => ({
    x: from.x + signed(forward, x),
    y: from.y + y,
  });
  const causeAt = (origin: Point): Cause => hazard(world, { kind: "reaction" }, origin, null);

  switch (change.kind) {
    case "reinforce":
      if (at) reinforce(world, own, at, change.monsters);
      break;
    case "desert":
      desert(world, army(world, opposite(side)));
      break;
    case "build":
      for (const tile of at ? change.tiles.map((each) => offset(at, each)) : []) {
        const [spot] = tilesNear(
          world,
          tile,
          1,
          (each) => isClearGround(world, each) && canBeWalkedRound({ world }, each),
        );
        if (spot) addProp(world, change.prop, spot, { seen: true });
      }
      break;
    case "advance": {
      const line = front.places[`${side}Line`];
      if (line)
        front.places = {
          ...front.places,
          [`${side}Line`]: offset(line, { x: change.steps, y: 0 }),
        };
      break;
    }
    case "ground":
      if (at) world.reactions.push({ ...change, cause: causeAt(at), at });
      break;
    case "troops":
      for (const each of thingsNamed(world, own, change.who).map(pointOf)) {
        world.reactions.push({
          cause: causeAt(each),
          effects: change.effects,
          at: each,
          radius: 0,
          tint: "steel",
        });
      }
  }
}
