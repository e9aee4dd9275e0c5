import { contentFor } from "../../content";
import {
  type Entry,
  type FactionKind,
  type ItemKind,
  lookUp,
  type MonsterKind,
  type Table,
} from "../../engine";
import { capitalise, listOf, the, theTitle } from "../../log";
import {
  describeAbility,
  describeItem,
  describeMonster,
  describeProp,
  describeSpell,
  describeTrap,
} from "../../log/describe";
import { endingText } from "../../log/war";
import { type Child, el } from "../kit";
import type { ScreenContext } from "../shell/screen";
import { samplesFor } from "./legend";
import { type Page, pages } from "./parts";

interface Details {
  readonly sample?: HTMLElement;
  readonly note?: string;
  readonly facts?: readonly string[];
}

function card({ name, text }: Entry, { sample, note, facts = [] }: Details): HTMLElement {
  const title = el(
    "div",
    {},
    el("h3", {}, capitalise(name)),
    note && el("p", { class: "muted" }, note),
  );
  return el(
    "li",
    { class: "card stack" },
    el("div", { class: "reference-title" }, sample, title),
    el("p", {}, text),
    facts.map((fact) => el("p", { class: "muted reference-fact" }, fact)),
  );
}

function chapter<Kind extends Entry>(
  title: string,
  table: Table<Kind>,
  met: readonly string[],
  detail: (kind: Kind) => Details,
): Page {
  const build = (): Child => {
    const known = [...table.values()].filter(({ id }) => met.includes(id));
    if (known.length === 0) {
      return el(
        "p",
        { class: "muted" },
        `None of ${table.size} met yet. This page fills as you play.`,
      );
    }
    const cards = known.map((kind) => card(kind, detail(kind)));
    return [
      el("p", { class: "muted" }, `${known.length} of ${table.size} met.`),
      el("ul", { class: "plain reference-cards" }, cards),
    ];
  };
  return { title, build };
}

function levels([first, last]: readonly [number, number]): string {
  return first === last ? `level ${first}` : `levels ${first} to ${last}`;
}

export function codexPanel({ profile }: ScreenContext): HTMLElement {
  const content = contentFor([]);
  const met = profile.codex.get();
  const { looks, tile, creature, character } = samplesFor(content, profile.settings.get());
  const factionName = (id: string): string => theTitle(content.factions.get(id)?.name ?? id);

  const monster = (kind: MonsterKind): Details => ({
    sample: creature(kind.glyph, kind.colour),
    note: `Of ${factionName(kind.faction)}${kind.depths ? `, ${levels(kind.depths)}` : ""}`,
    facts: [
      describeMonster(kind).join(" "),
      ...kind.abilities.map((each) => describeAbility(each)),
    ],
  });
  const trophyFor = (id: string): string[] => {
    const trophy = content.trophies.get(id);
    return trophy ? [`Betraying them pays ${the(trophy.name)}. ${trophy.text}`] : [];
  };
  const faction = ({ mark, colour, terms }: FactionKind): Details => ({
    sample: terms ? creature(character(mark), colour) : undefined,
    note: terms ? undefined : "Cannot be joined",
    facts: terms
      ? [
          terms.gain,
          terms.price,
          `They teach a champion ${terms.spell.name}. ${terms.spell.text}`,
          ...trophyFor(terms.trophy),
        ]
      : [],
  });

  const endings = new Map(
    [...content.endings].map(([id, kind]) => [
      id,
      { ...kind, text: endingText({ text: kind.text, victor: null }) },
    ]),
  );

  const itemsThat = (areTrophies: boolean): Table<ItemKind> =>
    new Map([...content.items].filter(([, { type }]) => (type === "trophy") === areTrophies));
  const buildOf = (id: string): string => {
    for (const { name, builds } of content.classes.values()) {
      const build = builds.find(({ spells, talents }) => [...spells, ...talents].includes(id));
      if (build) return `${name}: ${build.name}`;
    }
    return "";
  };

  return pages("Codex chapters", [
    chapter("Monsters", content.monsters, met.monsters, monster),
    chapter("Items", itemsThat(false), met.items, (kind) => ({
      sample: tile(looks.item(kind)),
      facts: describeItem(kind),
    })),
    chapter("Trophies", itemsThat(true), met.items, (kind) => ({
      sample: tile(looks.item(kind)),
      note: "From a boss",
    })),
    chapter("Spells", content.spells, met.spells, (kind) => ({
      note: `${kind.mana} mana. ${buildOf(kind.id)}`,
      facts: describeSpell(kind),
    })),
    chapter("Talents", content.talents, met.talents, ({ id }) => ({
      note: buildOf(id) || "Any class",
    })),
    chapter("Traps", content.traps, met.traps, (kind) => ({
      sample: tile(looks.trap({ kind, laidByHero: false })),
      facts: describeTrap(kind),
    })),
    chapter("Props", content.props, met.props, (kind) => ({
      sample: tile(looks.prop({ kind, service: null })),
      note: `${kind.health} health`,
      facts: describeProp(kind),
    })),
    chapter("Factions", content.factions, met.factions, faction),
    chapter("Captains", content.captains, met.monsters, ({ faction, temper, contracts }) => ({
      note: `Of ${factionName(faction)}, ${temper.name}`,
      facts: [
        `Yields at ${temper.yieldsAt}% health.`,
        `Pays ${temper.pay}% of the usual fee, and likes to ask for: ${listOf(contracts.map((id) => lookUp(content.contracts, id).name))}.`,
      ],
    })),
    chapter("Fronts", content.fronts, met.fronts, ({ depths, sides }) => ({
      note: capitalise(levels(depths)),
      facts: [`Holders: ${sides.holder.aim}. Attackers: ${sides.attacker.aim}.`],
    })),
    chapter("Endings", endings, met.endings, () => ({})),
    chapter("Regions", content.regions, met.regions, ({ depths }) => ({
      note: capitalise(levels(depths)),
    })),
  ]);
}
