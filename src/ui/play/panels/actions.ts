import { foesInView } from "../../../assist";
import type { View } from "../../../engine";
import { DIRECTIONS, samePoint } from "../../../grid/point";
import { type Action, actionLabel, onHold } from "../../../input";
import { the } from "../../../log";
import { button, el } from "../../kit";
import { perform, performHeld, showMenu } from "../controls";
import { serviceBeside } from "../movement";
import type { Play } from "../play";
import { hotbarSlots } from "../powers";
import { glyph, keyCap, keyOf, type Panel, panelOf } from "./panel";
import { isBadlyHurt } from "./stats";

type Choice = readonly [label: string, action: Action, look?: "primary"];

const SERVICE_VERBS = { banner: "Parley", trader: "Trade", shrine: "Pray", warChest: "Rob" };

function stairsChoice({ climbing }: View): Choice {
  return ["Stairs", climbing ? "stairsUp" : "stairsDown"];
}

/** The one thing most worth a button of its own, here and now. */
function contextChoice(view: View): Choice {
  const { hero } = view;
  const service = serviceBeside(view)?.service;
  if (view.phase === "crossroads") return ["Choose", "interact", "primary"];
  // Out of a fight the hotbar will do, and the stairs heal too.
  const needsHealing = isBadlyHurt(view) && foesInView(view).length > 0;
  if (needsHealing && hotbarSlots(hero).some(({ action }) => action === "slot6")) {
    return ["Heal", "slot6", "primary"];
  }
  if (view.items.some((item) => samePoint(item, hero))) return ["Pick up", "interact", "primary"];
  const isSettled = service?.kind === "banner" && service.refusal !== null;
  if (service && !isSettled) return [SERVICE_VERBS[service.kind], "interact", "primary"];
  if (hero.pick) return ["Reward", "interact", "primary"];
  if (hero.spellOffers.length > 0) return ["Spell", "interact", "primary"];
  if (hero.talentOffers.length > 0) return ["Talent", "interact", "primary"];
  return stairsChoice(view);
}

function choices({ cursor, camera }: Play, view: View): Choice[] {
  if (cursor.aiming) {
    return [
      ["Next", "wait"],
      ["Cancel", "cancel"],
      [cursor.aiming.verb, "interact", "primary"],
    ];
  }
  if (cursor.at) {
    return [
      ["Next", "wait"],
      ["Done", "cancel"],
      ["Aim", "aim"],
      ["Go", "interact"],
    ];
  }
  const fighting: Choice[] = [
    ["Attack", "attack"],
    ["Explore", "explore"],
  ];
  if (camera.isAdjusting) {
    const zooming: Choice[] = [
      ["Smaller", "zoomOut"],
      ["Done", "overview"],
      ["Larger", "zoomIn"],
    ];
    return [...zooming, stairsChoice(view), ...fighting];
  }
  return [
    ["Look", "examine"],
    ["Map", "overview"],
    ["Bag", "inventory"],
    contextChoice(view),
    ...fighting,
  ];
}

export function createActions(play: Play): Panel {
  return panelOf(
    el("div", { class: "actions", role: "group", "aria-label": "Actions" }),
    (view) => {
      const { target } = play.comingTurn();
      const shownTarget = target && {
        name: target.name,
        glyph: target.kind.glyph,
        colour: target.kind.colour,
      };
      return choices(play, view).map((choice) => ({
        choice,
        key: keyOf(play, choice[1]),
        target: choice[1] === "attack" ? shownTarget : null,
      }));
    },
    (shown) =>
      shown.map(({ choice: [label, action, look], key, target }) =>
        button(
          [el("span", {}, label, target && glyph(target)), keyCap(key)],
          () => perform(play, action),
          {
            class: look,
            title: target && `Attack ${the(target.name)}`,
          },
        ),
      ),
  );
}

export function createPad(play: Play): HTMLElement {
  const keys = [...DIRECTIONS, "wait" as const].map((action) => {
    const key = el("button", { type: "button", class: action, "aria-label": actionLabel(action) });
    onHold(key, (repeat) => (repeat ? performHeld : perform)(play, action), play.signal);
    return key;
  });
  return el("div", { class: "pad", role: "group", "aria-label": "Movement" }, keys);
}

/** The header's buttons. Where room is short only the menu shows, and it leads to the others. */
export function createTools(play: Play): Panel {
  const tools: Choice[] = [
    ["Nearby", "surroundings"],
    ["Character", "character"],
    ["Front", "front"],
    ["War", "factions"],
    ["Help", "help"],
  ];
  return panelOf(
    el("div", { class: "tools" }),
    () => tools.map((choice) => ({ choice, key: keyOf(play, choice[1]) })),
    (shown) => [
      shown.map(({ choice: [label, action], key }) =>
        button([label, keyCap(key)], () => perform(play, action), { class: "quiet roomy" }),
      ),
      menuButton(play),
    ],
  );
}

export function menuButton(play: Play): HTMLElement {
  return button("Menu", () => showMenu(play), { class: "quiet menu-button" });
}
