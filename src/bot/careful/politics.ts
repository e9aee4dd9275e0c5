/** The careful bot's dealings with the factions: oaths, sides, contracts and the choice of staircase. */

import type { FactionView, Verdict } from "../../engine";
import {
  type ArmyView,
  BANDS,
  type Command,
  type FrontView,
  opposite,
  type SignView,
  type View,
} from "../../engine";
import { countOf } from "../supplies";
import type { Foresee } from "../types";
import type { Conduct } from "./conduct";

/** More than any prize can add to a staircase's appeal. */
const OWN_WAR = 100;
const FIT = 800;

/** The underdog comes first, since it pays better. */
function armiesOf({ armies, favourite }: FrontView): ArmyView[] {
  return [armies[opposite(favourite)], armies[favourite]];
}

/** Whether this is the front at which it will sell its side. */
export function meansToBetray({ war }: View, conduct: Conduct): boolean {
  return conduct.oath === "sold" && (war.offer?.marks.length ?? 0) > 0;
}

function swear({ war }: View, front: FrontView, { serves }: Conduct): Command | null {
  if (war.factions.some(({ sworn }) => sworn)) return null;
  const army = armiesOf(front).find(
    ({ relations, faction }) => relations?.oath === null && (serves ?? faction.id) === faction.id,
  );
  return army ? { type: "swear", faction: army.faction.id } : null;
}

/** The underdog's pay is not worth the risk to a hero who is short of health, or at the forge. */
function prefersFavourite(view: View, { kind }: FrontView): boolean {
  return kind.heldBy !== undefined || view.hero.health < FIT || countOf(view, "life") < 2;
}

function signUp(
  view: View,
  front: FrontView,
  { backs, refusesContracts }: Conduct,
): Command | null {
  const isWary = backs ? backs === "favourite" : prefersFavourite(view, front);
  const armies = isWary ? armiesOf(front).reverse() : armiesOf(front);
  const army = armies.find(
    ({ role, refusal }) => refusal === null && (front.side ?? role) === role,
  );
  if (!army || front.stage !== "before") return null;
  // An errand in the enemy's camp would lose an underdog the front.
  const isAway =
    army.contract?.kind.subject === "theirChest" || army.contract?.kind.subject === "theirPrisoner";
  const isHopeless =
    army.contract?.kind.id === "mercy" || (isAway && army.role !== front.favourite);
  const contract = !refusesContracts && army.contract?.state === "offered" && !isHopeless;
  const isNews = contract || front.side === null;
  return isNews ? { type: "back", faction: army.faction.id, contract } : null;
}

/** The favourite needs no help, but for the last battle. For an underdog it buys the dearest that it can. */
function prepareFor(
  { preparations, side, favourite, kind }: FrontView,
  conduct: Conduct,
): Command | null {
  const [best] = preparations
    .filter(({ refusal }, place) => !refusal && place === (conduct.preparation ?? place))
    .sort((a, b) => b.price - a.price);
  return best && (side !== favourite || kind.heldBy)
    ? { type: "prepare", preparation: best.kind.id }
    : null;
}

/** A sellsword keeps its customers: one point brings a faction that hunts it back to hiring it. */
function makeAmends({ war, hero }: View): Command | null {
  const faction = war.factions.find(
    ({ favour, amends }) =>
      favour < BANDS.hostile && amends.refusal === null && hero.gold > 2 * amends.price,
  );
  return faction ? { type: "makeAmends", faction: faction.kind.id } : null;
}

/** It kills a hunter. It spares the others, unless it serves a faction that forbids mercy, or fights for pay and can afford the grudge. */
function verdictOn(
  { war }: View,
  captive: FactionView,
  conduct: Conduct,
  preview: Foresee,
): Verdict {
  const objections = war.followers.map(({ companion }) => companion?.kind.objection.fact);
  if (captive.captain.escapes !== null) return "kill";
  const hasHardMaster = war.factions.some(({ sworn, fortune }) => sworn && fortune === "ascendant");
  const needsGoodwill = conduct.oath !== "none" || captive.favour <= BANDS.hostile;
  if (needsGoodwill && !hasHardMaster) return "spare";
  if (!preview({ type: "verdict", verdict: "ransom" }).ok) return hasHardMaster ? "kill" : "spare";
  return objections.includes("ransomed") ? "kill" : "ransom";
}

export function deal(view: View, conduct: Conduct, preview: Foresee): Command | null {
  const { front, isOver } = view.war;
  if (isOver || view.climbing) return null;
  if (view.war.captive)
    return { type: "verdict", verdict: verdictOn(view, view.war.captive, conduct, preview) };
  const fights = conduct.atFronts === "fights";
  const oath = front && conduct.oath !== "none" ? swear(view, front, conduct) : null;
  const terms =
    front && fights && !meansToBetray(view, conduct) ? signUp(view, front, conduct) : null;
  const isBetweenJobs = fights && conduct.oath === "none" && front?.stage === "after";
  const readying =
    front && fights && !conduct.isBrute && !meansToBetray(view, conduct)
      ? prepareFor(front, conduct)
      : null;
  return oath ?? terms ?? readying ?? (isBetweenJobs ? makeAmends(view) : null);
}

function appealOf(sign: SignView, conduct: Conduct): number {
  const sides = [sign.holder, sign.attacker];
  const enemies = sides.filter(({ favour }) => favour <= BANDS.hostile).length;
  if (conduct.atFronts !== "fights") return -enemies;
  if (sides.some(({ sworn, kind }) => sworn || kind.id === conduct.serves)) return OWN_WAR;
  const underdog = sign[opposite(sign.favourite)];
  const trinkets = sign.prize.options.filter(([sort]) => sort === "trinket").length;
  if (underdog.band === "hunted") return trinkets;
  return trinkets + 3;
}

export function chooseStairs({ war }: View, conduct: Conduct): SignView | undefined {
  const [first, second] = war.signs;
  return first && second && appealOf(second, conduct) > appealOf(first, conduct) ? second : first;
}
