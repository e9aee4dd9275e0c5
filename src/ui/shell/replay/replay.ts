import type { Replay } from "../../../run/replay";
import type { Saves } from "../../../saves";
import { button, el, fill } from "../../kit";
import { createStage, type Stage } from "./stage";
import { verify } from "./verify";

/** The time that a command takes at normal speed. */
const BEAT_MS = 200;
const SPEEDS = [0.5, 1, 2, 4, 16];
/** Faster than this, a frame plays several commands. */
const SHORTEST_FRAME_MS = 50;

function controls(replay: Replay, stage: Stage, signal: AbortSignal): HTMLElement {
  let timer: ReturnType<typeof setTimeout> | null = null;
  const { chapters, length } = replay;
  const speeds = SPEEDS.map((value) => el("option", { value, selected: value === 1 }, `${value}×`));
  const speed = el("select", { "aria-label": "Speed" }, speeds);
  const levels = chapters.map(({ title }) => el("option", {}, title));
  const level = el("select", { "aria-label": "Jump to a level" }, levels);
  const slider = el("input", { type: "range", min: 0, max: length, "aria-label": "Position" });
  const toggle = button("Play", () => (timer === null ? play() : pause()), { class: "primary" });

  function showPosition(): void {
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
  level.addEventListener("change", () => seek(chapters[level.selectedIndex]?.position ?? 0));
  slider.addEventListener("pointerdown", pause);
  slider.addEventListener("change", () => seek(slider.valueAsNumber));
  signal.addEventListener("abort", pause);
  seek(0);
  return el(
    "div",
    { class: "replay-controls" },
    slider,
    toggle,
    button("Step", stepOn),
    speed,
    level,
  );
}

export function replayPanel(saves: Saves, id: string, signal: AbortSignal): HTMLElement {
  const outcome = el("p", { role: "status" }, "Checking the recording…");
  const viewer = el("div", { class: "replay" }, outcome);
  void verify(saves.records, id, signal).then((replay) => {
    if (signal.aborted) return;
    if (typeof replay === "string") {
      fill(outcome, replay);
      return;
    }
    fill(outcome, replay.verdict());
    outcome.className = "replay-verdict good";
    const stage = createStage(replay, saves.settings.get(), signal);
    viewer.append(stage.element);
    viewer.append(controls(replay, stage, signal));
    viewer.querySelector("button")?.focus();
  });
  return viewer;
}
