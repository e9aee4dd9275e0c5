/** The dialogs and the long descriptions: all that the first step of play can do without. */
import "../../../styles/play-dialogs.css";

export { openCharacter } from "./dialogs/character";
export { openCrossroads } from "./dialogs/crossroads";
export { openFactions } from "./dialogs/factions";
export { openInventory } from "./dialogs/inventory";
export { openHistory, openMenu, openReference } from "./dialogs/menu";
export { openService } from "./dialogs/services";
export { openSurroundings } from "./dialogs/surroundings";
export { openTalents } from "./dialogs/talents";
export { examine, examineSlot } from "./wording/examine";
export { forecast } from "./wording/forecast";
export { fullStatus } from "./wording/status";
