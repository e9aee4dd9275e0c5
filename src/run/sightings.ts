import type { View } from "../engine";
import type { Codex, Persisted } from "../saves";

interface Identified {
  readonly id: string;
}

/** Gathers what the hero sees. Writing the codex is too slow for the frame in which they see it. */
export interface Sightings {
  note(view: View): void;
  /** Adds to the codex whatever is new to the player. */
  save(): void;
}

/** A run that is not ranked unlocks no difficulty and no ending. */
export function createSightings(codex: Persisted<Codex>, isRanked: boolean): Sightings {
  const seen = new Map<keyof Codex, Set<string>>();

  function add(table: keyof Codex, entry: Identified | null): void {
    if (entry) seen.set(table, (seen.get(table) ?? new Set<string>()).add(entry.id));
  }

  return {
    note({ hero, creatures, items, traps, props, region, war, won, setup }) {
      for (const { kind, faction } of creatures) {
        add("monsters", kind);
        add("factions", faction);
      }
      for (const { kind } of [...items, ...hero.pack, ...(hero.pick?.options ?? [])])
        add("items", kind);
      for (const gear of [...Object.values(hero.worn), ...hero.trinkets]) add("items", gear);
      for (const { kind } of hero.spells) add("spells", kind);
      for (const spell of hero.spellOffers) add("spells", spell);
      for (const talent of [...hero.talents, ...hero.talentOffers]) add("talents", talent);
      for (const { kind } of traps) add("traps", kind);
      for (const { kind, service } of props) {
        add("props", kind);
        if (service && "faction" in service) add("factions", service.faction);
      }
      add("regions", region);
      add("fronts", war.front?.kind ?? null);
      if (!isRanked) return;
      add("endings", war.ending);
      if (won) add("victories", { id: setup.difficulty });
    },
    save() {
      const known = codex.get();
      const grown: Partial<Codex> = {};
      for (const [table, ids] of seen) {
        const fresh = [...ids].filter((id) => !known[table].includes(id));
        if (fresh.length > 0) grown[table] = [...known[table], ...fresh];
      }
      seen.clear();
      if (Object.keys(grown).length > 0) codex.update(grown);
    },
  };
}
