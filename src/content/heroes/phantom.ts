import type { MonsterKind } from "../../engine";
import { monster } from "../monsters/define";
import { immune } from "../vocabulary";

export const PHANTOM: MonsterKind = monster({
  id: "phantom",
  name: "phantom",
  text: "A likeness of you, which stands and draws blows until it is torn apart.",
  glyph: "u",
  colour: "#d3a8ff",
  depths: null,
  health: 60,
  damage: 1,
  verb: "taunts",
  tactics: "rooted",
  fleeting: true,
  traits: [immune("poison")],
});
