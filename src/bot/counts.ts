export type Counts = Record<string, number>;

export function add(counts: Counts, key: string | number, amount = 1): void {
  counts[key] = (counts[key] ?? 0) + amount;
}
