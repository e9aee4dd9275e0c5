import type { Command, Preview, View } from "../engine";

export const POLICIES = ["careful", "novice", "reckless"] as const;
export type Policy = (typeof POLICIES)[number];

/** The careful bot's ways through the war that the rules mean to reward. */
export const BOLD_PATHS = ["loyal", "turncoat", "loner"] as const;
export const PATHS = [...BOLD_PATHS, "aloof", "diver", "idler", "vulture", "brute"] as const;
export type Path = (typeof PATHS)[number];

/** How a bot takes talents, spells and rewards. */
export const PICKS = ["chosen", "random"] as const;
export type Picks = (typeof PICKS)[number];

/** `api` layouts are made here, with the Web API's generators and settings. */
export const LAYOUTS = ["local", "api"] as const;
export type Layouts = (typeof LAYOUTS)[number];

export type Foresee = (command: Command) => Preview;

/** A player that knows what the page shows and nothing more. It plays one run. */
export interface Bot {
  /** After a victory it always goes deeper: whoever runs it decides when to stop. */
  choose(view: View, preview: Foresee): Command;
  /** How many of its commands were steps of exploring or of travel to the stairs. */
  readonly walked: number;
}
