import { foesInView, potionsOf } from "../../assist";
import type { ThreatView, View } from "../../engine";
import { isViolent, LAST_DEPTH } from "../../engine";
import { samePoint, stepsBetween } from "../../grid/point";
import { type Action, keyLabel, keysFor } from "../../input";
import type { Settings } from "../../saves";
import { el, isDialogOpen } from "../kit";
import type { Play } from "./play";
import { URGENT_WAR_HINTS, WAR_HINTS } from "./war/hints";

/** A hint stays for this many turns, unless the player is walking on by automation. */
const TURNS_SHOWN = 4;

/** Names a control as this player would reach it: "press E", or "tap Explore". */
type Name = (action: Action, button: string) => string;

export interface Hint {
  readonly id: string;
  readonly applies: (view: View) => boolean;
  readonly text: (name: Name, byTouch: boolean) => string;
  /** It is about this very turn, and so takes the place of a hint that is still showing. */
  readonly isUrgent?: boolean;
  /** It comes back whenever it applies, until this other hint has been shown. */
  readonly until?: string;
}

function isBattle({ setup }: View): boolean {
  return setup.quest === "battle";
}

function threatsToDodge({ threats, hero }: View): ThreatView[] {
  return threats.filter(
    ({ avoidable, damage, tiles }) =>
      avoidable && damage > 0 && tiles.some((tile) => samePoint(tile, hero)),
  );
}

/** The hero has a fire potion, and a foe stands next to a prop that bursts when it breaks. */
function hasBlastReady(view: View): boolean {
  const { hero, props } = view;
  if (potionsOf(hero, "fire") === 0) return false;
  return props.some(
    (prop) =>
      isViolent({ effects: prop.kind.remains }) &&
      foesInView(view).some((foe) => stepsBetween(foe, prop) === 1),
  );
}

/** The most urgent first. */
const HINTS: readonly Hint[] = [
  {
    id: "dodge",
    applies: (view) =>
      threatsToDodge(view).some(({ by }) =>
        view.creatures.some(
          ({ id, guarded, kind }) => id === by && guarded && kind.guard?.kind === "dodge",
        ),
      ),
    text: () => "Step off the striped tiles now. A boss that misses you drops its guard.",
    isUrgent: true,
    // No boss falls to a player who has not learnt this.
    until: "opening",
  },
  {
    id: "threat",
    applies: (view) => threatsToDodge(view).length > 0,
    text: () => "An attack is about to strike where you stand. Step aside, clear of any stripes.",
    isUrgent: true,
  },
  {
    id: "opening",
    applies: ({ creatures }) => creatures.some(({ boss, guarded }) => boss && !guarded),
    text: () => "Its guard is down. Strike now!",
    isUrgent: true,
  },
  {
    id: "guard",
    applies: ({ creatures }) =>
      creatures.some(({ guarded, kind }) => guarded && kind.guard?.kind === "dodge"),
    text: () => "A guarded boss shrugs off your blows. Let it announce an attack, and dodge.",
    isUrgent: true,
  },
  {
    id: "web-guard",
    applies: ({ creatures }) =>
      creatures.some(({ guarded, kind }) => guarded && kind.guard?.kind === "footing"),
    text: () => "Her web guards her. Break what stands in it, to burn it or wash it away.",
    isUrgent: true,
  },
  {
    id: "heat-guard",
    applies: ({ creatures }) =>
      creatures.some(({ guarded, kind }) => guarded && kind.guard?.kind === "heat"),
    text: () => "His heat guards him. Lead him to a vat, and burst it.",
    isUrgent: true,
  },
  ...URGENT_WAR_HINTS,
  {
    id: "wounded",
    applies: ({ hero }) => hero.health < hero.maxHealth / 2 && potionsOf(hero, "life") > 0,
    text: (name) => `Waiting heals nothing. To drink a life potion, ${name("slot6", "Life")}.`,
  },
  {
    id: "quiver",
    applies: ({ hero }) => hero.fighter === "ranged" && hero.ammo === 0,
    text: () =>
      "Your quiver is empty. Kills and stairs refill it: until then, use a spell or a blade.",
    isUrgent: true,
  },
  {
    id: "battle",
    applies: (view) => isBattle(view) && view.war.front?.stage === "before",
    text: (name, byTouch) =>
      `You are the @. Move with ${byTouch ? "the pad" : "the arrow keys"}. To pick a side or start the battle, ${name("front", "the line above the map")}.`,
  },
  {
    id: "move",
    applies: (view) => !isBattle(view) && (view.turn === 0 || foesInView(view).length === 0),
    text: (name, byTouch) =>
      `You are the @, bound for depth ${LAST_DEPTH}. Move with ${byTouch ? "the pad" : "the arrow keys"}, or ${name("explore", "Explore")} to walk on.`,
  },
  {
    id: "foe",
    applies: (view) => foesInView(view).length > 0,
    text: (name, byTouch) =>
      `Letters are creatures. To fight the marked one, ${name("attack", "Attack")}. ${byTouch ? "Long-press" : "Point at"} one to read about it.`,
  },
  {
    id: "keg",
    applies: hasBlastReady,
    text: (name) =>
      `A foe is beside something that blows up. To set it off, ${name("slot8", "the Fire potion")}.`,
    isUrgent: true,
  },
  {
    id: "danger",
    applies: (view) =>
      foesInView(view).some(
        (foe) => foe.intent === "hunting" && stepsBetween(foe, view.hero) === 1,
      ),
    text: () => "The red figure on your health bar is the most that you can lose if you stay put.",
  },
  {
    id: "regain",
    applies: (view) =>
      !isBattle(view) && view.hero.health < view.hero.maxHealth && foesInView(view).length === 0,
    text: () => "Each new depth restores some health. Waiting and wandering restore nothing.",
  },
  {
    id: "trap",
    applies: ({ traps }) => traps.some(({ laidByHero }) => !laidByHero),
    text: () => "A ^ is a trap. Step round it, or lure a foe onto it.",
  },
  ...WAR_HINTS,
  {
    id: "spells",
    applies: (view) => view.kills > 2 && foesInView(view).length > 0,
    text: (_name, byTouch) =>
      `Try a spell: each kill restores mana. ${byTouch ? "Long-press" : "Point at"} its button to read about it.`,
  },
  {
    id: "gear",
    applies: ({ hero, turn }) => turn > 20 && hero.pack.some(({ kind }) => kind.type === "gear"),
    text: (name) => `To compare the gear in your bag with yours, ${name("inventory", "Bag")}.`,
  },
  {
    id: "stairs",
    applies: (view) => !isBattle(view) && view.stairsDown?.refusal === null && !view.stairsFork,
    text: (name) => `The > leads down. To go there, ${name("stairsDown", "Stairs")}.`,
  },
];

