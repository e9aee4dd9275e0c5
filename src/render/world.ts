/** The layers of one level. A new level gets new ones, so nothing glides in from the last. */
import type { GameEvent, Hit, View } from "../engine";
import { type Actors, createActors } from "./actors";
import { cell, div, refill } from "./dom";
import { flourish } from "./effects";
import { goalMarks } from "./goals";
import { createGround, type Ground } from "./ground";
import { sealMarks, threatMarks } from "./marks";
import type { Scene } from "./scene";
import { blowTags, forecastTags, numberTags, placeTags, type Tag } from "./tags";
import type { Theme } from "./theme";
import type { Intents } from "./types";

export interface World {
  readonly key: string;
  readonly element: HTMLElement;
  readonly ground: Ground;
  readonly actors: Actors;
  /** Returns what the ground shows. */
  draw(view: View, events: readonly GameEvent[], isAnimated: boolean): Scene;
  showIntents(view: View, intents: Intents): void;
  showForecast(view: View, hits: readonly Hit[]): void;
}

export function createWorld(key: string, level: View, theme: Theme, overlay: HTMLElement): World {
  const [ground, actors] = [createGround(level, theme), createActors(theme.pictures)];
  const [goals, threats, intents] = [div("goals"), div("threats"), div("intents")];
  const [numbers, forecasts] = [div("numbers"), div("forecasts")];
  const element = div("world");
  element.style.setProperty("--columns", String(level.width));
  element.append(
    ground.element,
    goals,
    threats,
    actors.element,
    overlay,
    intents,
    numbers,
    forecasts,
  );

  /** The figures of the last action, which a foe's next blow must keep clear of. */
  let told: Tag[] = [];

  return {
    key,
    element,
    ground,
    actors,
    draw(view, events, isAnimated) {
      actors.draw(view, isAnimated);
      refill(goals, goalMarks(view));
      refill(threats, [...sealMarks(view, theme.pictures), ...threatMarks(view.threats)]);
      told = numberTags(events, view);
      refill(numbers, placeTags(told, view));
      if (isAnimated && told.length > 0) flourish(numbers);
      return ground.draw(view);
    },
    showIntents(view, next) {
      const blows = placeTags([...told, ...blowTags(next)], view).slice(told.length);
      refill(intents, next.target ? [cell("target", next.target), ...blows] : blows);
    },
    showForecast(view, hits) {
      const tags = forecastTags(hits, theme.pictures);
      refill(forecasts, placeTags(tags, view));
      // A forecast has the map to itself.
      for (const layer of [numbers, intents]) layer.hidden = tags.length > 0;
    },
  };
}
