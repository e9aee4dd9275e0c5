/** Banners and shrines, and the way to traders and war chests. */
import type { Command, HeroView, Preview, PropView, Service } from "../../../engine";
import { pointOf } from "../../../grid/point";
import { capitalise, counted, listOf } from "../../../log";
import { button, type DialogOptions, facts, openDialog } from "../../kit";
import type { Play } from "../play";
import { openChest } from "../war/chest";
import { oathPage } from "../war/oaths";
import { opening, warning } from "./parts";
import { openTrader } from "./trader";

type Shrine = Extract<Service, { kind: "shrine" }>;

/** What a prayer would really restore, which wounds, gear and factions all change. */
function blessing({ health, mana }: Shrine, preview: Preview): string {
  if (!preview.ok) return `up to ${health} health and ${mana} mana`;
  const gains = preview.events.flatMap((event) => {
    if (event.type === "healed") return `${event.amount} health`;
    return event.type === "manaChanged" ? `${event.amount} mana` : [];
  });
  return listOf(gains);
}

function meters({ health, maxHealth, mana, maxMana }: HeroView): string {
  return `You have ${health}/${maxHealth} health and ${mana}/${maxMana} mana.`;
}

export function openService(play: Play, prop: PropView): void {
  if (prop.service?.kind === "warChest") {
    openChest(play, prop, prop.service.faction, prop.service.locks);
    return;
  }
  if (prop.service?.kind === "fallen") {
    play.driver.send({ type: "raise", target: pointOf(prop) });
    return;
  }
  if (prop.service?.kind === "trader") {
    openTrader(play, prop);
    return;
  }
  const { run, driver } = play;
  const target = pointOf(prop);
  const walkAway = (): HTMLElement => button("Walk away", () => dialog.close());

  function firstPage(): DialogOptions {
    const { view } = run;
    const service = view.props.find(({ id }) => id === prop.id)?.service;
    switch (service?.kind) {
      case "banner":
        return oathPage(play, service.faction, { type: "join", target }, () => dialog.close());
      case "shrine": {
        const pray: Command = { type: "pray", target };
        const preview = run.preview(pray);
        const terms = facts([
          ["Gain", blessing(service, preview)],
          ["Price", `${service.price} gold (you have ${view.hero.gold})`],
          ["Left", counted(service.charges, "blessing")],
        ]);
        const accept = (): void => {
          dialog.close();
          driver.send(pray);
        };
        return {
          title: capitalise(prop.kind.name),
          body: [opening(meters(view.hero)), terms, !preview.ok && warning(preview.refusal)],
          actions: [preview.ok && button("Pray", accept, { class: "primary" }), walkAway()],
        };
      }
      default:
        return { title: capitalise(prop.kind.name), body: opening("Nobody is here any more.") };
    }
  }

  const dialog = openDialog(firstPage());
}
