/** The careful bot's dealings with the factions: oaths, sides, contracts and the choice of staircase. */
import {
  type ArmyView,
  BANDS,
  type Command,
  type FrontView,
  opposite,
  type SignView,
  type View,
} from "../../engine";
import { potions } from "../supplies";
import type { Conduct } from "./conduct";

/** More than any prize can add to a staircase's appeal. */
const OWN_WAR = 100;

/** The underdog comes first, since it pays better. */
function armiesOf({ armies, favourite }: FrontView): ArmyView[] {
  return [armies[opposite(favourite)], armies[favourite]];
}

/** Whether this is the front at which it will sell its side. */
export function meansToBetray({ war }: View, conduct: Conduct): boolean {
  return conduct.oath === "sold" && (war.offer?.marks.length ?? 0) > 0;
}

function swear({ war }: View, front: FrontView): Command | null {
  if (war.factions.some(({ sworn }) => sworn)) return null;
  const army = armiesOf(front).find(({ relations }) => relations?.oath === null);
  return army ? { type: "swear", faction: army.faction.id } : null;
}

/** With nothing to drink, the underdog's pay is not worth the risk. */
function signUp(view: View, front: FrontView, { isBrute }: Conduct): Command | null {
  const isWary = !isBrute && potions(view, "life").length === 0;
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
  const contract = !isBrute && army.contract?.state === "offered" && !isHopeless;
  const isNews = contract || front.side === null;
  return isNews ? { type: "back", faction: army.faction.id, contract } : null;
}

/** The favourite needs no help. For an underdog it buys the dearest that it can. */
function prepareFor({ preparations, side, favourite }: FrontView): Command | null {
  const [best] = preparations.filter(({ refusal }) => !refusal).sort((a, b) => b.price - a.price);
  return best && side !== favourite ? { type: "prepare", preparation: best.kind.id } : null;
}

function enlist({ war, creatures }: View): Command | null {
  if (war.followerRoom === 0) return null;
  const [strongest] = creatures
    .filter(({ side, faction, enlisting }) => side === "ally" && faction && !enlisting)
    .filter(({ id }) => !war.followers.some((follower) => follower.id === id))
    .sort((a, b) => b.maxHealth - a.maxHealth);
  return strongest ? { type: "order", order: "follow", ally: strongest.id } : null;
}

/** A sellsword keeps its customers: one point brings a faction that hunts it back to hiring it. */
function makeAmends({ war }: View): Command | null {
  const faction = war.factions.find(
    ({ favour, amends }) => favour === BANDS.hostile - 1 && amends.refusal === null,
  );
  return faction ? { type: "makeAmends", faction: faction.kind.id } : null;
}

export function deal(view: View, conduct: Conduct): Command | null {
  const { front, isOver } = view.war;
  if (isOver || view.climbing) return null;
  const fights = conduct.atFronts === "fights";
  const oath = front && conduct.oath !== "none" ? swear(view, front) : null;
  const terms =
    front && fights && !meansToBetray(view, conduct) ? signUp(view, front, conduct) : null;
  const isBetweenJobs = fights && conduct.oath === "none" && front?.stage === "after";
  const readying =
    front && fights && !conduct.isBrute && !meansToBetray(view, conduct) ? prepareFor(front) : null;
  return oath ?? terms ?? readying ?? enlist(view) ?? (isBetweenJobs ? makeAmends(view) : null);
}

function appealOf(sign: SignView, conduct: Conduct): number {
  const sides = [sign.holder, sign.attacker];
  const enemies = sides.filter(({ favour }) => favour <= BANDS.hostile).length;
  if (conduct.atFronts !== "fights") return -enemies;
  if (sides.some(({ sworn }) => sworn)) return OWN_WAR;
  const underdog = sign[opposite(sign.favourite)];
  const trinkets = sign.prize.options.filter(([sort]) => sort === "trinket").length;
  if (underdog.band === "hunted") return trinkets;
  return trinkets + (underdog.fortune === "desperate" ? 5 : 3);
}

export function chooseStairs({ war }: View, conduct: Conduct): SignView | undefined {
  const [first, second] = war.signs;
  return first && second && appealOf(second, conduct) > appealOf(first, conduct) ? second : first;
}
