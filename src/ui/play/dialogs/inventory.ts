import { type Command, type Gear, lookUp } from "../../../engine";
import { capitalise, potency } from "../../../log";
import { describeItem } from "../../../log/describe";
import { button, type Child, type DialogOptions, el, openDialog } from "../../kit";
import type { Aiming } from "../cursor";
import { type Belonging, belongings, belongingsList, upgradeMark } from "../panels/belongings";
import type { Play } from "../play";
import { begin, throwAiming, useAiming } from "../powers";
import { comparison, replaced } from "./gear";
import { entry, itemFacts, section } from "./parts";

export function openInventory(play: Play, first?: Belonging): void {
  const { run, driver } = play;
  if (run.view.phase !== "playing") return;

  function order(label: string, command: Command): HTMLElement {
    return button(label, () => {
      dialog.close();
      driver.send(command);
    });
  }

  function aim(aiming: Aiming): HTMLElement {
    return button(aiming.verb, () => {
      dialog.close();
      begin(play, aiming);
    });
  }

  function gearPage(gear: Gear, isWorn: boolean): { body: Child; action: HTMLElement } {
    const { hero } = run.view;
    const command: Command = isWorn
      ? { type: "unequip", slot: gear.slot }
      : { type: "equip", item: gear.id };
    const preview = run.preview(command);
    const heading = isWorn ? "If you remove it" : "If you equip it";
    const weapon = gear.weapon && (isWorn ? run.content.fists : gear.weapon);
    return {
      body: [
        preview.ok && comparison(heading, hero, preview.loadout, weapon),
        !isWorn && replaced(hero, gear),
      ],
      action: order(isWorn ? "Remove" : "Equip", command),
    };
  }

  const countOf = (id: string): number =>
    run.view.hero.pack.find(({ kind }) => kind.id === id)?.count ?? 0;

  function itemPage({ id, isWorn }: Belonging): DialogOptions {
    const kind = run.foresight.current.item(lookUp(run.content.items, id));
    const gear = kind.type === "gear" ? gearPage(kind, isWorn) : null;
    const use = useAiming(kind);
    const isLoose = !isWorn && kind.type !== "relic";
    const thrown = throwAiming(kind);
    const hasTaker =
      thrown.aim !== "ally" || run.view.creatures.some(({ side }) => side === "ally");
    const actions = [
      gear?.action,
      use && aim(use),
      isLoose && hasTaker && aim(thrown),
      isLoose && order(countOf(id) > 1 ? "Drop one" : "Drop", { type: "drop", item: id }),
      button("Back", () => dialog.show(listPage())),
    ];
    if (!isWorn) actions.find((action) => action instanceof HTMLElement)?.classList.add("primary");
    return {
      title: capitalise(kind.name),
      body: [el("p", {}, kind.text), itemFacts(kind), gear?.body],
      actions,
    };
  }

  function summary({ id, isWorn }: Belonging): Child {
    const kind = run.foresight.current.item(lookUp(run.content.items, id));
    const isSpare = !isWorn && kind.type === "gear" && !run.view.hero.worn[kind.slot];
    const nudge = isSpare && el("span", { class: "warn" }, "Does nothing until equipped. ");
    const effects =
      kind.type === "gear" ? describeItem(kind).join(" ") : (potency(kind) ?? kind.text);
    return [
      !isWorn && play.upgrades().some((better) => better.id === id) && upgradeMark(),
      " ",
      el("small", { class: "muted summary" }, nudge, effects),
    ];
  }

  function listPage(): DialogOptions {
    const open = (thing: Belonging): void => dialog.show(itemPage(thing));
    const { hero } = run.view;
    const trinkets = section(
      "Trinkets, all at work",
      hero.trinkets.map((kind) => entry({ ...kind, text: describeItem(kind).join(" ") })),
    );
    return { title: "Bag", body: [belongingsList(belongings(hero), open, summary), trinkets] };
  }

  const dialog = openDialog(first ? itemPage(first) : listPage());
}
