/** A run as the short story that its hero would tell: what was rare in it, in order, and the end. */

import type { FrontView, Named, NamedFact, Role, View, WarView } from "../../engine";
import { LAST_DEPTH, ROLES } from "../../engine";
import { sentences } from "../captions/caption";
import { a, capitalise, killerName, listOf, the, theTitle } from "../words";
import { withSides } from "./names";

const MOST_LINES = 8;

type Kind = NamedFact["kind"];

/** How rare each kind of fact is in a run. The kinds left out are routine, or another fact seen from the other side. */
const RARITY = {
  betrayed: 100,
  broke: 95,
  walkedOut: 90,

  wishGranted: 80,
  captainSlain: 75,
  expelled: 70,
  amnesty: 70,
  defied: 68,
  left: 62,
  keptPeace: 62,
  lost: 60,
  carried: 58,
  theft: 56,
  feud: 56,
  deserted: 56,
  hunterEscaped: 54,
  won: 50,
  followerFell: 48,
  captainFell: 46,
  spared: 44,
  ransomed: 44,
  raised: 42,
  rescue: 36,
  joined: 30,
  contractKept: 24,
  contractBroken: 24,
  swore: 22,
  amends: 20,
  bossSlain: 12,
  victory: 8,
} as const satisfies Partial<Record<Kind, number>>;

type Episode = NamedFact & { readonly kind: keyof typeof RARITY };

/** A story has people in it, so the rarest fact of each of these is always told. */
const PEOPLE: readonly (readonly Kind[])[] = [
  ["walkedOut", "followerFell", "wishGranted", "raised", "joined"],
  ["betrayed", "captainSlain", "captainFell", "hunterEscaped", "spared", "ransomed"],
];

/** A second fact of one kind counts for this much of the first, and likewise a second of one level. */
const SAME_KIND = 0.55;
const SAME_LEVEL = 0.75;
/** Of two facts alike the later is told, or a story would never get past its first levels. */
const A_LEVEL_DEEPER = 0.02;

const FRONTS_FOUGHT: readonly Kind[] = ["won", "carried", "lost"];

/** The last battle is told by the epilogue. */
function isEpisode(fact: NamedFact, history: readonly NamedFact[]): fact is Episode {
  if (fact.depth === LAST_DEPTH && [...FRONTS_FOUGHT, "victory", "bossSlain"].includes(fact.kind))
    return false;
  if (fact.kind !== "victory") return fact.kind in RARITY;
  return !history.some(
    ({ kind, depth, name }) =>
      FRONTS_FOUGHT.includes(kind) && depth === fact.depth && name === fact.name,
  );
}

function wasSold({ name }: NamedFact, history: readonly NamedFact[]): boolean {
  return history.some((fact) => fact.kind === "betrayed" && fact.name === name);
}

/** Takes the rarest again and again, each time marking down what resembles those taken. */
function choose(history: readonly NamedFact[], room: number): Episode[] {
  const episodes = history.filter((fact) => isEpisode(fact, history));
  const chosen = new Set<Episode>();
  const weigh = (episode: Episode): number => {
    // Whoever has sworn revenge must be seen to die.
    const endsHunt =
      (episode.kind === "captainSlain" || episode.kind === "captainFell") &&
      wasSold(episode, history);
    let weight =
      RARITY[endsHunt ? "betrayed" : episode.kind] * (1 + A_LEVEL_DEEPER * episode.depth);
    for (const { kind, depth, name, faction } of chosen) {
      if (
        kind === episode.kind &&
        name === episode.name &&
        (name !== null || (depth === episode.depth && faction?.id === episode.faction?.id))
      )
        return 0;
      if (kind === episode.kind) weight *= SAME_KIND;
      if (depth === episode.depth) weight *= SAME_LEVEL;
    }
    return weight;
  };
  const takeBest = (among: readonly Episode[]): void => {
    const [best] = among.toSorted((one, other) => weigh(other) - weigh(one));
    if (best && weigh(best) > 0) chosen.add(best);
  };
  for (const kinds of PEOPLE) takeBest(episodes.filter(({ kind }) => kinds.includes(kind)));
  for (let line = chosen.size; line < room; line++) takeBest(episodes);
  // A faction may break in mid-battle, but the telling needs it there until the level's last line.
  const isLast = ({ kind }: Episode): number => Number(kind === "broke");
  const told = episodes.filter((episode) => chosen.has(episode));
  return told.sort((one, other) => (one.depth === other.depth ? isLast(one) - isLast(other) : 0));
}

