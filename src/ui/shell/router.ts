import { closeDialogs, isDialogOpen } from "../kit";
import { pagePart } from "./page";

export interface Screen {
  /** For `body[data-screen]`. */
  readonly name: string;
  /** Called on every visit, with an empty `<main>`. `signal` aborts on leaving. */
  mount(root: HTMLElement, signal: AbortSignal): void;
}

function depthInHistory(): number {
  const depth: unknown = history.state?.depth;
  return typeof depth === "number" ? depth : 0;
}

/**
 * Shows one screen of a stack, which has the main menu at the bottom. The browser's history has an
 * entry for each, all at one address, so Back goes down the stack and a reload opens the menu.
 */
export class Router extends EventTarget {
  readonly #home: Screen;
  /** With the text of the button that had the focus when each was covered. */
  #stack: { screen: Screen; focused?: string }[] = [];
  #visit = new AbortController();
  /** History moves asynchronously, and must not be pushed to until it has arrived. */
  #isTravelling = false;

  constructor(home: Screen) {
    super();
    this.#home = home;
    history.replaceState({ depth: 0 }, "");
    addEventListener("popstate", () => this.#onHistoryMoved());
  }

  get isHome(): boolean {
    return this.#stack.length === 1;
  }

  /** Aborts when the screen that is showing is left. */
  get visit(): AbortSignal {
    return this.#visit.signal;
  }

  /** Shows a screen from which Back returns to this one. */
  open(screen: Screen): void {
    const covered = this.#stack.at(-1);
    if (covered) covered.focused = document.activeElement?.closest("button")?.textContent;
    this.#stack.push({ screen });
    this.#show();
  }

  /** Shows the main menu, or a screen from which Back returns to it. */
  reset(screen?: Screen): void {
    this.#stack = screen ? [{ screen: this.#home }, { screen }] : [{ screen: this.#home }];
    this.#show();
  }

  back(): void {
    if (this.isHome) return;
    this.#stack.pop();
    this.#show();
  }

  #show(): void {
    const top = this.#stack.at(-1);
    if (!top) return;
    this.#visit.abort();
    this.#visit = new AbortController();
    closeDialogs();
    const root = pagePart("main");
    root.replaceChildren();
    pagePart("#header-tools").replaceChildren();
    document.body.dataset.screen = top.screen.name;
    top.screen.mount(root, this.#visit.signal);
    const buttons = [...root.querySelectorAll("button")];
    buttons.find(({ textContent }) => textContent === top.focused)?.focus();
    this.#matchHistory();
    this.dispatchEvent(new Event("change"));
  }

  #matchHistory(): void {
    if (this.#isTravelling) return;
    const wanted = this.#stack.length - 1;
    for (let depth = depthInHistory() + 1; depth <= wanted; depth++) {
      history.pushState({ depth }, "");
    }
    this.#isTravelling = depthInHistory() > wanted;
    if (this.#isTravelling) history.go(wanted - depthInHistory());
  }

  #onHistoryMoved(): void {
    const wentBack = !this.#isTravelling && depthInHistory() < this.#stack.length - 1;
    this.#isTravelling = false;
    if (wentBack && isDialogOpen()) {
      [...document.querySelectorAll("dialog")].at(-1)?.dispatchEvent(new Event("cancel"));
    } else if (wentBack) {
      this.#stack.length = depthInHistory() + 1;
      this.#show();
    }
    this.#matchHistory();
  }
}
