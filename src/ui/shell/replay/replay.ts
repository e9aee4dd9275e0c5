import type { Playback } from "../../../run/playback";
import type { Saves } from "../../../saves";
import { button, el, fill } from "../../kit";
import { createStage, type Stage } from "./stage";
import { verdict, verify } from "./verify";

/** The time that a command takes at normal speed. */
const BEAT_MS = 200;
const SPEEDS = [0.5, 1, 2, 4, 16];
/** Faster than this, a frame plays several commands. */
const SHORTEST_FRAME_MS = 50;

function controls(playback: Playback, stage: Stage, signal: AbortSignal): HTMLElement {
  let timer: ReturnType<typeof setTimeout> | null = null;
  const { chapters, length } = playback;
  const speeds = SPEEDS.map((value) => el("option", { value, selected: value === 1 }, `${value}×`));
  const speed = el("select", { "aria-label": "Speed" }, speeds);
  const levels = chapters.map(({ depth, climbing }) =>
    el("option", {}, climbing ? `Up to ${depth}` : `Depth ${depth}`),
  );
  const level = el("select", { "aria-label": "Jump to a level" }, levels);
  const slider = el("input", { type: "range", min: 0, max: length, "aria-label": "Position" });
  const toggle = button("Play", () => (timer === null ? play() : pause()), { class: "primary" });

  function showPosition(): void {
    slider.valueAsNumber = playback.position;
    const index = chapters.findLastIndex(({ position }) => position <= playback.position);
    if (level.selectedIndex !== index) level.selectedIndex = index;
  }

  function advance(commands: number): void {
    const story = Array.from({ length: commands }, () => playback.advance());
    stage.show(playback.observe(), story, "play");
    showPosition();
  }

  function seek(position: number): void {
    const story = playback.seek(position);
    stage.show(playback.observe(), story, "jump");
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
    if (playback.isAtEnd) pause();
    else timer = setTimeout(tick, beat * commands);
  }

  function play(): void {
    if (playback.isAtEnd) seek(0);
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
  void verify(saves.records, id, signal).then((playback) => {
    if (signal.aborted) return;
    if (typeof playback === "string") {
      fill(outcome, playback);
      return;
    }
    fill(
      outcome,
      verdict(playback.observe()),
      playback.usesApi && " Web API levels are taken on trust.",
    );
    outcome.className = "replay-verdict good";
    const stage = createStage(saves.settings.get(), signal);
    viewer.append(stage.element);
    viewer.append(controls(playback, stage, signal));
    viewer.querySelector("button")?.focus();
  });
  return viewer;
}
