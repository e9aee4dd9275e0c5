import type { View } from "../engine";
import type { Codex, Kept } from "../saves";

interface Identified {
  readonly id: string;
}

function kindOf({ kind }: { readonly kind: Identified }): Identified {
  return kind;
}

/** Adds to the codex whatever in the view is new to the player. */
export function noteSightings(codex: Kept<Codex>, view: View): void {
  const known = codex.get();
  const grown: Partial<Codex> = {};

  function note(table: keyof Codex, ...met: (Identified | null | undefined)[]): void {
    for (const entry of met) {
      const ids = grown[table] ?? known[table];
      if (entry && !ids.includes(entry.id)) grown[table] = [...ids, entry.id];
    }
  }

  const { hero, creatures, props } = view;
  note("monsters", ...creatures.map(kindOf));
  note("items", ...view.items.map(kindOf), ...hero.pack.map(kindOf), ...Object.values(hero.worn));
  note("spells", ...hero.spells.map(kindOf));
  note("talents", ...hero.talents, ...hero.talentOffers);
  note("traps", ...view.traps.map(kindOf));
  note("props", ...props.map(kindOf));
  note("regions", view.region);
  note("factions", ...creatures.map(({ faction }) => faction));
  for (const { service } of props) {
    if (service && service.kind !== "shrine") note("factions", service.faction);
  }
  if (Object.keys(grown).length > 0) codex.update(grown);
}
