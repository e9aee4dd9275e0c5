/** Single tiles drawn as the map draws them, for a legend. */
import type { Glyph, RegionKind } from "../engine";
import { dress } from "./actors";
import { css } from "./colour";
import { cell, div } from "./dom";
import { characterOf } from "./glyphs";
import { createLooks, type Look, type Looks } from "./looks";
import type { Theme } from "./theme";

export interface Samples {
  readonly looks: Looks;
  character(glyph: Glyph): string;
  tile(look: Look): HTMLElement;
  /** `data` is as `actors.ts` sets it. */
  creature(glyph: string, colour: string, data?: Readonly<Record<string, string>>): HTMLElement;
  /** A mark on a tile, by its classes. */
  mark(className: string, label?: string): HTMLElement;
}

export function createSamples(region: RegionKind, theme: Theme): Samples {
  const framed = (content: HTMLElement): HTMLElement => {
    const [sample, frame] = [
      div("map map-sample"),
      div(theme.highContrast ? "frame contrast" : "frame"),
    ];
    sample.ariaHidden = "true";
    frame.append(content);
    sample.append(frame);
    return sample;
  };
  return {
    looks: createLooks(region, theme),
    character: (glyph) => characterOf(glyph, theme.pictures),
    tile({ glyph, ink, paper }) {
      const tile = div("cell");
      tile.dataset.label = glyph;
      Object.assign(tile.style, { color: css(ink), background: css(paper) });
      return framed(tile);
    },
    creature(glyph, colour, data = {}) {
      const [actor, figure] = [div("cell"), div("figure")];
      dress(figure, { glyph, colour, factionColour: colour, data });
      actor.append(figure);
      return framed(actor);
    },
    mark: (className, label) => framed(cell(className, { x: 0, y: 0 }, label)),
  };
}
