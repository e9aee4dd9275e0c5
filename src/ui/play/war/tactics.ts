/** What the war adds to the hero's means: a stone, orders and a faction's spell. */
import type { View } from "../../../engine";
import type { Action } from "../../../input";
import { capitalise, describeRefusal, line } from "../../../log";
import { button, el, openDialog } from "../../kit";
import type { Aiming } from "../cursor";
import { option } from "../dialogs/parts";
import { keyCap, keyOf, type Panel, panelOf } from "../panels/panel";
import type { Play } from "../play";
import { begin, spellAiming } from "../powers";
import { hasAnyoneToOrder } from "./orders";

export const STONE: Aiming = {
  name: "stone",
  verb: "Throw",
  text: "It spoils an army's move if it hits the caller. Whatever hears it comes to look.",
  aim: "tile",
  command: (target) => ({ type: "throwStone", target }),
};

export function readyPowers({ hero }: View): Aiming[] {
  return hero.factionSpells.filter(({ refusal }) => !refusal).map(spellAiming);
}

export function invokePower(play: Play): void {
  const ready = readyPowers(play.run.view);
  if (!ready[0]) {
    const refusal = play.run.view.hero.factionSpells[0]?.refusal;
    play.narrator.note(
      refusal
        ? describeRefusal(refusal)
        : line("A faction teaches its spell only to a sworn champion."),
    );
  } else if (ready.length === 1) begin(play, ready[0]);
  else {
    const options = ready.map((aiming) =>
      option(capitalise(aiming.name), aiming.text, () => {
        dialog.close();
        begin(play, aiming);
      }),
    );
    const dialog = openDialog({ title: "Which spell?", body: options });
  }
}

interface Tactic {
  readonly action: Action;
  readonly label: string;
  readonly text: string;
  readonly isReady: boolean;
}

export function tactics(view: View): Tactic[] {
  const powers = view.hero.factionSpells;
  const [power = powers[0]] = powers.filter(({ refusal }) => !refusal);
  const all: (Tactic | undefined)[] = [
    { action: "stone", label: "Stone", text: STONE.text, isReady: true },
    {
      action: "orders",
      label: "Orders",
      text: "Follow, hold or dismiss.",
      isReady: hasAnyoneToOrder(view),
    },
    power && {
      action: "power",
      label: `${capitalise(power.kind.name)}, ${power.mana} mana`,
      text: power.kind.text,
      isReady: !power.refusal,
    },
  ];
  return all.filter((tactic) => tactic !== undefined);
}

/** Where there is room, each has its own button. */
export function createTactics(play: Play, perform: (action: Action) => void): Panel {
  return panelOf(
    el("div", { class: "tactics roomy", role: "group", "aria-label": "Tactics" }),
    (view) => tactics(view).map((tactic) => ({ ...tactic, key: keyOf(play, tactic.action) })),
    (shown) =>
      shown.map(({ action, label, key, isReady }) =>
        button([label, keyCap(key)], () => perform(action), {
          class: `key ${action}`,
          "data-cost": "dear",
          "aria-disabled": !isReady && "true",
        }),
      ),
  );
}

/** On a phone one button leads to them all, and to the web. It lights up while a faction's spell is ready. */
export function createWarButton(play: Play, perform: (action: Action) => void): Panel {
  function open(): void {
    play.driver.halt();
    const web = {
      action: "factions",
      label: "The web of war",
      text: "Strength, favour, captains and oaths.",
    } as const;
    const { view } = play.run;
    const options = [...tactics(view), ...(view.war.factions.length > 0 ? [web] : [])].map(
      ({ action, label, text }) =>
        option(label, text, () => {
          dialog.close();
          perform(action);
        }),
    );
    const dialog = openDialog({ title: "War", body: options });
  }

  const element = button("War", open, { class: "key war-button" });
  return {
    element,
    update(view) {
      element.classList.toggle("ready", readyPowers(view).length > 0);
    },
  };
}
