import { refreshSharedPotions } from "./ui/apothecary/catalogue";
import { App } from "./ui/shell/app";
import { applyAppearance } from "./ui/shell/appearance";
import { followLink } from "./ui/shell/links";
import { menuScreen } from "./ui/shell/menu/menu";
import { keepUpToDate } from "./ui/shell/offline/updates";
import { fillFooter } from "./ui/shell/page";
import { gameScreen, haltedScreen } from "./ui/shell/run-screens";

const app = new App({ menu: menuScreen, game: gameScreen, halted: haltedScreen });
applyAppearance(app.saves.settings);
fillFooter();
void refreshSharedPotions();
followLink(app);
void keepUpToDate(app);
