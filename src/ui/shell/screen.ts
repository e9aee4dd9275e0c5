/** What the shell hands to the screens that other folders build. */
import type { LayoutSource } from "../../dungeon";
import type { Run } from "../../run";
import type { Profile } from "../../saves";

export interface ScreenContext {
  readonly profile: Profile;
  readonly layouts: LayoutSource;
  /** Aborts when the screen closes. Pass it to every listener and subscription. */
  readonly signal: AbortSignal;
}

export interface PlayContext extends ScreenContext {
  readonly run: Run;
  /** The empty `<main>`, already on the page. */
  readonly root: HTMLElement;
  /** An empty place at the end of the header, for the screen's own buttons. */
  readonly headerTools: HTMLElement;
  /** Saves the run and goes to the main menu. */
  readonly exitToMenu: () => void;
  /** Shows the link and the code that carry this run to another device. */
  readonly continueElsewhere: () => void;
  /** In a battle, the score to beat, once it is known. */
  readonly par?: Promise<number | undefined>;
}
