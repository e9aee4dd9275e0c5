import type { Action } from "../../input";
import { button, el } from "../kit";
import { perform } from "./controls";
import { createActions, createPad, createTools, menuButton } from "./panels/actions";
import type { CaptionCard } from "./panels/caption";
import { createCreatureList } from "./panels/creatures";
import { createHotbar } from "./panels/hotbar";
import { createInventory } from "./panels/inventory";
import { createLog } from "./panels/log";
import type { Panel } from "./panels/panel";
import { createBadges, createDepth, createStats } from "./panels/stats";
import type { Play } from "./play";
import { createFrontLine } from "./war/front-line";
import { createTactics, createWarButton } from "./war/tactics";

/**
 * Puts the panels on the page. All three layouts share this one tree, so that turning a phone
 * changes nothing but the styles.
 */
export function layOut(
  play: Play,
  surface: HTMLElement,
  card: CaptionCard,
  hint: HTMLElement,
): Panel[] {
  const { run, root, headerTools } = play;
  const stats = createStats(play);
  const badges = createBadges();
  const creatures = createCreatureList(play);
  const depth = createDepth();
  const act = (action: Action): void => perform(play, action);
  const front = createFrontLine(() => act("front"));
  const warButton = createWarButton(play, act);
  const tactics = createTactics(play, act);
  const log = createLog(run);
  const inventory = createInventory(play);
  const hotbar = createHotbar(play, card.show);
  const actions = createActions(play);
  const tools = createTools(play);
  const history = button(
    el("span", { class: "roomy" }, "History"),
    () => perform(play, "history"),
    {
      class: "quiet history",
      "aria-label": "Log history",
    },
  );

  const screen = el(
    "div",
    { class: "play" },
    el(
      "div",
      { class: "side first" },
      el("div", { class: "top" }, stats.element, menuButton(play)),
      el(
        "div",
        { class: "scene" },
        badges.element,
        el("h3", { class: "roomy" }, "In view"),
        creatures.element,
      ),
      createPad(play),
    ),
    el(
      "div",
      { class: "middle" },
      el("div", { class: "situation" }, depth.element, front.element, warButton.element),
      el("div", { class: "stage" }, surface, hint, card.element, el("div", { id: "ending" })),
      el("div", { class: "journal" }, log.element, history),
    ),
    el(
      "div",
      { class: "side last" },
      inventory.element,
      hotbar.element,
      tactics.element,
      actions.element,
    ),
  );

  for (const part of [screen, tools.element]) {
    // A clicked button must not take the focus, or Space would press it again instead of waiting.
    part.addEventListener("mousedown", (event) => {
      if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
    });
  }
  root.append(screen);
  headerTools.append(tools.element);
  return [
    stats,
    badges,
    creatures,
    depth,
    front,
    warButton,
    log,
    inventory,
    hotbar,
    tactics,
    actions,
    tools,
  ];
}
