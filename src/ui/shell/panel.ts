import { button, type Child, el, isDialogOpen } from "../kit";
import type { App } from "./app";
import type { Screen } from "./router";

export const LOAD_FAILED = "This part of the game did not load. Check your connection and reload.";

/** Makes what goes under a panel's title. It may load its code first. */
export type PanelContent = (signal: AbortSignal) => Child | Promise<Child>;

/** A screen with a title, a way back, and content that scrolls. */
export function panelScreen(app: App, name: string, title: string, content: PanelContent): Screen {
  const back = (): void => app.router.back();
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

      const show = (shown: Child): void => {
        body.append(el("div", { class: "panel" }, shown));
        body.querySelector<HTMLElement>("[autofocus]")?.focus({ preventScroll: true });
      };
      Promise.resolve(content(signal)).then(show, (error: unknown) => {
        show(el("p", { role: "alert" }, LOAD_FAILED));
        console.error(error);
      });
    },
  };
}