/** A faction has its full name once, and its short one from then on. */
function createNamer({ war }: View): Namer {
  const met = new Set<string>();
  return (faction) => {
    if (!faction) return "nobody";
    const kind = war.factions.find((each) => each.kind.id === faction.id)?.kind;
    const name = kind && met.has(kind.id) ? kind.shortName : faction.name;
    met.add(faction.id);
    return `the ${name}`;
  };
}

type Namer = (faction: Named | null) => string;

/** A death is told by what went before it. */
function lossOf({ name, depth }: Episode, before: readonly NamedFact[]): string {
  const last = (kind: Kind): NamedFact | undefined =>
    before.findLast((fact) => fact.kind === kind && fact.name === name);
  const [wish, raising, joining] = [last("wishGranted"), last("raised"), last("joined")];
  if (wish) return `I lost ${name}, who had their wish on level ${wish.depth}`;
  if (raising) return `I lost ${name}, who had got up again on level ${raising.depth}`;
  if (!joining) return `I lost ${name}`;
  return depth - joining.depth < 2
    ? `I lost ${name}, whom I had hardly known`
    : `I lost ${name}, who had followed me since level ${joining.depth}`;
}

/** `before` is all that had happened by then, so that a line can look back on it. */
function describeEpisode(episode: Episode, before: readonly NamedFact[], call: Namer): string {
  const name = episode.name ?? "";
  const them = (): string => call(episode.faction);
  const others = (): string => call(episode.other);
  const victories = before.filter(
    ({ kind, faction }) =>
      (kind === "won" || kind === "carried") && faction?.id === episode.faction?.id,
  ).length;
  const yields = before.filter(
    (fact) => (fact.kind === "spared" || fact.kind === "ransomed") && fact.name === name,
  );
  const last = yields.at(-1);
  const again = last ? `, whom I had ${last.kind} on level ${last.depth},` : "";
  const fought = before.findLast(
    ({ kind, depth }) => kind === "met" && depth === episode.depth,
  )?.front;
  const where = fought ? ` at ${the(fought)}` : "";
  const feat = episode.tale ?? `won at ${the(name)}`;

  switch (episode.kind) {
    case "swore":
      return `I swore to ${them()}`;
    case "left":
      return `I gave ${them()} back their oath`;
    case "expelled":
      return `${them()} cast me out`;
    case "won":
      return `${them()} and I ${feat}, against ${others()}`;
    case "carried":
      return `${them()} were the underdogs, but with me they ${feat}`;
    case "lost":
      return `I stood with ${them()} at ${the(name)}, and ${others()} beat us`;
    case "keptPeace":
      return `I kept the peace between ${them()} and ${others()}`;
    case "victory":
      return `${them()} beat ${others()} at ${the(name)}`;
    case "betrayed":
      return `I sold ${them()}${victories > 1 ? `, after winning them ${victories} fronts,` : ""} to ${others()}, and ${name} swore to hunt me down`;
    case "hunterEscaped":
      return `${name} got away alive, and kept the grudge`;
    case "captainSlain":
      if (wasSold(episode, before))
        return `I killed ${name}, whom I had sold, and that ended the hunt`;
      return again ? `${name}${again} died by my hand${where}` : `I killed ${name}${where}`;
    case "captainFell":
      return wasSold(episode, before)
        ? `${name}, whom I had sold, fell to another hand`
        : `${them()} lost their captain, ${name}`;
    case "spared":
      return `${name}${again} yielded${where}, and I let them go`;
    case "ransomed":
      return `${name}${again} yielded${where}, and I took a ransom`;
    case "defied":
      return `${them()} wanted ${name} dead, and I refused them`;
    case "broke":
      return `I broke ${them()} for good`;
    case "theft":
      return `I robbed the war chest of ${them()}${where}${victories ? ", though I had fought for them" : ""}`;
    case "feud":
      return `I set ${a(name)} on ${episode.faction ? them() : "its neighbours"}`;
    case "joined":
      return `${name} joined me${where}`;
    case "raised":
      return `${name} went down, and I got them up again`;
    case "wishGranted":
      return `${name} had their wish, ${episode.tale}`;
    case "walkedOut":
      return `${name} would not stand for ${episode.tale}, and left me`;
    case "followerFell":
      return lossOf(episode, before);
    case "deserted":
      return `I took a contract from ${them()}, and then the stairs`;
    case "contractKept":
      return `I kept my contract with ${them()}${where}`;
    case "contractBroken":
      return `I failed my contract with ${them()}${where}`;
    case "rescue":
      return `I freed a captive of ${them()}`;
    case "amnesty":
      return `I earned a pardon from ${them()}, when all had turned against me`;
    case "amends":
      return `I paid ${them()} blood money`;
    case "bossSlain":
      return `I slew ${the(name)}`;
  }
}