function wordsOf(hint: Hint, { bindings }: Settings): string {
  const byTouch = matchMedia("(pointer: coarse)").matches;
  return hint.text((action, button) => {
    const [key] = keysFor(action, bindings);
    // The smallest phones have no room for War, and their menu leads to all that it does.
    const isInMenu = button === "War" && matchMedia("(max-width: 359px)").matches;
    return byTouch || !key ? `tap ${isInMenu ? "Menu" : button}` : `press ${keyLabel(key)}`;
  }, byTouch);
}

/** Shows each hint above the log when it first applies. A press on it puts it away. */
export function createHints({ profile, narrator, cursor }: Play): {
  element: HTMLElement;
  update(view: View): void;
} {
  const element = el("p", { id: "hint", class: "hint", "data-meaning": "hint", hidden: true });
  let shown: Hint | undefined;
  let shownOn = -Infinity;

  function hide(): void {
    element.hidden = true;
    element.textContent = "";
  }

  element.addEventListener("click", hide);
  return {
    element,
    update(view) {
      const settings = profile.settings.get();
      const due = HINTS.find(
        ({ id, until = id, applies }) => !settings.hintsSeen.includes(until) && applies(view),
      );
      const isShowing = view.turn < shownOn + TURNS_SHOWN && shown?.applies(view);
      const cannotWait = due?.isUrgent && due !== shown && view.turn > shownOn;
      if (due && !cursor.at && !isDialogOpen() && (!isShowing || cannotWait)) {
        shown = due;
        shownOn = view.turn;
        element.textContent = wordsOf(due, settings);
        element.hidden = false;
        narrator.speak(element.textContent);
        if (!due.until) profile.settings.update({ hintsSeen: [...settings.hintsSeen, due.id] });
      } else if (!element.hidden && !isShowing) hide();
    },
  };
}
