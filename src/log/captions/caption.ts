/** A few lines about one thing, shown over the map and read aloud. */
export interface Caption {
  readonly title: string;
  /** What would be regretted, straight after the title. */
  readonly warnings?: readonly string[];
  readonly lead: readonly string[];
  readonly details: readonly string[];
  /** Plain floor or rock, which a passing mouse need not be told about. */
  readonly isBare?: boolean;
}

export function captionText({ title, warnings = [], lead, details }: Caption): string {
  return [`${title}.`, ...warnings, ...lead, ...details].join(" ");
}

/** Drops the sentences that do not apply. */
export function sentences(...candidates: (string | false | null | undefined)[]): string[] {
  return candidates.filter((candidate) => typeof candidate === "string");
}
