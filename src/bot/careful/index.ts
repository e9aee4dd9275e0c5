import { foesInView, threatsOn } from "../../assist";
import { type Command, hasEffect, isViolent, type View } from "../../engine";
import type { Point } from "../../grid/point";
import { indexOf, pointOf, stepsBetween, tilesBetween } from "../../grid/point";
import { createPursuit } from "../pursuit";
import type { Bot, Foresee, Path } from "../types";
import { createForager, createTraveller, createWalker, WAIT } from "../walker";
import { appraise, type Battle } from "./appraisal";
import { createGuardBreaker, guardPost } from "./bosses";
import { chooseTalent } from "./build";
import { createCampaign, postOf, preyOf, serviceOf } from "./campaign";
import type { Conduct } from "./conduct";
import { CONDUCT } from "./conduct";
import { createDitherWatch } from "./dithering";
import { createVisitor, prepare } from "./errands";
import { chooseFoes, isAwake } from "./foes";
import { optionsIn } from "./options";
import { chooseReward } from "./picks";
import { chooseStairs, deal } from "./politics";
import { isStallInTime } from "./shopping";
import {
  canKillAttacker,
  dodge,
  isInPeril,
  isSpent,
  perilFrom,
  raiseFallen,
  refillMana,
  slipAway,
  stayAlive,
  takeCover,
} from "./survival";

const LONGEST_WAIT = 12;
const TURNS_BETWEEN_LURES = 60;

function bestAction(battle: Battle, preview: Foresee): Command | null {
  let best: { command: Command | null; worth: number } = { command: null, worth: 0 };
  for (const { command, price, weight } of optionsIn(battle)) {
    const worth = appraise(battle, preview(command)) * weight - price;
    if (worth > best.worth) best = { command, worth };
  }
  return best.command;
}

/** Whatever breaks off the enemy's move and does the most besides. A stone does nothing else, so it is the last resort. */
function spoil(battle: Battle, preview: Foresee): Command | null {
  const { view } = battle;
  const move = view.threats.find(({ hostile, ability }) => hostile && ability.isArmyMove);
  const caller = view.creatures.find(({ id }) => id === move?.by);
  if (!move || !caller) return null;

  const spoils = (command: Command): boolean => {
    const outcome = preview(command);
    return (
      outcome.ok &&
      outcome.events.some(
        (event) =>
          (event.type === "interrupted" || event.type === "died") && event.who.id === caller.id,
      )
    );
  };
  const blow = bestAction({ ...battle, prey: [caller.id] }, preview);
  if (blow && spoils(blow)) return blow;
  const stone: Command = { type: "throwStone", target: pointOf(caller) };
  const friends = [view.hero, ...view.creatures.filter(({ side }) => side !== "foe")];
  const wouldHurt = friends.some((each) => threatsOn(view, each).includes(move));
  return move.turns === 1 && wouldHurt && spoils(stone) ? stone : null;
}

/** A sound made at a trap, to draw foes that have not noticed the hero onto it. */
function lure(view: View, preview: Foresee): Command | null {
  const spell = view.hero.spells.find(
    ({ kind }) => hasEffect(kind.power, "noise") && !isViolent(kind.power),
  );
  const idle = foesInView(view).filter((foe) => !isAwake(foe) && !foe.elite);
  const trap = view.traps.find(
    (each) =>
      view.visible[indexOf(view, each)] &&
      tilesBetween(view.hero, each) > 2 &&
      idle.some((foe) => stepsBetween(foe, each) < 8),
  );
  if (!spell || !trap) return null;
  const command: Command = { type: "cast", spell: spell.kind.id, target: pointOf(trap) };
  return preview(command).ok ? command : null;
}

