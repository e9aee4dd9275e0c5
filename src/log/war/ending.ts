/** An ending is put together from what is true of the run: the victor, the hero, each companion and each captain met. */

import type { EndingView, NamedFact, WarView } from "../../engine";
import { sentences } from "../captions/caption";
import { listOf } from "../words";
import { fillIn, titleOf } from "./names";

export function endingText({ text, victor }: Pick<EndingView, "text" | "victor">): string {
  return fillIn(text, { victor: victor ? titleOf(victor) : "the victors" });
}

function namesIn(history: readonly NamedFact[], kind: NamedFact["kind"]): string[] {
  return [...new Set(history.flatMap((fact) => (fact.kind === kind && fact.name) || []))];
}

function companionsFates({ history, followers }: WarView): string[] {
  const has = (kind: NamedFact["kind"], name: string): NamedFact | undefined =>
    history.find((fact) => fact.kind === kind && fact.name === name);
  return namesIn(history, "joined").map((name) => {
    const [death, parting] = [has("followerFell", name), has("walkedOut", name)];
    const wish = followers.find((each) => each.name === name)?.companion?.kind.wish;
    if (death) return `${name} lies on level ${death.depth}.`;
    if (parting) return `${name} left you on level ${parting.depth}, and does not write.`;
    if (!wish) return `${name} stayed behind in the dungeon.`;
    return has("wishGranted", name)
      ? wish.fate
      : `${name} comes up with you, and still wants ${wish.text}.`;
  });
}

function captainsFates({ history, ending, factions }: WarView): string[] {
  const dead = [...namesIn(history, "captainSlain"), ...namesIn(history, "captainFell")];
  const hunter = factions.find(({ captain }) => captain.escapes !== null)?.captain.name;
  const victor = factions.find(({ kind }) => kind.id === ending?.victor?.id)?.captain.name;
  const met = namesIn(history, "met");
  const living = met.filter((name) => !dead.includes(name) && name !== hunter && name !== victor);
  const spared = living.filter((name) => namesIn(history, "spared").includes(name));
  const say = (names: readonly string[], one: string, many: string): string | false =>
    names.length > 0 && `${listOf(names)} ${names.length > 1 ? many : one}.`;
  return sentences(
    say(
      met.filter((name) => name === victor),
      "has the high seat",
      "",
    ),
    say(spared, "lives because you spared them", "live because you spared them"),
    say(
      living.filter((name) => !spared.includes(name)),
      "lives to fight another war",
      "live to fight another war",
    ),
    say([...new Set(dead)], "is dead", "are dead"),
  );
}

export function wholeEnding(war: WarView): string | null {
  const { ending, factions } = war;
  if (!ending) return null;
  const use = factions.find(({ kind }) => kind.id === ending.victor?.id)?.kind.terms?.forge.deed;
  return sentences(endingText(ending), use, ...companionsFates(war), ...captainsFates(war)).join(
    " ",
  );
}
