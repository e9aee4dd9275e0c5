/** Whom the careful bot means to fight. */
import { foesInView } from "../../assist";
import { contentFor } from "../../content";
import type { CreatureView, View } from "../../engine";
import { indexOf, isInside, stepsBetween } from "../../grid/point";
import { serviceOf, survivorsIn } from "./campaign";
import type { Conduct } from "./conduct";
import { isSpent } from "./survival";

const PURSUER = contentFor([]).roles.pursuer;

export function isAwake({ intent }: CreatureView): boolean {
  return intent !== "asleep" && intent !== "guarding" && intent !== "wandering";
}

/** A class that makes a poor job of any weapon fights with its spells, whatever it holds. */
function fightsAtRange({ hero }: View): boolean {
  const isCaster = hero.heroClass.traits.some(
    (trait) => trait.kind === "bonus" && trait.percent < 0,
  );
  return isCaster || hero.fighter === "ranged";
}

function foesInFlight(view: View, foes: readonly CreatureView[]): CreatureView[] {
  const { hero } = view;
  if (foes.some((foe) => foe.kind.id === PURSUER && stepsBetween(hero, foe) < 4)) return [];
  return foes.filter(
    (foe) =>
      foe.kind.id !== PURSUER &&
      isAwake(foe) &&
      (fightsAtRange(view) || stepsBetween(hero, foe) === 1),
  );
}

/** An army or a camp is left alone until it comes for the hero, unless the hero is in the clash. */
export function isOfTheFront({ war: { front }, hero }: View, foe: CreatureView): boolean {
  if (!front || foe.intent === "hunting" || foe.intent === "windingUp") return false;
  if (stepsBetween(hero, foe) === 1) return false;

  const isPosted = foe.intent === "holding" || foe.id === front.objective?.id;
  return front.stage !== "after" && (foe.army !== null || isPosted);
}

/** It waits on the shore for what swims. */
function isOutOfReach(view: View, foe: CreatureView): boolean {
  const isAfloat = view.terrain[indexOf(view, foe)] === "deepWater";
  return isAfloat && view.hero.fighter === "melee" && stepsBetween(view.hero, foe) > 1;
}

/** It lets sleeping elites and the keepers of a puzzle lie, and when spent or in flight fights only what it must. */
export function chooseFoes(view: View, conduct: Conduct): CreatureView[] {
  const seen = foesInView(view).filter((foe) => !isOutOfReach(view, foe));
  const isFleeing = view.climbing || seen.some(({ kind }) => kind.id === PURSUER);
  if (isFleeing) return foesInFlight(view, seen);
  const stage = serviceOf(view, conduct)?.front.stage;
  if (stage === "clash") return seen.filter((foe) => isAwake(foe) && foe.intent !== "holding");
  const scavenges = conduct.atFronts === "scavenges" && view.war.front?.stage === "after";
  const foes = scavenges ? seen : seen.filter((foe) => !isOfTheFront(view, foe));
  const awake = foes.filter(isAwake);
  if (awake.length > 0 || isSpent(view)) return awake;
  const isLeftAlone = (foe: CreatureView): boolean =>
    foe.elite || view.puzzles.some(({ area }) => isInside(area, foe));
  return [...survivorsIn(view, conduct), ...foes.filter((foe) => !isLeftAlone(foe))];
}
