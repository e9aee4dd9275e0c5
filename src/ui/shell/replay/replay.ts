import { isEnding } from "../../../run";
import { Playback } from "../../../run/playback";
import type { Chapter, Replay } from "../../../run/replay";
import type { AnyRecording } from "../../../saves";
import { MAX_COMMANDS } from "../../../saves";
import { button, el, fill } from "../../kit";
import type { App } from "../app";
import type { ReplayNote } from "./open-replay";
import { createStage, type Stage } from "./stage";
import { verify } from "./verify";

/** The time that a command takes at normal speed. */
const BEAT_MS = 200;
const SPEEDS = [0.5, 1, 2, 4, 16];
/** Faster than this, a frame plays several commands. */
const SHORTEST_FRAME_MS = 50;

/** The levels, each followed by what happened on it. */
function stopsOf({ chapters, marks = [] }: Replay): Chapter[] {
  const indented = marks.map(({ position, title }) => ({ position, title: `· ${title}` }));
  return [...chapters, ...indented].sort((a, b) => a.position - b.position);
}

/** Ticks along the slider. The list of stops names them. */
function ticks({ marks = [], length }: Replay): HTMLElement {
  const each = marks.map(({ position, title }) =>
    el("i", { title, style: `left:${(100 * position) / length}%` }),
  );
  return el("div", { class: "replay-marks", "aria-hidden": "true" }, each);
}

function controls(
  app: App,
  replay: Replay,
  stage: Stage,
  from: number,
  signal: AbortSignal,
): HTMLElement {
  let timer: ReturnType<typeof setTimeout> | null = null;
  const { length } = replay;
  const chapters = stopsOf(replay);
  const speeds = SPEEDS.map((value) => el("option", { value, selected: value === 1 }, `${value}×`));
  const speed = el("select", { "aria-label": "Speed" }, speeds);
  const levels = chapters.map(({ title }) => el("option", {}, title));
  const level = el("select", { "aria-label": "Jump to a level" }, levels);
  const slider = el("input", { type: "range", min: 0, max: length, "aria-label": "Position" });
  const toggle = button("Play", () => (timer === null ? play() : pause()), { class: "primary" });

  const takeOver =
    replay instanceof Playback &&
    button("Play from here", () => {
      pause();
      void app.practise(replay.recording, { commands: replay.position });
    });

  function showPosition(): void {
    if (takeOver) takeOver.disabled = isEnding(replay.observe().phase);
    slider.valueAsNumber = replay.position;
    const index = chapters.findLastIndex(({ position }) => position <= replay.position);
    if (level.selectedIndex !== index) level.selectedIndex = index;
  }

  function advance(commands: number): void {
    const from = replay.position;
    for (let i = 0; i < commands; i++) replay.advance();
    if (replay.position > from) stage.show("play");
    showPosition();
  }

  function seek(position: number): void {
    replay.seek(position);
    stage.show("jump");
    showPosition();
  }

  function pause(): void {
    if (timer !== null) clearTimeout(timer);
    timer = null;
    toggle.textContent = "Play";
  }

  function tick(): void {
    const beat = BEAT_MS / Number(speed.value);
    const commands = Math.ceil(SHORTEST_FRAME_MS / beat);
    advance(commands);
    if (replay.position === length) pause();
    else timer = setTimeout(tick, beat * commands);
  }

  function play(): void {
    if (replay.position === length) seek(0);
    toggle.textContent = "Pause";
    tick();
  }

  const stepOn = (): void => {
    pause();
    advance(1);
  };
  const stepBack = (): void => {
    pause();
    seek(replay.position - 1);
  };
  level.addEventListener("change", () => seek(chapters[level.selectedIndex]?.position ?? 0));
  slider.addEventListener("pointerdown", pause);
  slider.addEventListener("change", () => seek(slider.valueAsNumber));
  signal.addEventListener("abort", pause);
  seek(from);
  return el(
    "div",
    { class: "replay-controls" },
    el("div", { class: "replay-track" }, ticks(replay), slider),
    toggle,
    button("Step back", stepBack),
    button("Step", stepOn),
    speed,
    level,
    takeOver,
  );
}

function whyCutShort({ length }: Replay, commands = 0): string {
  if (length >= commands) return "";
  return length === MAX_COMMANDS
    ? "A recording holds no more than 20,000 commands."
    : "The run went on, but an update changed the rules here, or the rest was not stored.";
}

export function replayPanel(
  app: App,
  recording: AnyRecording | string,
  signal: AbortSignal,
  note?: ReplayNote,
): HTMLElement {
  const outcome = el("p", { role: "status" }, "Checking the recording…");
  const viewer = el("div", { class: "replay" }, outcome);
  void verify(recording, signal).then((replay) => {
    if (signal.aborted) return;
    if (typeof replay === "string") {
      fill(outcome, replay);
      return;
    }
    const words = [replay.verdict(), whyCutShort(replay, note?.commands), note?.text];
    fill(outcome, words.filter(Boolean).join(" "));
    outcome.className = "replay-verdict good";
    const stage = createStage(replay, app.saves.settings.get(), signal);
    viewer.append(stage.element);
    viewer.append(controls(app, replay, stage, note?.from ?? 0, signal));
    viewer.querySelector("button")?.focus();
  });
  return viewer;
}
