/** Once a run, a trusted hero is made an offer by the other side. It is taken by an act on the map. */

import type { Point } from "../../../grid/point";
import { pointOf, samePoint, stepsBetween } from "../../../grid/point";
import { applyEffects } from "../../effects/interpreter";
import { heroWeapon } from "../../hero/figures";
import type { Plan } from "../../hero/plan";
import { nextDepth } from "../../levels/base";
import { lookUp } from "../../model/content";
import type { Betrayal } from "../../model/events";
import type { Name } from "../../model/goals";
import type { Creature, Prop } from "../../model/state";
import { LAST_DEPTH, TURN } from "../../model/state";
import type { Campaign, Front, Standing } from "../../model/war";
import { BANDS, opposite } from "../../model/war";
import type { TrophyKind } from "../../model/war-content";
import { actionBy } from "../../rules/cause";
import { endCondition, inflictPlain } from "../../rules/conditions";
import { destroy } from "../../rules/death";
import { heroSees, named } from "../../rules/perception";
import type { World } from "../../world/world";
import { addWork, startClash, takeSide } from "../battle/clash";
import { openContract } from "../battle/contracts";
import { noteHarm } from "../battle/deeds";
import { SHARE, thingsNamed } from "../battle/goals";
import { judgeFront } from "../battle/outcome";
import { army, HERO_PARTY, openFront, roleOf, setStance, sidesOf } from "../battle/parties";
import { isInMourning } from "./armies";
import { factOf, record, setFavour } from "./ledger";
import {
  betrayalOf,
  byStrength,
  captainOf,
  factionNamed,
  favourOf,
  isFriend,
  isSworn,
  openCampaign,
  rivalsOf,
  standingOf,
} from "./standing";

const FIRST_OFFER = 4;
const SURPRISE_TURNS = 3;
const BLOW_PERCENT = 250;
const DISMAY_TURNS = 12;

/** What the buyer and the betrayed would then think of the hero. */
export function favourAfter(world: World, buyer: string): { from: number; against: number } {
  return { from: Math.max(favourOf(world, buyer), BANDS.trusted), against: BANDS.hunted };
}

function isAnyFrontLeft(world: World): boolean {
  return openFront(world) !== null || nextDepth(world.state) < LAST_DEPTH;
}

export function considerOffer(world: World): void {
  const campaign = openCampaign(world);
  if (
    !campaign ||
    campaign.offer ||
    world.state.level.depth < FIRST_OFFER ||
    !isAnyFrontLeft(world)
  )
    return;
  const [trusting] = byStrength(world)
    .filter(({ favour }) => favour >= BANDS.trusted)
    .sort((a, b) => b.favour - a.favour);
  const from = trusting && rivalsOf(world, trusting.id)[0];
  if (!trusting || !from || isInMourning(world, from)) return;
  campaign.offer = { from, against: trusting.id };
  world.events.push({
    type: "betrayalOffered",
    from: factionNamed(world, from),
    against: factionNamed(world, trusting.id),
    trophy: named(trophyFor(world, trusting.id)),
  });
}

export function trophyFor({ content }: World, faction: string): TrophyKind {
  return lookUp(content.trophies, lookUp(content.factions, faction).terms?.trophy ?? "");
}

/** It stands while there is trust to sell, somebody to buy it, and a front at which to do so. */
export function openOffer(world: World): Campaign["offer"] {
  const offer = openCampaign(world)?.offer;
  if (!offer || betrayalOf(world) || !isAnyFrontLeft(world) || !isFriend(world, offer.against))
    return null;
  const rivals = rivalsOf(world, offer.from);
  // After a faction breaks, the buyer may have a second enemy, and deals with none of its members.
  const isShunned = rivals.some((id) => id !== offer.against && isSworn(world, id));
  return rivals.includes(offer.against) && !isShunned ? offer : null;
}

export interface Mark {
  readonly act: Betrayal;
  readonly thing: Creature | Prop;
}

export function marksOf(world: World): Mark[] {
  const offer = openOffer(world);
  const front = openFront(world);
  const role = offer && front && roleOf(world, offer.against);
  if (!role || army(world, opposite(role)).faction !== offer.from) return [];

  const { content, state } = world;
  const first = (name: Name | undefined) =>
    name ? thingsNamed(world, army(world, role), name)[0] : undefined;
  const isBanner = ({ kind, patron }: Prop): boolean =>
    kind === content.roles.banner && patron === offer.against;
  const marks = [
    ["banner", state.level.props.find(isBanner)],
    ["captain", first("ourCaptain")],
    ["gate", first(sidesOf(world, front)[role].gate)],
  ] as const;
  return marks.flatMap(([act, thing]) => (thing ? { act, thing } : []));
}

/** Allies cannot hurt each other, so the hero leaves the faction before the blow lands. */
function turnCoat(
  world: World,
  front: Front,
  standing: Standing,
  buyer: string,
  act: Betrayal,
): void {
  const { campaign, sheet } = world.state;
  const trophy = trophyFor(world, standing.id);
  const captain = captainOf(world, standing).name;
  const open = openContract(world);

  world.events.push({
    type: "betrayed",
    faction: factionNamed(world, standing.id),
    to: factionNamed(world, buyer),
    act,
    captain,
    trophy: named(trophy),
  });
  if (open?.employer.faction === standing.id) open.contract.state = "broken";
  if (campaign) campaign.hunter = standing.id;
  sheet.trophies.push(trophy.id);
  record(world, "betrayed", standing.id, { other: buyer, name: captain });
  setFavour(
    world,
    favourAfter(world, buyer).from,
    factOf(world, "defected", buyer, { other: standing.id }),
  );
  for (const member of world.state.level.monsters) {
    if (member.birthFaction === standing.id) setStance(world, HERO_PARTY, member.group, "war");
  }
  takeSide(world, front, roleOf(world, buyer) ?? "holder");
  addWork(world, front, act === "gate" ? SHARE : SHARE / 2);
}

function strikeMark(world: World, { act, thing }: Mark, faction: string): void {
  const { hero, level } = world.state;
  for (const member of level.monsters.filter(({ birthFaction }) => birthFaction === faction)) {
    if (heroSees(world, member)) inflictPlain(world, member, "stunned", SURPRISE_TURNS);
    if (act === "banner") inflictPlain(world, member, "weakened", DISMAY_TURNS);
  }
  const cause = actionBy(world, hero, { kind: "weapon", verb: heroWeapon(world).verb });
  if (act !== "captain") {
    destroy(world, thing, cause);
    return;
  }
  const impact = { target: thing, area: [pointOf(thing)], tint: "steel" } as const;
  applyEffects(world, cause, [{ kind: "strike", percent: BLOW_PERCENT }], impact);
}

export function planBetray(world: World, target: Point): Plan {
  const offer = openOffer(world);
  const front = openFront(world);
  const standing = standingOf(world, offer?.against ?? null);
  const mark = marksOf(world).find(({ thing }) => samePoint(thing, target));
  if (!offer || !front || !standing || !mark || stepsBetween(world.state.hero, target) !== 1) {
    return { reason: "noMark" };
  }
  return () => {
    turnCoat(world, front, standing, offer.from, mark.act);
    strikeMark(world, mark, standing.id);
    // Only now, or they would have run to their lines before the blow fell.
    startClash(world, front);
    // Whichever mark it was, they take it for drawn blood.
    noteHarm(
      world,
      HERO_PARTY,
      army(world, roleOf(world, standing.id) ?? "holder").members[0] ?? 0,
      0,
      false,
    );
    judgeFront(world);
    endCondition(world, world.state.hero, "hidden");
    return TURN;
  };
}
