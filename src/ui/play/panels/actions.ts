import { callerOfMove } from "../../../assist";
import type { View } from "../../../engine";
import { DIRECTIONS, pointOf } from "../../../grid/point";
import { type Action, actionLabel, onHold } from "../../../input";
import { listOf, the } from "../../../log";
import { button, el } from "../../kit";
import { perform, performHeld, showMenu } from "../controls";
import { offerHere } from "../offers";
import type { Play } from "../play";
import { STONE } from "../war/tactics";
import { createKey, type Face } from "./key";
import { keyCap, keyOf, type Panel, panelOf } from "./panel";

function face(label: string, action: Action, look?: Face["look"]): Face {
  return { label, action, look };
}

function dear(label: string, action: Action, look?: Face["look"]): Face {
  return { label, action, look, cost: "dear" };
}

/** The one thing most worth a button of its own, here and now. */
function contextFace({ run }: Play, view: View): Face {
  const caller = callerOfMove(view);
  if (caller && run.preview(STONE.command(pointOf(caller))).ok)
    return dear("Spoil", "stone", "primary");
  const offer = offerHere(view);
  if (offer) return dear(offer.label, "interact", "primary");
  const { front } = view.war;
  if (front?.stage === "before" && front.side && front.isHeroOnField)
    return dear("Start", "front", "primary");
  if (view.setup.quest === "battle") return face("Front", "front");
  return dear("Stairs", view.climbing ? "stairsUp" : "stairsDown");
}

/** The way out is always first, the way on second, and the deed last. */
function actionFaces(play: Play, view: View): Face[] {
  const { cursor, camera, comingTurn } = play;
  const next = face("Next", "wait");
  if (cursor.aiming) {
    return [face("Cancel", "cancel"), next, dear(cursor.aiming.verb, "interact", "primary")];
  }
  if (cursor.at) return [dear("Go there", "interact"), next, face("Aim", "aim")];
  if (camera.isAdjusting) {
    return [contextFace(play, view), face("Smaller", "zoomOut"), face("Larger", "zoomIn")];
  }
  const { target } = comingTurn();
  const about = target && `Attack ${the(target.name)}`;
  return [
    contextFace(play, view),
    { ...face("Explore", "explore"), cost: "turn" },
    { ...face("Attack", "attack"), cost: "turn", note: target?.kind.glyph, about },
  ];
}

/** Looking at things takes no turn. Each of the first two is its own way back. */
function viewFaces({ cursor, camera, upgrades }: Play): Face[] {
  const better = upgrades().map(({ name }) => name);
  const about = better.length > 0 ? `Worth using: ${listOf(better)}` : null;
  return [
    cursor.at && !cursor.aiming ? face("Done", "cancel", "aimed") : face("Look", "examine"),
    camera.isAdjusting ? face("Done", "overview", "aimed") : face("Map", "overview"),
    { ...face("Bag", "inventory", about !== null && "marked"), about },
  ];
}

function createKeys(
  play: Play,
  group: { name: string; label: string; places: readonly string[] },
  facesFor: (play: Play, view: View) => Face[],
): Panel {
  const keys = group.places.map((place) => createKey(play, place));
  return {
    element: el(
      "div",
      { class: group.name, role: "group", "aria-label": group.label },
      keys.map(({ element }) => element),
    ),
    update(view) {
      for (const [index, each] of facesFor(play, view).entries()) keys[index]?.show(each);
    },
  };
}

export function createActions(play: Play): Panel {
  const places = ["context", "explore", "attack"];
  return createKeys(play, { name: "actions", label: "Actions", places }, actionFaces);
}

export function createViews(play: Play): Panel {
  const places = ["look", "overview", "bag"];
  return createKeys(play, { name: "views", label: "Views", places }, viewFaces);
}

export function createPad(play: Play): HTMLElement {
  const keys = [...DIRECTIONS, "wait" as const].map((action) => {
    const about = { type: "button", class: `key ${action}`, "aria-label": actionLabel(action) };
    const key = el("button", about, action === "wait" && "Wait");
    onHold(key, (repeat) => (repeat ? performHeld : perform)(play, action), play.signal);
    return key;
  });
  return el(
    "div",
    { class: "pad", "data-cost": "turn", role: "group", "aria-label": "Movement" },
    keys,
  );
}

/** The header's buttons. On a phone the header folds away, and the menu leads to them. */
export function createTools(play: Play): Panel {
  const tools = [
    face("Nearby", "surroundings"),
    face("Character", "character"),
    face("Front", "front"),
    ...(play.par ? [] : [face("War", "factions")]),
    face("Help", "help"),
  ];
  return panelOf(
    el("div", { class: "tools" }),
    () => tools.map((tool) => ({ ...tool, key: keyOf(play, tool.action) })),
    (shown) => [
      shown.map(({ label, action, key }) =>
        button([label, keyCap(key)], () => perform(play, action), { class: "quiet" }),
      ),
      menuButton(play, "quiet"),
    ],
  );
}

export function menuButton(play: Play, className: string): HTMLElement {
  return button("Menu", () => showMenu(play), { class: className });
}
