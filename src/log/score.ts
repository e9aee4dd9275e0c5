import type { Score, ScoreSource } from "../engine";

const LABELS: Readonly<Record<ScoreSource, string>> = {
  depth: "Points for depth",
  foes: "Points for foes",
  gold: "Points for gold",
  war: "Points for the war",
  victory: "Points for victory",
  difficulty: "Points for the difficulty",
  endless: "Points for the endless depths",
};

export function describeScore({ parts }: Score): { label: string; points: number }[] {
  return parts.map(({ source, points }) => ({ label: LABELS[source], points }));
}
