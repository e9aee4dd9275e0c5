import { contentFor } from "../../content";
import { GLYPHS } from "../../content/glyphs";
import {
  CLOUDS,
  type Content,
  type Drawn,
  type ItemKind,
  type RegionKind,
  TERRAINS,
} from "../../engine";
import { capitalise, intentName, TERRAIN_NAMES } from "../../log";
import { CLOUD_NAMES, CLOUD_TEXT, TERRAIN_TEXT } from "../../log/describe";
import { characterOf, HERO_GLYPH, INTENT_BADGES, themeOf } from "../../render";
import { createSamples, type Samples } from "../../render/samples";
import type { Settings } from "../../saves";
import { type Child, el } from "../kit";
import { section } from "./parts";

const CREATURE_COLOUR = "#e8b06a";

/** What an item is, for a legend that lists each sort once. */
function sortOf(item: ItemKind): string {
  if (item.type === "gear") return item.slot;
  if (item.type === "trophy" || item.type === "trinket") return item.type;
  if (item.type !== "consumable") return item.name;
  return item.glyph === "!" ? `${item.group} potion` : item.group;
}

/** Drawn in the colours of the first region. */
export function samplesFor(content: Content, settings: Settings): Samples {
  const [region] = content.regions.values();
  return createSamples(region as RegionKind, themeOf(settings));
}

function entry(sample: HTMLElement, name: string, glyph: string, text?: string): HTMLElement {
  const spoken = glyph && el("span", { class: "visually-hidden" }, `${glyph} `);
  const detail = text && el("span", { class: "muted" }, ` ${text}`);
  return el("li", {}, sample, el("span", {}, spoken, capitalise(name), text && ".", detail));
}

function group(title: string, ...entries: Child[]): HTMLElement {
  return section(title, el("ul", { class: "plain reference-legend" }, entries));
}

function creatureEntries(samples: Samples, content: Content): Child {
  const creature = (data: Record<string, string>, name: string, text?: string): HTMLElement =>
    entry(samples.creature("g", CREATURE_COLOUR, { side: "foe", ...data }), name, "", text);
  const { character } = samples;
  const joinable = [...content.factions.values()].filter(({ terms }) => terms);
  return [
    entry(samples.creature(HERO_GLYPH, "#ffffff", { side: "hero" }), "You", HERO_GLYPH),
    creature({}, "A foe", "In a square. Every letter is a creature."),
    entry(
      samples.mark("target"),
      "The marked foe",
      "",
      "Attack goes for it. A red figure by any foe is its next blow at you.",
    ),
    creature({ side: "ally" }, "An ally", "In a ring."),
    creature({ side: "neutral" }, "At peace", "In a broken ring."),
    creature({ rank: "elite" }, "An elite", "In a gold frame: far above your level."),
    creature(
      { rank: "boss", guard: "up" },
      "A boss",
      "In a double box while guarded, a dotted one while exposed.",
    ),
    entry(
      samples.creature("G", CREATURE_COLOUR, { side: "foe", rank: "captain" }),
      "A captain",
      "",
      "Under a bar, and glowing.",
    ),
    creature(
      { army: "other", mark: character(joinable[0]?.mark ?? "") },
      "In an army",
      "On a plate of its faction's colour, with its mark.",
    ),

    Object.entries(INTENT_BADGES).map(([intent, badge]) =>
      entry(
        samples.creature("g", CREATURE_COLOUR, { intent, badge: character(badge) }),
        intentName(intent as keyof typeof INTENT_BADGES),
        character(badge),
      ),
    ),
    joinable.map(({ name, mark, colour }) =>
      entry(samples.creature("g", colour, { mark: character(mark) }), name, character(mark)),
    ),
  ];
}

export function legend(settings: Settings): Child {
  const content = contentFor([]);
  const samples = samplesFor(content, settings);
  const { looks, tile, character } = samples;
  const items = [...content.items.values()].reverse();
  const sorts = new Map(items.map((item) => [sortOf(item) + character(item.glyph), item]));
  /** Those that share a glyph in ASCII stand together. */
  const byFamily = <Kind extends Drawn>(kinds: Iterable<Kind>): Kind[] =>
    [...kinds].sort((a, b) => characterOf(a.glyph).localeCompare(characterOf(b.glyph)));

  return [
    group("Creatures", creatureEntries(samples, content)),
    group(
      "The front",
      entry(
        samples.mark("goal"),
        "What is fought over",
        "",
        "A gold pointer at the map's edge leads to it.",
      ),
      entry(samples.mark("goal destination"), "Where a convoy is bound", ""),
      entry(samples.mark("goal subject"), "What your contract is about", ""),
    ),
    group(
      "Dangers",
      entry(
        samples.mark("threat next"),
        "An announced attack",
        "",
        "It will strike the striped tiles.",
      ),
      entry(
        samples.creature(HERO_GLYPH, "#ffffff", { side: "hero", threatened: "yes", badge: "!" }),
        "You are in its way",
        "",
        "Step off the stripes.",
      ),
      entry(
        samples.mark("map-tag forecast lethal", character(GLYPHS.skull)),
        "A kill",
        "",
        "What you are aiming would kill it.",
      ),
      entry(
        samples.mark("spread"),
        "Later spread",
        "",
        "Where the fire or gas that you aim will get to.",
      ),
      entry(
        samples.mark("seal", character(GLYPHS.lock)),
        "Sealed stairs",
        "",
        "You cannot step on them, even to dodge.",
      ),
      entry(
        tile(looks.trap({ kind: { glyph: "^", colour: "#ff8577" }, laidByHero: false })),
        "A trap",
        "^",
      ),
      CLOUDS.map((kind) => {
        const look = looks.clouds[kind];
        return entry(tile(look), CLOUD_NAMES[kind], look.glyph, CLOUD_TEXT[kind]);
      }),
    ),
    group(
      "Ground",
      TERRAINS.map((kind) => {
        const look = looks.terrain[kind];
        return entry(tile(look), TERRAIN_NAMES[kind], look.glyph, TERRAIN_TEXT[kind]);
      }),
      entry(tile(looks.cliff), "The side of a chasm", looks.cliff.glyph),
      entry(tile(looks.corpse), "A corpse", looks.corpse.glyph, "Some foes can raise them."),
    ),
    group(
      "Objects",
      byFamily(sorts.values()).map((item) =>
        entry(tile(looks.item(item)), sortOf(item), character(item.glyph)),
      ),
    ),
    group(
      "Furniture",
      byFamily(content.props.values()).map((prop) =>
        entry(
          tile(looks.prop({ kind: prop, service: null })),
          prop.name,
          character(prop.glyph),
          prop.text,
        ),
      ),
    ),
  ];
}
