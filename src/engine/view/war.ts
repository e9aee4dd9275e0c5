/** The war as the hero knows it. Its two numbers and its fronts are common knowledge. */

import { indexOf } from "../../grid/point";
import { followersOf } from "../hero/followers";
import type { FactionKind } from "../model/content";
import { lookUp } from "../model/content";
import type { Creature } from "../model/state";
import type { Fact, Standing } from "../model/war";
import { bandOf } from "../model/war";
import type {
  CaptainView,
  FactionView,
  FollowerView,
  OfferView,
  SignView,
  WarView,
} from "../model/war-view";
import { describe, heroSees } from "../rules/perception";
import { favourAfter, marksOf, openOffer, trophyFor } from "../war/campaign/betrayal";
import { viewEnding } from "../war/campaign/ending";
import { priceOfAmends, whyNoAmends, whyNotSwear } from "../war/campaign/oaths";
import { coalitionAgainst, forgeToday, frontsWonBy } from "../war/campaign/road";
import { signsFor } from "../war/campaign/signs";
import {
  captainOf,
  fortuneOf,
  historyOf,
  isSworn,
  rivalsOf,
  withNames,
} from "../war/campaign/standing";
import { wishProgress } from "../war/campaign/tempers";
import { isClimbing, kindOf, nameOf } from "../world/creatures";
import type { World } from "../world/world";
import { viewFront } from "./front";

const PERSONAL: readonly Fact["kind"][] = [
  "swore",
  "left",
  "expelled",
  "assault",
  "killing",
  "rescue",
  "amends",
  "amnesty",
  "contractKept",
  "contractBroken",
  "deserted",
  "won",
  "carried",
  "lost",
  "keptPeace",
  "betrayed",
  "hunterEscaped",
  "caughtStealing",
  "captainSlain",
  "spared",
  "ransomed",
  "defied",
];

function viewCaptain(world: World, standing: Standing): CaptainView {
  const { kind, name } = captainOf(world, standing);
  const own = historyOf(world).filter((fact) => fact.faction === standing.id);
  // A betrayal is never forgotten.
  const memory =
    own.find((fact) => fact.kind === "betrayed") ??
    own.findLast((fact) => PERSONAL.includes(fact.kind));
  const escapes = own.filter((fact) => fact.kind === "hunterEscaped").length;
  return {
    kind,
    monster: lookUp(world.content.monsters, kind.id),
    name,
    remembers: memory ? withNames(world, memory) : null,
    escapes: world.state.campaign?.hunter === standing.id ? escapes : null,
  };
}

function viewFaction(world: World, standing: Standing): FactionView {
  const { id, strength, favour, strengthReason, favourReason } = standing;
  const { factions } = world.content;
  const kind = lookUp(factions, id);
  if (!kind.terms) throw new Error(`${id} takes no part in the war`);
  return {
    kind,
    rivals: rivalsOf(world, id).map((rival) => lookUp(factions, rival)),
    strength,
    fortune: fortuneOf(world, id),
    strengthReason: strengthReason && withNames(world, strengthReason),
    favour,
    band: bandOf(favour),
    favourReason: favourReason && withNames(world, favourReason),
    sworn: isSworn(world, id),
    holdings: frontsWonBy(world, id).flatMap(({ holding }) => holding ?? []),
    captain: viewCaptain(world, standing),
    oath: whyNotSwear(world, id),

    amends: { price: priceOfAmends(world), refusal: whyNoAmends(world, id) },
  };
}

type Factions = readonly FactionView[];

function factionIn(factions: Factions, id: string): FactionView {
  const faction = factions.find(({ kind }) => kind.id === id);
  if (!faction) throw new Error(`${id} takes no part in the war`);
  return faction;
}

function viewSigns(world: World, factions: Factions): SignView[] {
  const { level } = world.state;
  if (isClimbing(world.state) || level.known[indexOf(level, level.down)] === null) return [];
  const stairs = level.fork ? [level.down, level.fork] : [level.down];
  const signs = signsFor(world, level.depth + 1);
  return stairs.flatMap(({ x, y }, index) => {
    const sign = signs[index];
    if (!sign) return [];
    const { kind, favourite, prize, stakes } = sign;
    const holder = factionIn(factions, sign.holder);
    const attacker = factionIn(factions, sign.attacker);
    return { x, y, kind, holder, attacker, favourite, prize, stakes };
  });
}

function viewOffer(world: World): OfferView | null {
  const offer = openOffer(world);
  if (!offer) return null;
  const { factions } = world.content;
  return {
    from: lookUp(factions, offer.from),
    against: lookUp(factions, offer.against),
    trophy: trophyFor(world, offer.against),
    favour: favourAfter(world, offer.from),
    marks: marksOf(world)
      .filter(({ act, thing }) => act !== "captain" || heroSees(world, thing))
      .map(({ act, thing }) => ({
        x: thing.x,
        y: thing.y,
        act,
        name: describe(world, thing).name,
      })),
  };
}

function viewFollower(world: World, follower: Creature): FollowerView {
  const { id, health, maxHealth, birthFaction, duty } = follower;
  const companion = world.content.companions.get(follower.kind);
  return {
    id,
    name: nameOf(world, follower),
    kind: kindOf(world, follower),
    faction: birthFaction === null ? null : lookUp(world.content.factions, birthFaction),
    health,
    maxHealth,
    companion: companion ? { kind: companion, progress: wishProgress(world, companion) } : null,
    holding: duty.kind === "following" && duty.post !== null,
  };
}

export function viewWar(world: World): WarView {
  const { content } = world;
  const { campaign } = world.state;
  const kindOfFaction = (id: string): FactionKind => lookUp(content.factions, id);
  const leader = coalitionAgainst(world);
  const factions = campaign?.factions.map((standing) => viewFaction(world, standing)) ?? [];
  return {
    isOver: campaign?.isOver ?? false,
    factions,
    rivalries: (campaign?.rivalries ?? []).map(({ sides, grievance }) => ({
      sides: [kindOfFaction(sides[0]), kindOfFaction(sides[1])],
      grievance: grievance === null ? content.ambition : (content.grievances[grievance] ?? ""),
    })),
    front: viewFront(world, factions),
    signs: viewSigns(world, factions),
    offer: viewOffer(world),
    followers: followersOf(world).map((follower) => viewFollower(world, follower)),
    forge: forgeToday(world),
    coalitionAgainst: leader ? kindOfFaction(leader) : null,
    holdings: (campaign?.holdings ?? []).flatMap(({ depth, faction, front }) => {
      const holding = front && lookUp(content.fronts, front).holding;
      return holding ? { depth, faction: kindOfFaction(faction), holding } : [];
    }),
    captive: factions.find(({ kind }) => kind.id === campaign?.captives[0]) ?? null,
    history: historyOf(world).map((fact) => withNames(world, fact)),
    ending: campaign?.ending ? viewEnding(world, campaign.ending) : null,
  };
}
