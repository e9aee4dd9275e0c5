import type { Page } from "@playwright/test";
import type { GameState } from "../../../src/engine";
import { carrying, sceneSave } from "../../ui/play/scene";
import { viewOf } from "../../ui/play/war-scene";
import { loadSave } from "./saves";

/** The hero stands between a banner, a trader, a shrine and a trap, with foes across the room. */
const CROWDED_ROOM = `
  ##################
  #................#
  #..%%........g...#
  #.....|..........#
  #....&@^...r...>.#
  #....._..........#
  #..!......3...O..#
  #................#
  ##################`;

/** Of each pair of spells on offer, the one that is hardest to fit on a button. */
export function studyLongestNames(state: GameState): void {
  const width = ({ name }) => Math.max(...name.split(" ").map((word) => word.length));
  for (let offers = viewOf(state).hero.spellOffers; offers.length > 0; ) {
    state.sheet.spells.push(offers.toSorted((a, b) => width(b) - width(a))[0].id);
    offers = viewOf(state).hero.spellOffers;
  }
}

function outfit(state: GameState): void {
  studyLongestNames(state);
  carrying("greatsword", "oil_potion", "rancid_gas_potion", "scroll_of_the_deluge")(state);
  state.hero.conditions.push({ kind: "hasted", turns: 9, strength: 0, maker: null, culprit: null });
}

/** A scene with something in every panel, a full hotbar, and every dialog within reach. */
export async function loadCrowdedRoom(page: Page): Promise<void> {
  const hero = { heroClass: "wizard", level: 7, health: 640, gold: 1250, factions: ["wardens"] };
  await loadSave(page, await sceneSave(CROWDED_ROOM, { ...hero, change: outfit }));
}

/** The keys that lead from that scene to each state of the play screen. Escape leaves them all. */
export const PLAY_STATES: Record<string, string[]> = {
  aiming: ["3"],
  examining: ["x"],
  overview: ["m"],
  bag: ["i"],
  comparison: ["i", "ArrowUp", "ArrowUp", "Enter"],
  character: ["c"],
  talents: ["c", "Enter"],
  war: ["p"],
  terms: ["p", "ArrowDown", "Enter"],
  stone: ["r"],
  nearby: ["l"],
  history: ["h"],
  banner: ["ArrowUp"],
  trader: ["ArrowLeft"],
  ware: ["ArrowLeft", "ArrowDown", "Enter"],
  shrine: ["ArrowDown"],
  hazard: ["ArrowRight"],
  menu: ["Escape"],
  help: ["?"],
  codex: ["Escape", ...Array(5).fill("ArrowUp"), "Enter"],
  settings: ["Escape", ...Array(4).fill("ArrowUp"), "Enter"],
};

export async function enterState(page: Page, keys: readonly string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}