/** Varies how a line says where it happened, so that eight of them do not read as a list. */
function placed(deed: string, depth: number, last: number | undefined, index: number): string {
  if (depth === last) return `${capitalise(deed)}.`;
  if (depth - 1 === last && index % 4 === 1) return `One level down, ${deed}.`;
  return `${index % 3 === 2 ? "Then, on" : "On"} level ${depth}, ${deed}.`;
}

function prologue({ war }: View, call: Namer): string {
  const wars = war.rivalries.map(
    ({ sides: [one, other] }, index) =>
      `${call(one)} ${index === 0 ? "at war " : ""}with ${call(other)}`,
  );
  return wars.length > 0 ? `I came down to find ${wars.join(", and ")}.` : "I came down alone.";
}

function lastBattle({ history, ending }: WarView, call: Namer): string | null {
  if (!ending) return null;
  const last = (...kinds: Kind[]): NamedFact | undefined =>
    history.findLast((fact) => fact.depth === LAST_DEPTH && kinds.includes(fact.kind));
  const [victory, foe] = [last("victory"), last("bossSlain", "bossFell")];
  const fall = foe?.name
    ? `${foe.kind === "bossSlain" ? `I slew ${the(foe.name)}` : `${the(foe.name)} fell`}, and `
    : "";
  const result = ending.victor
    ? `${call(ending.victor)} ${victory?.tale ?? "were left with the anvil"}`
    : "no army was left to claim it";
  return `In the forge ${fall}${result}: “${ending.name}”.`;
}

function epilogue({ war, killedBy, won, depth, setup, climbing }: View, call: Namer): string[] {
  const lines = sentences(lastBattle(war, call));
  if (killedBy) {
    const sworn = war.factions.filter((faction) => faction.sworn).map(({ kind }) => call(kind));
    const oath = sworn.length > 0 ? `still sworn to ${listOf(sworn)}` : "sworn to nobody";
    const where = `on level ${depth}${climbing ? " of the climb" : ""}`;
    lines.push(`I died ${where}, ${oath}, killed by ${killerName(killedBy)}.`);
  } else if (won && setup.quest === "escape") lines.push("I carried the relic out into daylight.");
  else if (won && !war.ending) lines.push("I reached the last staircase alive.");
  return lines;
}

/** The battle quest has no history but its one front. */
function battleTale(
  { kind, armies, side, favourite, winner, work }: FrontView,
  { killedBy, won }: View,
): string[] {
  const call = (role: Role): string => theTitle(armies[role].faction.name);
  const victor = ROLES.find((role) => role === winner);
  const odds = side === favourite ? "the favourites" : "the underdogs";
  return sentences(
    withSides(kind.sign, armies.holder.faction, armies.attacker.faction),
    side ? `I fought for ${call(side)}, ${odds}.` : "I was on neither side.",
    won && !side && "I robbed them both, and was gone.",
    victor && `${capitalise(call(victor))} won the day.`,
    winner === "both" && "The peace held.",
    side && winner && work < 100 && `I had done only ${work}% of my share.`,
    killedBy && `I was killed by ${killerName(killedBy)}.`,
  );
}

export function chronicle(view: View): string[] {
  if (view.setup.quest === "battle" && view.war.front) return battleTale(view.war.front, view);
  const { history } = view.war;
  const room = MOST_LINES - epilogue(view, createNamer(view)).length;
  const episodes = choose(history, room);
  const call = createNamer(view);
  // Once a faction has broken, the rivalries are no longer those that the hero found.
  const hasPrologue = episodes.length < room && !history.some(({ kind }) => kind === "broke");
  const opening = hasPrologue ? [prologue(view, call)] : [];
  const middle = episodes.map((episode, index) => {
    const deed = describeEpisode(episode, history.slice(0, history.indexOf(episode)), call);
    return placed(deed, episode.depth, episodes[index - 1]?.depth, index);
  });
  return [...opening, ...middle, ...epilogue(view, call)];
}
