import { type ApiStatus, DEFAULT_API_ADDRESS, PAUSE_MINUTES } from "../../dungeon";
import type { Profile } from "../../saves";
import { button, type Child, el } from "../kit";
import type { ScreenContext } from "../shell/screen";
import { choice } from "./choice";
import { section } from "./parts";

const LONGEST_ADDRESS = 2000;

const EXPLANATION =
  "A run with no seed asks this service for the shape of its levels, and makes its own whenever there is no answer. Like any website, the service sees your IP address, your kind of browser and which site the game is on. It is told nothing of your hero or your saves.";

const STATUS_TEXTS: Record<ApiStatus, string> = {
  off: "Every level is made on this device.",
  unasked: "The service has not been heard from on this visit.",
  answering: "The service is answering.",
  unusable:
    "The service’s last reply was no usable map. Levels are made on this device until it sends one.",
  unreachable: `The service did not answer, so levels are made on this device. After a failure the game waits ${PAUSE_MINUTES} minutes before it asks again.`,
};

/** Why the game could not ask this address for levels, if so. */
function addressProblem(address: string): string | null {
  if (address.length > LONGEST_ADDRESS)
    return `An address has at most ${LONGEST_ADDRESS} characters.`;
  if (!/^https?:\/\//i.test(address)) return "An address starts with https:// or http://.";
  try {
    const { username, password } = new URL(address);
    if (username || password) return "An address cannot hold a name or a password.";
  } catch {
    return "That is not a web address.";
  }
  return /[?#]/.test(address) ? "Leave out the ? or #, and all that follows it." : null;
}

function addressForm(settings: Profile["settings"]): HTMLElement {
  const status = el("p", { role: "status", id: "api-address-status" });
  const field = el("input", {
    inputmode: "url",
    autocapitalize: "off",
    spellcheck: "false",
    placeholder: DEFAULT_API_ADDRESS,
    value: settings.get().dungeonApiAddress,
    "aria-describedby": status.id,
  });
  const save = (): void => {
    const address = field.value.trim();
    const problem = address === "" ? null : addressProblem(address);
    field.setAttribute("aria-invalid", `${problem !== null}`);
    status.className = problem ? "bad" : "good";
    const saved = address === "" ? "The default address is in use." : "Saved.";
    status.textContent = problem ? `${problem} Nothing was changed.` : saved;
    if (!problem) settings.update({ dungeonApiAddress: address || null });
  };
  field.addEventListener("change", save);
  const label = el("label", { class: "stack" }, "Address (empty for the default)", field);
  return el("div", { class: "stack" }, label, el("div", {}, button("Save address", save)), status);
}

function apiStatus({ profile, layouts, signal }: ScreenContext): HTMLElement {
  const line = el("p", { role: "status" });
  const retry = button("Ask it now", async () => {
    line.textContent = "Asking…";
    await layouts.retry();
    refresh();
  });
  function refresh(): void {
    line.textContent = STATUS_TEXTS[layouts.status()];
    retry.hidden = layouts.status() === "off";
  }
  profile.settings.subscribe(refresh, signal);
  refresh();
  return el("div", { class: "stack" }, line, el("div", {}, retry));
}

export function levelSettings(context: ScreenContext): Child {
  const { settings } = context.profile;
  return section(
    "Roguelike Web API",
    el("p", { class: "muted" }, EXPLANATION),
    choice(settings, "useDungeonApi", "Ask for levels", [
      [true, "On"],
      [false, "Off"],
    ]),
    addressForm(settings),
    apiStatus(context),
  );
}
