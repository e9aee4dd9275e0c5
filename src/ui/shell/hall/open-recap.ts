import type { Child } from "../../kit";
import type { App } from "../app";
import { panelScreen } from "../panel";

/** The recap loads when it is opened, so that play does not wait for it. */
export function openRecap(app: App, id: string): void {
  const content = async (): Promise<Child> => (await import("./recap")).recapPanel(app, id);
  app.router.open(panelScreen(app, "recap", "Recap", content));
}
