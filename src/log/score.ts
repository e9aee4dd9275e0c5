import type { Score, ScoreSource } from "../engine";
import { BATTLE_POINTS } from "../engine";

const LABELS: Readonly<Record<ScoreSource, string>> = {
  depth: "Points for depth",
  foes: "Points for foes",
  gold: "Points for gold",
  war: "Points for the war",
  victory: "Points for victory",
  difficulty: "Points for the difficulty",
  endless: "Points for the endless depths",
  goal: "Points for the goal",
  contract: "Points for the contract",
  allies: "Points for allies standing",
  health: "Points for health",
  speed: "Points for speed",
};

export function describeScore({ parts }: Score): { label: string; points: number }[] {
  return parts.map(({ source, points }) => ({ label: LABELS[source], points }));
}

export const BATTLE_SCORING = `A win scores ${BATTLE_POINTS.underdog}, or ${BATTLE_POINTS.favourite} for the favourite, and more for a contract, allies standing, health and speed.`;
