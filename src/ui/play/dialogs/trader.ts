/** A trader sells, buys, sharpens and wards. */
import type { Command, ItemKind, PropView, Service } from "../../../engine";
import { pointOf } from "../../../grid/point";
import { capitalise, potency } from "../../../log";
import { button, type Child, type DialogOptions, el, openDialog } from "../../kit";
import { belongings } from "../panels/belongings";
import { glyph } from "../panels/panel";
import type { Play } from "../play";
import { comparison, crowdingNote, replaced } from "./gear";
import { itemFacts, opening, option, section, warning } from "./parts";
import { improvementText, improvementTitle } from "./smithing";

type Trader = Extract<Service, { kind: "trader" }>;
type Priced = Trader["wares"][number];

/** Enough to choose a ware from a list by. */
function gist(kind: ItemKind): string {
  const strength = potency(kind);
  return strength ? `${strength}. ${kind.text}` : kind.text;
}

function nameOf({ kind, count }: Priced): Child {
  return [glyph(kind), ` ${capitalise(kind.name)}`, count > 1 && ` ×${count}`];
}

export function openTrader({ run, driver }: Play, stall: PropView): void {
  const target = pointOf(stall);
  const back = (): HTMLElement => button("Back", () => dialog.show(firstPage()));

  function trader(): Trader | null {
    const service = run.view.props.find(({ id }) => id === stall.id)?.service;
    return service?.kind === "trader" ? service : null;
  }

  /** A page that ends in one offer, or in the reason that it cannot be taken. */
  function offer(title: string, body: Child, label: string, command: Command): DialogOptions {
    const preview = run.preview(command);
    const accept = (): void => {
      driver.send(command);
      dialog.show(firstPage());
    };
    return {
      title,
      body: [body, !preview.ok && warning(preview.refusal)],
      actions: [preview.ok && button(label, accept, { class: "primary" }), back()],
    };
  }

  function row(title: Child, price: number, text: string, page: () => DialogOptions): HTMLElement {
    const look = { class: price > run.view.hero.gold ? "price muted" : "price warn" };
    return option([title, " ", el("span", look, `${price} gold`)], text, () => dialog.show(page()));
  }

  function warePage({ kind, price }: Priced): DialogOptions {
    const { hero } = run.view;
    const isOwned =
      kind.type !== "consumable" &&
      [...belongings(hero), ...hero.trinkets].some(({ id }) => id === kind.id);
    const body = [
      el("p", {}, kind.text),
      itemFacts(run.foresight.current.item(kind)),
      isOwned && el("p", { class: "warn" }, "You have one already."),
      kind.type === "gear" && [
        comparison("If you equip it", hero, run.tryOn(kind), kind.weapon),
        replaced(hero, kind),
        crowdingNote(hero, kind),
      ],
    ];
    return offer(capitalise(kind.name), body, `Buy for ${price} gold`, {
      type: "buy",
      item: kind.id,
      target,
    });
  }

  function improvementRow({ slot, price }: Trader["improvements"][number]): HTMLElement {
    const title = improvementTitle(run.view.hero, slot);
    const text = improvementText(run.view.hero, slot);
    const body = [el("p", {}, text), el("p", { class: "muted" }, "Each costs more than the last.")];
    return row(title, price, text, () =>
      offer(title, body, `Pay ${price} gold`, { type: "improve", slot, target }),
    );
  }

  function sellingPage(): DialogOptions {
    const bids = (trader()?.bids ?? []).map((bid) => {
      const title = [nameOf(bid), " ", el("span", { class: "price good" }, `${bid.price} gold`)];
      return option(title, gist(run.foresight.current.item(bid.kind)), () => {
        driver.send({ type: "sell", item: bid.kind.id, target });
        dialog.show(sellingPage());
      });
    });
    const advice = bids.length > 0 ? "Choosing a thing sells one of it." : "Your bag is empty.";
    return {
      title: "Sell",
      body: [opening(`You have ${run.view.hero.gold} gold. ${advice}`), bids],
      actions: back(),
    };
  }

  function firstPage(): DialogOptions {
    const service = trader();
    if (!service)
      return { title: capitalise(stall.kind.name), body: opening("Nobody is here any more.") };
    const { faction, refusal, wares, improvements } = service;
    const goods = wares.map((ware) =>
      row(nameOf(ware), ware.price, gist(run.foresight.current.item(ware.kind)), () =>
        warePage(ware),
      ),
    );

    const soldOut = wares.length === 0 ? " Everything is sold." : "";
    return {
      title: faction ? `Trader of the ${faction.name}` : "Pedlar",
      body: [
        opening(`You have ${run.view.hero.gold} gold.${soldOut}`),
        warning(refusal) ?? [improvements.map(improvementRow), section("Wares", goods)],
      ],
      actions: [
        !refusal && button("Sell", () => dialog.show(sellingPage())),
        button("Walk away", () => dialog.close()),
      ],
    };
  }

  const dialog = openDialog(firstPage());
}
