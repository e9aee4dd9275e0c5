import type { Content } from "../model/content";
import { type GameState, LAST_DEPTH } from "../model/state";
import type { Score } from "../model/view";
import type { Fact } from "../model/war";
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

function pointsForWar(history: readonly Fact[]): number {
  const pointsFor = ({ kind, depth }: Fact): number =>
    (FOR_A_FRONT[kind] ?? 0) * (depth === LAST_DEPTH ? LAST_BATTLE_TIMES : 1);
  return history.reduce((sum, fact) => sum + pointsFor(fact), 0);
}

export function scoreOf({ tally, won, setup, campaign }: GameState, { tuning }: Content): Score {
  const all: Score["parts"] = [
    { source: "depth", points: FOR_A_DEPTH * (Math.min(tally.deepest, LAST_DEPTH) - 1) },
    { source: "foes", points: tally.slaying },
    { source: "gold", points: tally.goldFound },
    { source: "war", points: pointsForWar(campaign?.history ?? []) },
    { source: "victory", points: won ? FOR_VICTORY[setup.quest] : 0 },
    { source: "endless", points: FOR_AN_ENDLESS_DEPTH * (tally.deepest - LAST_DEPTH) },
  ];
  const parts = all.filter(({ points }, index) => points > 0 || index < 3);
  const earned = parts.reduce((sum, { points }) => sum + points, 0);
  const total = percentOf(earned, tuning.score);
  if (total !== earned) parts.push({ source: "difficulty", points: total - earned });
  return { total, parts };
}
