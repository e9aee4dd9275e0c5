import { capitalise } from "../../log";
import {
  POTION_CLASSES,
  type Potion,
  type PotionClass,
  shownName,
  storedName,
  typeOf,
} from "../../potions";
import type { Profile } from "../../saves";
import { el, fill } from "../kit";
import { brewForEveryone, brewLocally, type Problem } from "./brew";
import { potionCard } from "./cards";
import { hasServer } from "./catalogue";

const INTRODUCTION =
  "A brew turns up as loot in new runs without a seed, at a middling strength for its class. One that is brewed for everyone can never be removed.";
const NAME_HINT = "4 to 64 letters, digits, spaces or hyphens.";
const TOKEN_HINT = "With it you brew for everyone on this server; without, for this browser.";

interface Field {
  readonly element: HTMLElement;
  readonly input: HTMLInputElement;
  /** Shown right under the field, where a phone's keyboard does not cover it. Empty for none. */
  setProblem(message: string): void;
}

function field(id: string, type: "text" | "password", label: string, hint: string): Field {
  const problem = el("p", { id: `${id}-problem`, class: "bad", role: "alert" });
  const note = el("p", { id: `${id}-hint`, class: "muted reference-fact" }, hint);
  const input = el("input", {
    id,
    type,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-describedby": `${problem.id} ${note.id}`,
  });
  const parts = [el("label", { for: id }, label), input, problem, note];
  const element = el("div", { class: "apothecary-field" }, parts);
  return {
    element,
    input,
    setProblem(message) {
      problem.textContent = message;
      input.setAttribute("aria-invalid", `${message !== ""}`);
      if (!message) return;
      input.focus();
      element.scrollIntoView({ block: "nearest" });
    },
  };
}

function classChoice(): { element: HTMLElement; chosen: () => PotionClass } {
  let chosen: PotionClass = "life";
  const labels = POTION_CLASSES.map((each) => {
    const radio = el("input", { type: "radio", name: "potion-class", checked: each === chosen });
    radio.addEventListener("change", () => {
      chosen = each;
    });
    const words = el("span", {}, capitalise(each), " ", el("small", {}, typeOf(each)));
    return el("label", {}, radio, words);
  });
  const choices = el("div", { class: "apothecary-classes" }, labels);
  return { element: el("fieldset", {}, el("legend", {}, "Class"), choices), chosen: () => chosen };
}

export function brewForm(brews: Profile["brews"]): HTMLElement {
  const fields: Record<NonNullable<Problem["field"]>, Field> = {
    name: field("brew-name", "text", "Name", NAME_HINT),
    token: field("brew-token", "password", "Admin token (optional)", TOKEN_HINT),
  };
  const potionClass = classChoice();
  const outcome = el("div", { class: "stack", role: "status" });
  let isBrewing = false;

  function showProblem({ field, message }: Problem): void {
    if (field) {
      fill(outcome);
      fields[field].setProblem(message);
    } else {
      fill(outcome, el("p", { class: "bad" }, message));
      outcome.scrollIntoView({ block: "nearest" });
    }
  }

  async function brew(): Promise<void> {
    const name = storedName(fields.name.input.value);
    const potion: Potion = { name, potionClass: potionClass.chosen() };
    const token = fields.token.input.value.trim();
    for (const each of Object.values(fields)) each.setProblem("");
    fill(outcome, "Brewing…");
    const problem = token ? await brewForEveryone(potion, token) : brewLocally(potion, brews);
    if (problem) {
      showProblem(problem);
      return;
    }
    fields.name.input.value = "";
    const news = `You brew ${shownName(name)} for ${token ? "everyone" : "this browser"}.`;
    const card = potionCard({ ...potion, origin: token ? "shared" : "local" });
    fill(outcome, el("p", { class: "good" }, news), el("ul", { class: "plain" }, card));
    outcome.scrollIntoView({ block: "nearest" });
  }

  const form = el(
    "form",
    { class: "apothecary-form" },
    el("p", { class: "muted" }, INTRODUCTION),
    fields.name.element,
    potionClass.element,
    hasServer() && fields.token.element,
    el("div", {}, el("button", { class: "primary" }, "Brew it")),
    outcome,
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
