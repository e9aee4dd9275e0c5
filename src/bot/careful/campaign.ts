/** What the careful bot does at a front: where it stands, what it goes for, whom it robs and sells. */
import type { PropView } from "../../engine";
import {
  type ArmyView,
  type Betrayal,
  type Command,
  type CreatureView,
  type FrontView,
  opposite,
  type View,
} from "../../engine";
import { type Point, pointOf, stepsBetween } from "../../grid/point";
import { createTraveller, WAIT } from "../walker";
import type { Conduct } from "./conduct";
import { meansToBetray } from "./politics";
import { isSpent } from "./survival";

/** From the field's centre to just inside its edge. */
const RALLY_OFFSET = 4;
/** Armies have left their camps and met once a clash has no more turns left than this. */
const JOINED_AT = 24;

interface Service {
  readonly front: FrontView;
  readonly own: ArmyView;
  readonly enemy: ArmyView;
}

/** The open front that it is fighting at, if any. */
export function serviceOf(view: View, conduct: Conduct): Service | null {
  const { front } = view.war;
  if (conduct.atFronts !== "fights" || !front?.side || front.stage === "after") return null;
  if (isSpent(view)) return null;
  return { front, own: front.armies[front.side], enemy: front.armies[opposite(front.side)] };
}

/** The ids of what its contract asks it to harm. */
function contractTargets({ contract }: ArmyView): readonly number[] {
  return contract?.state === "accepted" ? contract.progress.targets : [];
}

/** The war chest or the cage in the enemy's camp that it has been hired to open. */
function errandIn({ props }: View, own: ArmyView): PropView | undefined {
  return props.find(({ id }) => contractTargets(own).includes(id));
}

/** The ids of what it would help its side to harm. At talks that it means to wreck, that is their table. */
export function goalTargets({ front, own }: Service): readonly number[] {
  if (front.stage !== "clash") return [];
  return own.progress?.targets ?? (front.objective ? [front.objective.id] : []);
}

/** The ids of what is worth more than any other foe. A contract comes first, since victory ends it. */
export function preyOf(view: View, service: Service): readonly number[] {
  const wanted = contractTargets(service.own);
  const [weakest] = view.creatures
    .filter(({ id }) => wanted.includes(id))
    .sort((a, b) => a.health - b.health);

  const cages = view.props.filter(({ id, service }) => !service && wanted.includes(id));
  return [...(weakest ? [weakest.id] : goalTargets(service)), ...cages.map(({ id }) => id)];
}

/** Where its side's goal asks it to stand. What can be led is stood by, not the place that it is led to. */
export function postOf({ front, own }: Service): Point | null {
  if (front.stage !== "clash" || own.asks !== "stand") return null;
  return own.progress?.figure?.unit === "steps" ? front.objective : (own.progress?.place ?? null);
}

/** A scavenger falls on whoever is left once a front is over. */
export function survivorsIn({ war, creatures }: View, conduct: Conduct): CreatureView[] {
  if (conduct.atFronts !== "scavenges" || war.front?.stage !== "after") return [];
  return creatures.filter(({ army, side }) => army !== null && side === "neutral");
}

/** Something done from the next tile.  */
interface Deed {
  readonly at: Point;
  readonly command: Command;
}

/** The gate wins at a stroke. Otherwise it lets its army march out, and fells the banner behind it. */
function betrayal({ war, hero }: View, { front }: Service): Deed | null {
  const markFor = (wanted: Betrayal) => war.offer?.marks.find(({ act }) => act === wanted);
  const captain = markFor("captain");
  const isJoined = front.stage === "clash" && front.turnsLeft <= JOINED_AT;
  const blow = isJoined && captain && stepsBetween(hero, captain) === 1 ? captain : undefined;
  const mark = markFor("gate") ?? blow ?? (front.stage === "clash" ? markFor("banner") : undefined);
  return mark ? { at: mark, command: { type: "betray", target: pointOf(mark) } } : null;
}

/** For a contract, or once its share is done and its side can spare it. */
function robbery(view: View, { front, own, enemy }: Service): Deed | null {
  const canBeSpared =
    front.work >= 100 && own.contract?.state !== "accepted" && own.standing > enemy.standing;
  const theirs = view.props.find(
    ({ service }) => service?.kind === "warChest" && service.faction === enemy.faction,
  );
  const chest = errandIn(view, own) ?? (canBeSpared ? theirs : undefined);
  const type = chest?.service ? "rob" : "attack";
  return front.stage === "clash" && chest
    ? { at: chest, command: { type, target: pointOf(chest) } }
    : null;
}

/** The enemy has come out early, and the signal would bring its own side. */
function isAmbushed({ creatures }: View, { front, enemy }: Service): boolean {
  if (front.stage !== "before" || !front.isHeroOnField) return false;
  return creatures.some(({ army, intent }) => army === enemy.role && intent === "hunting");
}

/** The army at whose end of the field it waits. A thief starts from the enemy's. */
function hostOf(view: View, { own, enemy }: Service): ArmyView {
  return errandIn(view, own) ? enemy : own;
}

function rallyPoint({ centre }: FrontView, camp: Point): Point {
  return { x: centre.x + Math.sign(camp.x - centre.x) * RALLY_OFFSET, y: centre.y };
}

export interface Campaign {
  /** A betrayal, a robbery or a call for help, which comes before any fight that is not already upon it. */
  plot(view: View): Command | null;
  /** To the field, and about it while there is nobody to fight. */
  march(view: View): Command | null;
}

export function createCampaign(conduct: Conduct): Campaign {
  const travel = createTraveller();

  function approach(view: View, goal: Point, steps: number, there: Command): Command | null {
    return stepsBetween(view.hero, goal) > steps ? travel(view, goal) : there;
  }

  return {
    plot(view) {
      const service = serviceOf(view, conduct);
      if (!service) return null;
      if (isAmbushed(view, service)) return { type: "signal" };
      if (conduct.isBrute) return null;
      const deed = meansToBetray(view, conduct) ? betrayal(view, service) : robbery(view, service);
      if (!deed) return null;
      if (stepsBetween(view.hero, deed.at) <= 1) return deed.command;
      const isPinned = view.creatures.some(
        (foe) => foe.intent === "hunting" && stepsBetween(view.hero, foe) === 1,
      );
      return isPinned ? null : travel(view, deed.at);
    },
    march(view) {
      const { front } = view.war;
      if (!front || front.stage === "after") return null;
      const service = serviceOf(view, conduct);
      if (!service && conduct.atFronts !== "scavenges") return null;
      const { camp } = service ? hostOf(view, service) : front.armies[front.favourite];
      if (front.stage === "before")
        return approach(view, rallyPoint(front, camp), 1, { type: "signal" });
      if (!service) return approach(view, rallyPoint(front, camp), 1, WAIT);
      const post = conduct.isBrute ? null : postOf(service);
      return approach(view, post ?? front.objective ?? front.centre, 1, WAIT);
    },
  };
}
