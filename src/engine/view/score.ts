import { type GameState, LAST_DEPTH } from "../model/state";
import type { Score } from "../model/view";
import type { Fact, Front } from "../model/war";
import { army, fightersOf } from "../war/battle/parties";
import type { World } from "../world/world";
import { percentOf } from "../world/world";

const FOR_A_DEPTH = 200;
const FOR_AN_ENDLESS_DEPTH = 1000;
const FOR_VICTORY = { descent: 3000, escape: 7000 };

const FOR_A_FRONT: Partial<Record<Fact["kind"], number>> = {
  won: 150,
  keptPeace: 150,
  carried: 300,
};
const LAST_BATTLE_TIMES = 5;

/** For the battle quest. A thief's goal is worth an underdog's, and `turn` is for each one under `turns`. */
export const BATTLE_POINTS = {
  favourite: 400,
  underdog: 1000,
  contract: 250,
  ally: 30,
  healthForOne: 4,
  turn: 10,
  turns: 40,
} as const;

function pointsForWar(history: readonly Fact[]): number {
  const pointsFor = ({ kind, depth }: Fact): number =>
    (FOR_A_FRONT[kind] ?? 0) * (depth === LAST_DEPTH ? LAST_BATTLE_TIMES : 1);
  return history.reduce((sum, fact) => sum + pointsFor(fact), 0);
}

function pointsForDescent({ tally, won, setup, campaign }: GameState): Score["parts"] {
  const victory = setup.quest === "escape" ? FOR_VICTORY.escape : FOR_VICTORY.descent;
  const all: Score["parts"] = [
    { source: "depth", points: FOR_A_DEPTH * (Math.min(tally.deepest, LAST_DEPTH) - 1) },
    { source: "foes", points: tally.slaying },
    { source: "gold", points: tally.goldFound },
    { source: "war", points: pointsForWar(campaign?.history ?? []) },
    { source: "victory", points: won ? victory : 0 },
    { source: "endless", points: FOR_AN_ENDLESS_DEPTH * (tally.deepest - LAST_DEPTH) },
  ];
  return all.filter(({ points }, index) => points > 0 || index < 3);
}

/** Allies, health and speed count only in a win, so that keeping out of it earns nothing. */
function pointsForBattle(world: World, front: Front): Score["parts"] {
  const { won, hero, turn } = world.state;
  const { side, favourite, camps } = front;
  const isKept = side !== null && camps[side].contract?.state === "kept";
  const contract = { source: "contract", points: isKept ? BATTLE_POINTS.contract : 0 } as const;
  if (!won) return [{ source: "goal", points: 0 }, contract];
  const allies = side ? fightersOf(world, army(world, side)).length : 0;
  return [
    {
      source: "goal",
      points: side === favourite ? BATTLE_POINTS.favourite : BATTLE_POINTS.underdog,
    },
    contract,
    { source: "allies", points: BATTLE_POINTS.ally * allies },
    { source: "health", points: Math.floor(hero.health / BATTLE_POINTS.healthForOne) },
    { source: "speed", points: BATTLE_POINTS.turn * Math.max(0, BATTLE_POINTS.turns - turn) },
  ];
}

export function scoreOf(world: World): Score {
  const {
    state,
    content: { tuning },
  } = world;
  const { front } = state.battle;
  const parts =
    state.setup.quest === "battle" && front
      ? pointsForBattle(world, front)
      : pointsForDescent(state);
  const earned = parts.reduce((sum, { points }) => sum + points, 0);
  const total = percentOf(earned, tuning.score);
  if (total === earned) return { total, parts };
  return { total, parts: [...parts, { source: "difficulty", points: total - earned }] };
}
