import { inBounds, indexOf, type Point } from "../grid/point";
import { hashText } from "../grid/random";
import { OPENING_ROWS } from "./levels/opening";
import { MAX_LAYOUT_SIDE } from "./model/commands";
import type { Content, Table } from "./model/content";
import { joinableFactions } from "./model/content";
import { BEAT, type GameState, HERO_ID, type Level } from "./model/state";
import type { Battle, Campaign, Role } from "./model/war";
import { ROLES } from "./model/war";
import { LEVEL_CAP } from "./rules/scaling";

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same for equal states, whatever order their keys are in. */
export function hashState(state: GameState): string {
  return hashText(JSON.stringify(state, withSortedKeys)).toString(16).padStart(8, "0");
}

type Ids = readonly [what: string, table: Table<unknown>, ids: readonly (string | null)[]];

function unknownAmong(groups: readonly Ids[]): string | null {
  for (const [what, table, ids] of groups) {
    const id = ids.find((each) => each !== null && !table.has(each));
    if (id !== undefined) return `unknown ${what} "${id}"`;
  }
  return null;
}

function flawOfLevel(level: Level, content: Content): string | null {
  const { width, height, tiles, monsters, items, clouds, goneUnseen } = level;
  const props = [...level.props, ...goneUnseen.props];
  const traps = [...level.traps, ...goneUnseen.traps];
  const area = width * height;
  const fits = width <= MAX_LAYOUT_SIDE && height <= MAX_LAYOUT_SIDE + OPENING_ROWS;
  if (!fits || tiles.length !== area || level.known.length !== area)
    return "a map of the wrong size";
  const isEdge = (index: number): boolean =>
    index < width || index >= area - width || index % width === 0 || index % width === width - 1;
  if (tiles.some((terrain, index) => terrain !== "wall" && isEdge(index))) return "an open border";
  const placed: Point[] = [
    level.up,
    level.down,
    ...(level.fork ? [level.fork] : []),
    ...monsters,
    ...props,
    ...items,
    ...traps,
    ...clouds,
  ];
  if (placed.some((thing) => !inBounds(level, thing) || tiles[indexOf(level, thing)] === "wall")) {
    return "something inside a wall";
  }
  if (
    monsters.some(({ health, maxHealth, id }) => health < 1 || health > maxHealth || id === HERO_ID)
  ) {
    return "an impossible monster";
  }
  const stacks = [
    ...items,
    ...monsters.flatMap(({ loot }) => loot),
    ...props.flatMap(({ stock }) => stock),
  ];
  return unknownAmong([
    ["region", content.regions, [level.region]],
    ["monster", content.monsters, monsters.flatMap(({ kind, crossbreed }) => [kind, crossbreed])],
    ["monster", content.monsters, level.arrivals.flatMap((arrival) => arrival.monsters)],
    ["faction", content.factions, monsters.map(({ birthFaction }) => birthFaction)],
    ["monster", content.monsters, level.fallen.map(({ creature }) => creature.kind)],
    ["faction", content.factions, props.map(({ patron }) => patron)],
    ["prop", content.props, props.map(({ kind }) => kind)],
    ["trap", content.traps, traps.map(({ kind }) => kind)],
    ["item", content.items, stacks.map(({ item }) => item)],
    [
      "set piece",
      content.setPieces,
      [...level.landmarks, ...level.puzzles].map(({ piece }) => piece),
    ],
  ]);
}

function flawOfHero(
  { hero, sheet, level, setup, phase, clock }: GameState,
  content: Content,
): string | null {
  if (hero.id !== HERO_ID || hero.level > LEVEL_CAP || hero.health > hero.maxHealth) {
    return "an impossible hero";
  }
  if ((hero.health === 0) !== (phase === "dead")) return "a hero neither alive nor dead";
  if (clock % BEAT !== 0) return "an impossible time";
  if (!inBounds(level, hero) || level.tiles[indexOf(level, hero)] === "wall") {
    return "a hero inside a wall";
  }
  const standing = [hero, ...level.monsters, ...level.props].map((thing) => indexOf(level, thing));
  if (new Set(standing).size < standing.length) return "two things on one tile";
  return unknownAmong([
    ["class", content.classes, [hero.kind, setup.heroClass]],
    ["item", content.items, [...sheet.pack.map(({ item }) => item), ...Object.values(sheet.worn)]],
    ["spell", content.spells, sheet.spells],
    ["talent", content.talents, sheet.talents],
    ["trinket", content.items, sheet.trinkets],
    ["faction", content.factions, sheet.taughtBy],
    ["trophy", content.trophies, sheet.trophies],
    ["item", content.items, sheet.picks.flatMap(({ options }) => options.map(({ item }) => item))],
  ]);
}

function flawOfCampaign(campaign: Campaign, content: Content): string | null {
  const { factions, rivalries, holdings, offer, hunter, history, ending } = campaign;
  const reasons = factions.flatMap(({ strengthReason, favourReason }) =>
    [strengthReason ?? [], favourReason ?? []].flat(),
  );
  const named = [
    ...rivalries.flatMap(({ sides }) => sides),
    ...holdings.map(({ faction }) => faction),
    ...[...history, ...reasons].flatMap(({ faction, other }) => [faction, other]),
    ...[offer?.from, offer?.against, hunter, ending?.victor].map((id) => id ?? null),
  ];
  if (factions.some(({ captains }) => captains.length === 0)) return "a faction with no captain";
  return unknownAmong([
    [
      "faction",
      new Map(joinableFactions(content).map((kind) => [kind.id, kind])),
      factions.map(({ id }) => id),
    ],
    ["faction", new Map(factions.map((standing) => [standing.id, standing])), named],
    ["captain", content.captains, factions.flatMap(({ captains }) => captains)],
    [
      "front",
      content.fronts,
      [
        ...holdings.map(({ front }) => front),
        ...[...history, ...reasons].map(({ front }) => front?.kind ?? null),
      ],
    ],
    ["ending", content.endings, [ending?.id ?? null]],
  ]);
}

function flawOfBattle({ front, parties }: Battle, content: Content): string | null {
  const hasArmy = (role: Role): boolean =>
    parties.some(({ name, faction }) => name === role && faction !== null);
  if (front && !ROLES.every(hasArmy)) return "a front with no army";
  const contracts = Object.values(front?.camps ?? {}).map(({ contract }) => contract?.kind ?? null);
  return unknownAmong([
    [
      "faction",
      new Map(joinableFactions(content).map((kind) => [kind.id, kind])),
      parties.map(({ faction }) => faction),
    ],
    ["captain", content.captains, parties.map(({ captain }) => captain?.kind ?? null)],
    ["front", content.fronts, [front?.kind ?? null]],
    ["preparation", content.preparations, front?.preparations.map(({ id }) => id) ?? []],
    [
      "front",
      content.fronts,
      Object.values(front?.camps ?? {}).flatMap(({ holdings }) => holdings),
    ],
    ["captain", content.captains, front?.debtors.map(({ kind }) => kind) ?? []],
    ["prize", content.prizes, [front?.prize ?? null]],
    ["contract", content.contracts, contracts],
  ]);
}

/** What the schema cannot see: unknown ids, wrong sizes and impossible places. Null if all is well. */
export function findFlaw(state: GameState, content: Content): string | null {
  for (const level of [state.level, ...state.above]) {
    const flaw = flawOfLevel(level, content);
    if (flaw) return flaw;
  }
  return (
    flawOfHero(state, content) ??
    flawOfBattle(state.battle, content) ??
    (state.campaign && flawOfCampaign(state.campaign, content))
  );
}
