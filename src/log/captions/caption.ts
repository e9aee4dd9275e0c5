/** A few lines about one thing, shown over the map and read aloud. */
export interface Caption {
  readonly title: string;
  /** What matters most, straight after the title. */
  readonly lead: readonly string[];
  readonly details: readonly string[];
  readonly isWarning?: boolean;
  /** Plain floor or rock, which a passing mouse need not be told about. */
  readonly isBare?: boolean;
}

export function captionText({ title, lead, details }: Caption): string {
  return [`${title}.`, ...lead, ...details].join(" ");
}

/** Drops the sentences that do not apply. */
export function sentences(...candidates: (string | false | null | undefined)[]): string[] {
  return candidates.filter((candidate) => typeof candidate === "string");
}
