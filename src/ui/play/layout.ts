import type { Action } from "../../input";
import { el } from "../kit";
import { perform } from "./controls";
import { createActions, createPad, createTools, createViews, menuButton } from "./panels/actions";
import type { CaptionCard } from "./panels/caption";
import { createHotbar } from "./panels/hotbar";
import { createInventory } from "./panels/inventory";
import { createLog } from "./panels/log";
import { createMoments } from "./panels/moments";
import type { Panel } from "./panels/panel";
import { createScene } from "./panels/scene";
import { createDepth, createPar, createStats } from "./panels/stats";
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
  const panels: Panel[] = [];
  const act = (action: Action): void => perform(play, action);
  const part = (className: string, ...children: HTMLElement[]): HTMLElement =>
    el("div", { class: className }, children);

  function add(panel: Panel): HTMLElement {
    panels.push(panel);
    return panel.element;
  }

  const screen = part(
    "play",
    part("side first", add(createStats(play)), add(createScene(play)), createPad(play)),
    part(
      "middle",
      part(
        "situation",
        play.par ? createPar(play) : add(createDepth()),
        add(createFrontLine(() => act("front"))),
      ),
      part("stage", surface, add(createMoments(play)), card.overMap, el("div", { id: "ending" })),
      part("dispatch", hint, add(createLog(play)), card.offMap),
    ),
    part(
      "side last",
      part("corner", add(createWarButton(play, act)), menuButton(play, "key")),
      add(createInventory(play)),
      add(createHotbar(play, card.show)),
      add(createTactics(play, act)),
      add(createViews(play)),
      add(createActions(play)),
    ),
  );
  const tools = add(createTools(play));

  for (const each of [screen, tools]) {
    // A clicked button must not take the focus, or Space would press it again instead of waiting.
    each.addEventListener("mousedown", (event) => {
      if (event.target instanceof Element && event.target.closest("button, li, #hint")) {
        event.preventDefault();
      }
    });
  }
  play.root.append(screen);
  play.headerTools.append(tools);
  return panels;
}