/** Dodges, heals in time, weighs its previews, wears the best it finds and lets rivals fight. */
export function createCarefulBot(path: Path, habits: Partial<Conduct> = {}): Bot {
  const conduct = { ...CONDUCT[path], ...habits };
  const campaign = createCampaign(conduct);
  const walk = createWalker((view) => chooseStairs(view, conduct));
  const travel = createTraveller();
  const forage = createForager();
  const visit = createVisitor();
  const shop = createVisitor(isStallInTime);
  const pursuit = createPursuit();
  const isDithering = createDitherWatch();
  const lowerGuard = createGuardBreaker();
  let walked = 0;
  let waited = 0;
  let luredAt = -Infinity;

  function bide(): Command | null {
    waited += 1;
    return waited <= LONGEST_WAIT ? WAIT : null;
  }

  function fight(battle: Battle, preview: Foresee): Command | null {
    const { view, foes } = battle;
    const { hero } = view;
    const hasAllies = view.creatures.some(({ side }) => side === "ally");
    const isInClash = serviceOf(view, conduct)?.front.stage === "clash";
    const areBusy = !hasAllies && !isInClash && foes.every(({ intent }) => intent === "fighting");
    const watch = areBusy && !view.climbing ? bide() : null;
    if (watch) return watch;
    const bait = view.turn > luredAt + TURNS_BETWEEN_LURES ? lure(view, preview) : null;
    if (bait) {
      luredAt = view.turn;
      return bait;
    }
    const action = bestAction(battle, preview) ?? takeCover(battle);
    if (action) {
      waited = 0;
      return action;
    }
    const prey = foes.find(({ id }) => battle.prey.includes(id));
    if (!prey && view.props.some(({ id }) => battle.prey.includes(id))) return null;
    const quarry = prey ?? foes.find(pursuit.isWorthChasing);
    if (!quarry || (view.climbing && stepsBetween(hero, quarry) > 2)) return null;
    const comesAnyway =
      quarry.intent === "hunting" &&
      quarry.kind.tactics === "brawler" &&
      quarry.kind.fighter === "melee";
    const letsItCome = comesAnyway && stepsBetween(hero, quarry) === 2 && !hero.weapon.lunges;
    const refill = refillMana(view, true);
    return refill ?? (letsItCome ? bide() : null) ?? pursuit.chase(view, quarry);
  }

  /** It gets to its place first, and then fights from there. */
  function hold(battle: Battle, post: Point, preview: Foresee): Command {
    const { view } = battle;
    const step = stepsBetween(view.hero, post) > 1 ? travel(view, post) : null;
    const isBarred = step?.type !== "move" || !preview(step).ok;
    return isBarred ? (bestAction(battle, preview) ?? WAIT) : step;
  }

  function decide(view: View, preview: Foresee): Command | null {
    const isStubborn = isDithering(view);
    const foes = isStubborn ? foesInView(view) : chooseFoes(view, conduct);
    const service = serviceOf(view, conduct);
    const wards = view.creatures.flatMap(
      ({ guarded, opening }) => (guarded && opening?.targets) || [],
    );
    const prey = wards.length === 0 && service && !conduct.isBrute ? preyOf(view, service) : wards;
    const threats = foesInView(view).filter(isAwake);
    const peril = perilFrom(foes.filter(isAwake));
    const spoiler =
      service && !conduct.isBrute && !isInPeril(view, threats)
        ? spoil({ view, foes, prey, peril }, preview)
        : null;
    if (spoiler) return spoiler;
    const evasion = isStubborn || canKillAttacker(view) ? null : dodge(view, foes);
    const urgent = evasion ?? stayAlive({ view, foes: threats, prey, peril }) ?? slipAway(view);
    if (urgent) return urgent;
    const readying = threats.length === 0 && (prepare(view, preview) ?? refillMana(view, false));
    if (readying) return readying;
    const plot = deal(view, conduct, preview) ?? campaign.plot(view);
    if (plot) return plot;

    const opening = !isStubborn && lowerGuard(view, foes, preview);
    if (opening) return opening;
    const rescue = raiseFallen(view, travel);
    if (rescue) return rescue;
    const post = guardPost(view) ?? (service && !conduct.isBrute ? postOf(service) : null);
    if (post) return hold({ view, foes, prey, peril }, post, preview);
    const hasWork = foes.length > 0 || prey.length > 0;
    const blow = hasWork ? fight({ view, foes, prey, peril }, preview) : null;
    if (blow || view.climbing) return blow;
    const supplies = conduct.explores ? forage(view) : null;
    return supplies ?? shop(view) ?? campaign.march(view) ?? pursuit.resume(view) ?? visit(view);
  }

  return {
    get walked() {
      return walked;
    },
    choose(view, preview) {
      if (view.phase !== "playing") return { type: "descend" };
      const command = chooseTalent(view) ?? chooseReward(view) ?? decide(view, preview);
      if (command) return command;
      const step = walk(view, !conduct.explores || isSpent(view), "pass");
      if (step.type === "move") walked += 1;
      return step;
    },
  };
}
