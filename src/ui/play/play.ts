import type { ItemKind } from "../../engine";
import type { PlayContext } from "../shell/screen";
import type { Camera } from "./camera";
import type { ComingTurn } from "./coming-turn";
import type { Cursor } from "./cursor";
import type { Driver } from "./driver";
import type { Narrator } from "./narrator";

/** The parts of the play screen, as its controls, panels and dialogs see them. */
export interface Play extends PlayContext {
  readonly narrator: Narrator;
  readonly driver: Driver;
  readonly cursor: Cursor;
  readonly camera: Camera;
  readonly comingTurn: () => ComingTurn;
  /** What lies in the bag and would make the hero better. */
  readonly upgrades: () => readonly ItemKind[];
}
