/** A run as the short story that its hero would tell: the weightiest facts, in order, and the end. */
import { LAST_DEPTH, type Named, type NamedFact, type View } from "../../engine";
import { a, capitalise, killerName, listOf, the } from "../words";

const MOST_LINES = 8;

type Kind = NamedFact["kind"];

/** The kinds left out are another fact seen from the other side. */
const WEIGHTS = {
  betrayed: 100,
  broke: 95,
  captainSlain: 70,
  carried: 68,
  swore: 66,
  expelled: 64,
  amnesty: 60,
  left: 58,
  hunterEscaped: 56,
  theft: 52,
  followerFell: 50,
  keptPeace: 48,
  won: 46,
  feud: 44,
  deserted: 42,
  lost: 40,
  rescue: 36,
  bossSlain: 34,
  bossFell: 30,
  contractKept: 26,
  contractBroken: 24,
  killing: 20,
  captainFell: 16,
  amends: 14,
  assault: 12,
  victory: 10,
} as const satisfies Partial<Record<Kind, number>>;

type Episode = NamedFact & { readonly kind: keyof typeof WEIGHTS };

/** A second fact of one kind counts for this much of the first, and likewise a second of one level. */
const SAME_KIND = 0.55;
const SAME_LEVEL = 0.75;

/** Of two facts alike the later is told, or a story would never get past its first levels. */
const A_LEVEL_DEEPER = 0.02;
/** The weight of the last boss's death. */
const FINALE = 75;

const FRONTS_FOUGHT: readonly Kind[] = ["won", "carried", "lost"];

function isEpisode(fact: NamedFact, history: readonly NamedFact[]): fact is Episode {
  if (fact.kind !== "victory") return fact.kind in WEIGHTS;
  return !history.some(
    ({ kind, depth, name }) =>
      FRONTS_FOUGHT.includes(kind) && depth === fact.depth && name === fact.name,
  );
}

function weightOf({ kind, depth, name }: Episode, history: readonly NamedFact[]): number {
  if ((kind === "bossSlain" || kind === "bossFell") && depth === LAST_DEPTH) return FINALE;
  // Whoever has sworn revenge must be seen to die.
  const wasBetrayed = history.some((fact) => fact.kind === "betrayed" && fact.name === name);
  return (kind === "captainSlain" || kind === "captainFell") && wasBetrayed
    ? WEIGHTS.betrayed
    : WEIGHTS[kind];
}

/** Takes the weightiest again and again, each time marking down what resembles those taken. */
function choose(history: readonly NamedFact[], room: number): Episode[] {
  const episodes = history.filter((fact) => isEpisode(fact, history));
  const chosen = new Set<Episode>();
  const weigh = (episode: Episode): number => {
    let weight = weightOf(episode, history) * (1 + A_LEVEL_DEEPER * episode.depth);
    for (const { kind, depth, faction } of chosen) {
      if (kind === episode.kind && depth === episode.depth && faction?.id === episode.faction?.id)
        return 0;
      if (kind === episode.kind) weight *= SAME_KIND;
      if (depth === episode.depth) weight *= SAME_LEVEL;
    }
    return weight;
  };
  while (chosen.size < room) {
    const [best] = episodes.toSorted((one, other) => weigh(other) - weigh(one));
    if (!best || weigh(best) === 0) break;
    chosen.add(best);
  }
  // A faction may break in mid-battle, but the telling needs it there until the level's last line.
  const isLast = ({ kind }: Episode): number => Number(kind === "broke");
  const told = episodes.filter((episode) => chosen.has(episode));
  return told.sort((one, other) => (one.depth === other.depth ? isLast(one) - isLast(other) : 0));
}

type Namer = (faction: Named | null) => string;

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

/**
 * `before` is all that had happened by then, so that a line can look back on it. Words such as
 * "again" go by what has been `told`, as the reader knows no more.
 */
