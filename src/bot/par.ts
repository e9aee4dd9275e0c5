/** A battle's par is the best score that the careful bot reaches in a fixed list of tries. */

import { contentFor } from "../content";
import { localLayout } from "../dungeon";
import type { Command } from "../engine";
import { hashState, layoutStyleAt, RULES_VERSION } from "../engine";
import type { BattleDeal } from "../run/battles";
import type { Recording } from "../saves";
import type { Conduct } from "./careful/conduct";
import { playRun } from "./runner";

/** Each side with and without its contract, and the underdog with each preparation. */
const TRIES: readonly Partial<Conduct>[] = [
  { backs: "favourite", refusesContracts: true },
  { backs: "favourite" },
  ...[0, 1, 2].flatMap((preparation) =>
    [true, false].map(
      (refusesContracts) => ({ backs: "underdog", preparation, refusesContracts }) as const,
    ),
  ),
];

export interface Par {
  readonly score: number;
  readonly recording: Recording;
}

/** The tries that win, one at a time. */
export function* winningTries(deal: BattleDeal): Generator<Par> {
  const layout = localLayout(deal.seed, 1, layoutStyleAt(1, contentFor([])));
  for (const habits of TRIES) {
    const commands: Command[] = [];
    const onStep = (command: Command): void => void commands.push(command);
    const { view, state } = playRun({ ...deal, policy: "careful", path: "loner", habits, onStep });
    if (!view.won) continue;
    const checks = [{ after: commands.length, hash: hashState(state) }];
    const recording = { rules: RULES_VERSION, setup: state.setup, layout, commands, checks };
    yield { score: view.score.total, recording };
  }
}

/** Null if no try wins. */
export function findPar(deal: BattleDeal): Par | null {
  const [best] = [...winningTries(deal)].sort((a, b) => b.score - a.score);
  return best ?? null;
}
