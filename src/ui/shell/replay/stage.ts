import { createMapView, frozenGlyph, themeOf } from "../../../render";
import { Playback } from "../../../run/playback";
import type { Cell, Replay } from "../../../run/replay";
import type { Settings } from "../../../saves";
import { createBar, el, fill, setText } from "../../kit";
import { figure } from "../hero";

const LINES_SHOWN = 4;
const UNKNOWN: Cell = { glyph: " ", ink: "", paper: "" };

/** A jump is not animated. */
type Show = (how: "play" | "jump") => void;

export interface Stage {
  readonly element: HTMLElement;
  /** Shows the replay as it now stands. */
  readonly show: Show;
}

/** Today's rules are drawn by the game's own map, with its motion. */
function liveMap(
  screen: HTMLElement,
  playback: Playback,
  settings: Settings,
  signal: AbortSignal,
): Show {
  const reducedMotion = document.documentElement.dataset.motion === "reduced";
  const map = createMapView(screen, { ...themeOf(settings), zoom: settings.zoom, reducedMotion });
  signal.addEventListener("abort", () => map.destroy());
  return (how) => map.draw(playback.observe(), how === "play" ? playback.events : []);
}

/** A frozen release hands over plain cells. */
function cellMap(screen: HTMLElement, replay: Replay, { zoom, theme, pictures }: Settings): Show {
  const grid = el("div", { "aria-hidden": "true", translate: "no", style: `--zoom:${zoom}` });
  screen.className = "replay-cells";
  screen.append(grid);
  let squares: HTMLElement[] = [];

  return () => {
    const { width, hero, cells } = replay.picture(theme === "contrast");
    if (squares.length !== cells.length) {
      squares = cells.map(() => el("span"));
      fill(grid, squares);
    }
    for (const [name, value] of Object.entries({ columns: width, ...hero })) {
      grid.style.setProperty(`--${name}`, String(value));
    }
    for (const [index, square] of squares.entries()) {
      const { glyph, ink, paper } = cells[index] ?? UNKNOWN;
      setText(square, frozenGlyph(glyph, pictures));
      square.style.color = ink;
      square.style.backgroundColor = paper;
    }
  };
}

/** The map, the hero's figures and the log, as the player saw them. */
export function createStage(replay: Replay, settings: Settings, signal: AbortSignal): Stage {
  const screen = el("div", { role: "img", "aria-label": "The map" });
  const showMap =
    replay instanceof Playback
      ? liveMap(screen, replay, settings, signal)
      : cellMap(screen, replay, settings);
  const [healthBar, manaBar] = [createBar("Health", "health"), createBar("Mana", "mana")];
  const where = el("p", { class: "replay-where" });
  const lines = el("ol", { class: "log plain" });

  const status = el("div", { class: "replay-status" }, where, healthBar.element, manaBar.element);
  return {
    element: el("div", { class: "replay-stage" }, status, screen, lines),
    show(how) {
      showMap(how);
      const { depth, turn, health, mana, log } = replay.status();
      healthBar.set(health.value, health.maximum);
      manaBar.set(mana.value, mana.maximum);
      setText(where, `Depth ${depth}, turn ${figure(turn)}`);
      const shown = log.slice(-LINES_SHOWN);
      fill(
        lines,
        shown.map(({ text, tone }, index) =>
          el("li", { class: tone, style: `order:${-index}` }, text),
        ),
      );
    },
  };
}
