import type { Preview } from "../../engine";
import { capitalise, the } from "../words";

export function truceWarning(preview: Preview): string | null {
  for (const event of preview.ok ? preview.events : []) {
    if (event.type !== "provoked") continue;
    return `${capitalise(the(event.who.name))} and its whole camp would turn on you.`;
  }
  return null;
}
