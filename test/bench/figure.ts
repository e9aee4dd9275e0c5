/** A measured figure beside its target, and the means of arriving at one. */
import { median } from "./measure";

export interface Figure {
  readonly label: string;
  readonly measured: string;
  readonly target?: string;
  readonly met?: boolean;
}

const ROUNDS = 3;

export const ms = (value: number): string => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
export const kb = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;

export function ratio(
  label: string,
  value: number,
  base: number,
  most: number,
  show: (value: number) => string,
): Figure {
  const measured = `${(value / base).toFixed(2)}× (${show(value)} against ${show(base)})`;
  return { label, measured, target: `${most}×`, met: value / base <= most };
}

/** Takes the subjects in turn, round after round, so that a busy spell falls on all alike. */
export async function medians(subjects: readonly (() => Promise<number>)[]): Promise<number[]> {
  const samples = subjects.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, subject] of subjects.entries()) samples[index].push(await subject());
  }
  return samples.map(median);
}
