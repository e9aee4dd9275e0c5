/** Fetches ./details at the player's first touch or key, which keeps it out of the first load. */
import { el, openDialog } from "../kit";
import { LOAD_FAILED } from "../shell/panel";

export type Details = typeof import("./details");

let details: Details | undefined;

/** Gives null where the network fails. */
export async function loadDetails(): Promise<Details | null> {
  try {
    details ??= await import("./details");
    return details;
  } catch {
    return null;
  }
}

/** Calls `use` at once, unless the code is still on its way. */
export function withDetails(use: (loaded: Details) => void): void {
  if (details) use(details);
  else void loadDetails().then((loaded) => loaded && use(loaded));
}

/** While the code is on its way a dialog stands in, so that keys meant for it never move the hero. */
export function inDialog(open: (loaded: Details) => void): void {
  if (details) {
    open(details);
    return;
  }
  const standIn = openDialog({ title: "Loading…", body: null });
  void loadDetails().then((loaded) => {
    if (!standIn.element.open) return;
    if (loaded) {
      standIn.close();
      open(loaded);
    } else standIn.show({ title: "Not loaded", body: el("p", {}, LOAD_FAILED) });
  });
}
