import { button, type Child, el, isDialogOpen } from "../kit";
import type { App } from "./app";
import type { Screen } from "./router";

export const LOAD_FAILED = "This part of the game did not load. Check your connection and reload.";

/** Browsers remember a script that failed to load, and only a reload makes them ask for it again. */
export function loadFailure(): HTMLElement {
  const reload = button("Reload", () => location.reload(), { class: "primary" });
  return el("div", { class: "halt" }, el("p", { role: "alert" }, LOAD_FAILED), reload);
}

/** Makes what goes under a panel's title. It may load its code first. */
export type PanelContent = (signal: AbortSignal) => Child | Promise<Child>;

/** A screen with a title, a way back, and content that scrolls. */
export function panelScreen(app: App, name: string, title: string, content: PanelContent): Screen {
  const back = (): void => app.router.back();
  /** Where the player was when another screen covered this one. */
  let place: { scrollTop: number; focused: string | undefined } | null = null;
  return {
    name,
    mount(root, signal) {
      const heading = el("h2", { tabindex: -1 }, title);
      const way = button([el("span", { "aria-hidden": "true" }, "< "), "Back"], back, {
        class: "quiet",
      });
      const body = el("div", {
        class: "panel-body",
        role: "group",
        "aria-label": title,
        tabindex: 0,
      });
      root.append(el("div", { class: "panel-head" }, way, heading), body);
      heading.focus();

      const onKey = (event: KeyboardEvent): void => {
        if (event.key === "Escape" && !event.defaultPrevented && !isDialogOpen()) back();
      };
      addEventListener("keydown", onKey, { signal });

      let pressed: string | undefined;
      // Not the focus itself, which Safari does not give to a button that is clicked.
      const notePress = ({ target }: Event): void => {
        if (target instanceof Element) pressed = target.closest("button")?.textContent;
      };
      body.addEventListener("click", notePress, { capture: true });
      signal.addEventListener("abort", () => {
        place = { scrollTop: body.scrollTop, focused: pressed };
      });

      const show = (shown: Child): void => {
        body.append(el("div", { class: "panel" }, shown));
        const buttons = [...body.querySelectorAll("button")];
        const last = buttons.find(({ textContent }) => textContent === place?.focused);
        (last ?? body.querySelector<HTMLElement>("[autofocus]"))?.focus({ preventScroll: true });
        if (place) body.scrollTop = place.scrollTop;
      };
      Promise.resolve(content(signal)).then(show, (error: unknown) => {
        show(loadFailure());
        console.error(error);
      });
    },
  };
}
