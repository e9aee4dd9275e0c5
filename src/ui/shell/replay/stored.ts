import { Fault, type Recording, type Records } from "../../../saves";

const OTHER_RULES =
  "This replay cannot be shown, because it was recorded under other rules than this version of " +
  "the game has, and its moves would no longer lead to the same game. Its recap still stands.";

export function faultText({ kind, message }: Fault): string {
  const advice = kind === "newer" ? "Go online and reload to update the game." : "";
  return `This replay cannot be shown or verified: ${message}. ${advice}`;
}

/** A stored recording, or what can be seen to be wrong with it without playing it. */
export function storedRecording(records: Records, id: string): Recording | string {
  const found = records.read("replay", id);
  if (found === null) return "This replay is not stored here. The oldest make room for newer ones.";
  if (found instanceof Fault) return faultText(found);
  return found.body === "otherRules" ? OTHER_RULES : found.body;
}
