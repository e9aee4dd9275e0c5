/** Banners, traders and shrines. */
import type { Command, PropView, Refusal, Service } from "../../../engine";
import { pointOf } from "../../../grid/point";
import { capitalise, counted, refusalText } from "../../../log";
import { button, type Child, type DialogOptions, el, facts, openDialog } from "../../kit";
import { glyph } from "../panels/panel";
import type { Play } from "../play";
import { termsOf } from "./factions";
import { replaced } from "./inventory";
import { itemFacts, opening, option } from "./parts";

type Trader = Extract<Service, { kind: "trader" }>;

function warning(refusal: Refusal | null): Child {
  return refusal && el("p", { class: "warn" }, refusalText(refusal));
}

export function openService({ run, driver }: Play, prop: PropView): void {
  const target = pointOf(prop);
  const walkAway = (): HTMLElement => button("Walk away", () => dialog.close());

  /** A page that ends in one offer, or in the reason that it cannot be taken. */
  function offer(title: string, body: Child, label: string, command: Command): DialogOptions {
    const preview = run.preview(command);
    const isPurchase = command.type === "buy";
    const accept = (): void => {
      if (!isPurchase) dialog.close();
      driver.send(command);
      if (isPurchase) dialog.show(firstPage());
    };
    return {
      title,
      body: [body, !preview.ok && warning(preview.refusal)],
      actions: [
        preview.ok && button(label, accept, { class: "primary" }),
        isPurchase ? button("Back", () => dialog.show(firstPage())) : walkAway(),
      ],
    };
  }

  function warePage({ kind, price }: Trader["wares"][number]): DialogOptions {
    const body = [
      el("p", {}, kind.text),
      itemFacts(kind),
      kind.type === "gear" && replaced(run.view.hero, kind),
    ];
    const command: Command = { type: "buy", item: kind.id, target };
    return offer(capitalise(kind.name), body, `Buy for ${price} gold`, command);
  }

  function traderPage({ faction, refusal, wares }: Trader): DialogOptions {
    const options = wares.map((ware) => {
      const { kind, count, price } = ware;
      const title = [glyph(kind), ` ${capitalise(kind.name)}`, count > 1 && ` ×${count}`];
      return option(title, `${price} gold. ${kind.text}`, () => dialog.show(warePage(ware)));
    });
    const soldOut = wares.length === 0 ? " Everything is sold." : "";
    return {
      title: `Trader of the ${faction.name}`,
      body: [
        opening(`You have ${run.view.hero.gold} gold.${soldOut}`),
        warning(refusal) ?? options,
      ],
      actions: walkAway(),
    };
  }

  function firstPage(): DialogOptions {
    const { view, content } = run;
    const service = view.props.find(({ id }) => id === prop.id)?.service;
    switch (service?.kind) {
      case "trader":
        return traderPage(service);
      case "banner": {
        const { faction } = service;
        const body = [opening(faction.text), termsOf(faction, content)];
        return offer(`Banner of the ${faction.name}`, body, "Join", { type: "join", target });
      }
      case "shrine": {
        const terms = facts([
          ["Gain", `${service.health} health and ${service.mana} mana`],
          ["Price", `${service.price} gold (you have ${view.hero.gold})`],
          ["Left", counted(service.charges, "blessing")],
        ]);
        const body = [opening(prop.kind.text), terms];
        return offer(capitalise(prop.kind.name), body, "Pray", { type: "pray", target });
      }
      default:
        return { title: capitalise(prop.kind.name), body: opening("Nobody is here any more.") };
    }
  }

  const dialog = openDialog(firstPage());
}
