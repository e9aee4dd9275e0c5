import { capitalise } from "../../log";
import { POTION_CLASSES, type Potion, shownName, typeOf } from "../../potions";
import type { Profile } from "../../saves";
import { type Child, el, fill } from "../kit";
import { brewForEveryone, brewLocally, type Problem } from "./brew";
import { potionCards } from "./cards";
import { hasServer } from "./shelf";

const STATUS_ID = "brew-status";
const INTRODUCTION =
  "A brew turns up as loot in new runs without a seed, at a middling strength for its class. It can never be changed or removed.";
const NAME_HINT = "4 to 64 letters, digits, _ or -. Each _ shows as a space.";
const TOKEN_HINT =
  "With the token you brew for everyone on this server; without, for this browser.";

function field(label: string, hint: string, input: HTMLInputElement): HTMLElement {
  const hintId = `${input.id}-hint`;
  input.setAttribute("aria-describedby", `${hintId} ${STATUS_ID}`);
  return el(
    "div",
    { class: "apothecary-field" },
    el("label", { for: input.id }, label),
    input,
    el("p", { id: hintId, class: "muted reference-fact" }, hint),
  );
}

function classChoice(radios: readonly HTMLInputElement[]): HTMLElement {
  const labels = POTION_CLASSES.map((each, index) =>
    el("label", {}, radios[index], `${capitalise(each)} (${typeOf(each)})`),
  );
  return el("fieldset", {}, el("legend", {}, "Class"), el("div", { class: "row" }, labels));
}

export function brewForm(brews: Profile["brews"]): Child {
  const plainText = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const inputs: Record<Problem["field"], HTMLInputElement> = {
    name: el("input", { id: "brew-name", ...plainText }),
    token: el("input", { id: "brew-token", type: "password", ...plainText }),
  };
  const radios = POTION_CLASSES.map((_, index) =>
    el("input", { type: "radio", name: "potion-class", checked: index === 0 }),
  );
  const status = el("p", { id: STATUS_ID, role: "status" });
  const brewed = el("ul", { class: "plain", "aria-label": "Just brewed" });
  let isBrewing = false;

  function report(tone: "muted" | "good" | "bad", text: string, invalid?: HTMLElement): void {
    status.className = tone;
    status.textContent = text;
    status.scrollIntoView({ block: "nearest" });
    for (const input of Object.values(inputs)) input.ariaInvalid = `${input === invalid}`;
    invalid?.focus();
  }

  async function brew(): Promise<void> {
    const potion: Potion = {
      name: inputs.name.value.trim(),
      potionClass: POTION_CLASSES.find((_, index) => radios[index]?.checked) ?? "life",
    };
    const token = inputs.token.value.trim();
    fill(brewed);
    report("muted", "Brewing...");
    const problem = token ? await brewForEveryone(potion, token) : brewLocally(potion, brews);
    if (problem) {
      report("bad", problem.message, inputs[problem.field]);
      return;
    }
    inputs.name.value = "";
    fill(brewed, potionCards([{ ...potion, origin: token ? "shared" : "local" }]));
    report(
      "good",
      `You brew ${shownName(potion.name)} for ${token ? "everyone" : "this browser"}.`,
    );
  }

  const form = el(
    "form",
    { class: "apothecary-form" },
    el("p", { class: "muted" }, INTRODUCTION),
    field("Name", NAME_HINT, inputs.name),
    classChoice(radios),
    hasServer() && field("Admin token (optional)", TOKEN_HINT, inputs.token),
    el("div", {}, el("button", { class: "primary" }, "Brew it")),
    status,
    brewed,
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    // A second press would only be told that its own name is taken.
    if (isBrewing) return;
    isBrewing = true;
    await brew();
    isBrewing = false;
  });
  return form;
}
