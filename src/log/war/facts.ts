/** A fact of the war as the reason for a change, and as a captain recalls it. */
import type { CaptainView, FactionView, NamedFact } from "../../engine";
import { a, the } from "../words";
import { titleOf } from "./names";

/** A clause about the fact's own faction, as "they": "you robbed them". */
export function reasonFor(fact: NamedFact): string {
  const other = titleOf(fact.other);
  const name = fact.name ?? "";
  switch (fact.kind) {
    case "swore":
      return "you swore to them";
    case "sworeToRival":
      return `you had sworn to their enemy, ${other}`;
    case "left":
      return "you left them";
    case "expelled":
      return "they cast you out";
    case "assault":
      return "you drew their blood";
    case "killing":
      return "you killed one of theirs";
    case "theft":
      return "you robbed them";
    case "caughtStealing":
      return "they saw you at their war chest";
    case "rescue":
      return "you saved one of theirs";
    case "amends":
      return "you paid blood money";
    case "amnesty":
      return "you earned their pardon";
    case "contractKept":
      return "you kept their contract";
    case "contractBroken":
      return "you failed their contract";
    case "deserted":
      return "you deserted them";
    case "won":
      return `you won for them at ${the(name)}`;
    case "carried":
      return `you won them a losing fight at ${the(name)}`;
    case "lost":
      return `you stood by them at ${the(name)}`;
    case "keptPeace":
      return `you kept the peace with ${other}`;
    case "victory":
      return `they beat ${other}`;
    case "defeat":
      return `they lost to ${other}`;
    case "peace":
      return `they came to terms with ${other}`;
    case "captainFell":
    case "bossFell":
      return `${name} fell`;
    case "captainSlain":
    case "bossSlain":
      return `you killed ${the(name)}`;
    case "betrayed":
      return `you sold them to ${other}`;
    case "defected":
      return `you sold them ${other}`;
    case "spared":
      return `you spared ${name}`;
    case "ransomed":
      return `you held ${name} to ransom`;
    case "tooMerciful":
      return `you spared their enemy, ${name}`;
    case "defied":
      return `they wanted ${name} dead`;

    case "hunterEscaped":
      return `${name} got away from you`;
    case "broke":
      return "you broke them";
    case "feud":
      return `you set ${a(name)} on them`;
    default:
      // The other facts move neither strength nor favour.
      return "";
  }
}

/** "You robbed them, on level 3." */
export function datedReason(fact: NamedFact): string {
  return `${reasonFor(fact)}, on level ${fact.depth}`;
}

/** Null for what the hero had no hand in. */
function recollection({ kind, depth, other, name }: NamedFact, here: number): string | null {
  const where = depth === here ? "today" : `on level ${depth}`;
  switch (kind) {
    case "swore":
      return `You gave us your oath ${where}. Now show what it weighs.`;
    case "sworeToRival":
      return `You wear the colours of ${titleOf(other)}.`;
    case "left":
      return `You gave us back your oath ${where}.`;
    case "expelled":
      return `We cast you out ${where}, and with cause.`;
    case "assault":
      return `You drew our blood ${where}.`;
    case "killing":
      return `We buried one of ours ${where}, because of you.`;
    case "caughtStealing":
      return `You were seen at our war chest ${where}.`;
    case "rescue":
      return `One of mine lives because you were there ${where}.`;
    case "amends":
      return "Your gold came. It is a start.";
    case "amnesty":
      return "Your slate is clean. Keep it so.";
    case "contractKept":
      return `You were as good as your word ${where}.`;
    case "contractBroken":
      return `You promised much ${where}, and I am still waiting.`;
    case "deserted":
      return `We looked for you ${where}, and found your footprints on the stairs.`;
    case "won":
      return `I saw you at ${the(name ?? "front")} ${where}. We owe you that day.`;
    case "carried":
      return `They still tell how you turned a losing fight at ${the(name ?? "front")} ${where}.`;
    case "lost":
      return `We lost ${where}, but you stood with us.`;
    case "keptPeace":
      return `You kept the knives sheathed ${where}.`;
    case "captainSlain":
      return `I stand where ${name} stood. You know why.`;
    case "betrayed":
      return `You sold us to ${titleOf(other)}. I hope they paid for a grave.`;
    case "defected":
      return `You sold us ${titleOf(other)}. I sleep facing the door.`;
    case "spared":
      return `You let me go ${where}. I have not forgotten.`;
    case "ransomed":
      return `I know to the coin what I am worth. You told me ${where}.`;
    case "defied":
      return `We asked you for ${name}'s head ${where}, and you gave us a sermon.`;
    case "hunterEscaped":
      return `You should have finished it ${where}.`;
    case "feud":
      return `That ${name} did not find us by itself.`;
    case "followerFell":
      return `${name} followed you, and did not come back.`;
    default:
      return null;
  }
}

function greeting({ kind }: CaptainView, { band, sworn }: FactionView): string {
  if (band === "hostile" || band === "hunted") return kind.greetings.foe;
  return sworn || band !== "stranger" ? kind.greetings.friend : kind.greetings.stranger;
}

/** What a faction's captain says to the hero, in quotation marks. */
export function captainsWords(faction: FactionView, depth: number): string {
  const { captain } = faction;
  const memory = captain.remembers && recollection(captain.remembers, depth);
  // A stranger's greeting may say that they have never met.
  const hasMet = memory && !faction.sworn && faction.band === "stranger";
  return `“${[!hasMet && greeting(captain, faction), memory].filter(Boolean).join(" ")}”`;
}