function describeEpisode(
  episode: Episode,
  before: readonly NamedFact[],
  told: readonly NamedFact[],
  call: Namer,
): string {
  const name = episode.name ?? "";
  const count = (facts: readonly NamedFact[], kinds: readonly Kind[]): number =>
    facts.filter(({ kind, faction }) => kinds.includes(kind) && faction?.id === episode.faction?.id)
      .length;
  const earlier = (...kinds: Kind[]): number => count(told, kinds);
  const them = (): string => call(episode.faction);
  const others = (): string => call(episode.other);
  const isBuyer = before.some(
    ({ kind, other }) => kind === "betrayed" && other?.id === episode.faction?.id,
  );
  const wasSold = before.some((fact) => fact.kind === "betrayed" && fact.name === name);
  const victories = count(before, ["won", "carried"]);
  switch (episode.kind) {
    case "swore":
      if (isBuyer) return `I swore to my buyers, ${them()}`;
      return `I swore ${told.some(({ kind }) => kind === "swore") ? "a new oath" : "my oath"} to ${them()}`;
    case "left":
      return `I gave ${them()} back their oath`;
    case "expelled":
      return `${them()} had had enough of me, and cast me out`;
    case "won":
      return earlier("won", "carried")
        ? `I fought for ${them()} again, and we beat ${others()} at ${the(name)}`
        : `I fought for ${them()} at ${the(name)}, and we beat ${others()}`;
    case "carried":
      return told.some(({ kind }) => kind === "carried")
        ? `I took the weaker side once more, and ${them()} beat ${others()} at ${the(name)}`
        : `nobody gave ${them()} a chance at ${the(name)}, until I helped them beat ${others()}`;
    case "lost":
      return `I stood with ${them()} at ${the(name)}, and ${others()} beat us`;
    case "keptPeace":
      return `I kept the peace between ${them()} and ${others()}`;
    case "victory":
      return `${them()} beat ${others()} at ${the(name)}`;
    case "betrayed": {
      const service = victories > 1 ? `, after winning them ${victories} fronts,` : "";
      return `I sold ${them()}${service} to ${others()}, and ${name} swore to hunt me down`;
    }
    case "hunterEscaped":
      return `${name} got away alive${earlier("hunterEscaped") ? " once more" : ""}, and kept the grudge`;
    case "captainSlain":
      if (wasSold) return `I killed ${name}, whom I had sold, and that ended the hunt`;
      return `I killed ${name}, ${earlier("captainSlain") ? "another " : ""}captain of ${them()}`;
    case "captainFell":
      if (wasSold) return `${name}, whom I had sold, fell to another hand`;
      return `${them()} lost their captain, ${name}`;
    case "broke":
      return `I broke ${them()}, for good`;
    case "theft":
      if (earlier("theft")) return `I robbed ${them()} again`;
      return `I robbed ${them()} of their war chest${victories ? ", though I had fought for them" : ""}`;
    case "feud":
      return `I set ${a(name)} on ${episode.faction ? them() : "its neighbours"}`;
    case "followerFell":
      return `I lost ${name}, who had followed me`;
    case "deserted":
      return `I took a contract from ${them()}, and then the stairs`;
    case "contractKept":
      return `I kept my word to ${them()}, and was paid for it`;
    case "contractBroken":
      return `I made ${them()} a promise that I could not keep`;
    case "rescue":
      return `I saved a life that was dear to ${them()}`;
    case "amnesty":
      return `I earned a pardon from ${them()}, when all had turned against me`;
    case "amends":
      return `I paid ${them()} blood money`;
    case "killing":
      return `I killed one of ${them()}, and they did not forget it`;
    case "assault":
      return `I drew the blood of ${them()}`;
    case "bossFell":
      return `${the(name)} fell, though the last blow was not mine`;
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

function epilogue({ war, killedBy, won, depth, setup, climbing }: View, call: Namer): string[] {
  const lines: string[] = [];
  if (war.ending) {
    const { name, victor } = war.ending;
    lines.push(
      `The war ended with ${victor ? call(victor) : "no army left"} in the forge: “${name}”.`,
    );
  }
  if (killedBy) {
    const sworn = war.factions.filter((faction) => faction.sworn).map(({ kind }) => call(kind));
    const oath = sworn.length > 0 ? `still sworn to ${listOf(sworn)}` : "sworn to nobody";
    const where = `on level ${depth}${climbing ? " of the climb" : ""}`;
    lines.push(`I died ${where}, ${oath}, killed by ${killerName(killedBy)}.`);
  } else if (won && setup.quest === "escape") lines.push("I carried the relic out into daylight.");
  else if (won && !war.ending) lines.push("I reached the last staircase alive.");
  return lines;
}

export function chronicle(view: View): string[] {
  const { history } = view.war;
  const room = MOST_LINES - epilogue(view, createNamer(view)).length;
  const episodes = choose(history, room);
  const call = createNamer(view);
  // Once a faction has broken, the rivalries are no longer those that the hero found.
  const hasPrologue = episodes.length < room && !history.some(({ kind }) => kind === "broke");
  const opening = hasPrologue ? [prologue(view, call)] : [];
  const middle = episodes.map((episode, index) => {
    const before = history.slice(0, history.indexOf(episode));
    const deed = describeEpisode(episode, before, episodes.slice(0, index), call);
    return placed(deed, episode.depth, episodes[index - 1]?.depth, index);
  });
  return [...opening, ...middle, ...epilogue(view, call)];
}
