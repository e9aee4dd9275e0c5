/** A reason not to start that the person at the terminal can mend. Shown as one line. */
export class StartError extends Error {}

export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replaceAll("\n", " ");
}
