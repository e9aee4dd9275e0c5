/** All that the menu needs. The game itself is fetched while the menu shows. */

import { browserStorage, Store } from "./saves/store";
import { showSystemMotion } from "./ui/shell/appearance";
import { type MenuHost, menuScreen } from "./ui/shell/menu/menu";
import { fillFooter, pagePart } from "./ui/shell/page";
import { loadFailure } from "./ui/shell/panel";
import { Router } from "./ui/shell/router";

/** Until the game has loaded, a choice waits for it. */
let host: MenuHost = {
  arrive: () => null,
  open: (name) => void loading.then((isLoaded) => isLoaded && router.isHome && host.open(name)),
};
const router = new Router(menuScreen(() => host));

async function loadGame(): Promise<boolean> {
  const game = await import("./ui/shell/start").catch(() => null);
  if (!game) {
    pagePart("main").replaceChildren(loadFailure());
    return false;
  }
  const app = await game.createApp(router);
  host = game.hostMenu(app);
  game.followLink(app);
  addEventListener("hashchange", () => game.followLink(app));
  return true;
}

const loading = loadGame();
fillFooter();
showSystemMotion();
// Only the game can read a link, saves or settings, so with any of those the menu waits for it.
const isNewcomer = new Store(browserStorage()).keysAfter("").length === 0;
if (isNewcomer && location.search + location.hash === "") router.reset();
