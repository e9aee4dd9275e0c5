/** Banners, traders and shrines. */
import type {
  Command,
  HeroView,
  ItemKind,
  Preview,
  PropView,
  Refusal,
  Service,
} from "../../../engine";
import { pointOf } from "../../../grid/point";
import { capitalise, counted, listOf, potency, refusalText } from "../../../log";
import { button, type Child, type DialogOptions, el, facts, openDialog } from "../../kit";
import { belongings } from "../panels/belongings";
import { glyph } from "../panels/panel";
import type { Play } from "../play";
import { openChest } from "../war/chest";
import { oathPage } from "../war/oaths";
import { comparison, replaced } from "./gear";
import { itemFacts, opening, option } from "./parts";

type Trader = Extract<Service, { kind: "trader" }>;
type Shrine = Extract<Service, { kind: "shrine" }>;

function warning(refusal: Refusal | null): Child {
  return refusal && el("p", { class: "warn" }, refusalText(refusal));
}

/** Enough to choose a ware from a list by. */
function gist(kind: ItemKind): string {
  const strength = potency(kind);
  return strength ? `${strength}. ${kind.text}` : kind.text;
}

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
  const { run, driver } = play;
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
    const { hero } = run.view;
    const body = [
      el("p", {}, kind.text),
      itemFacts(run.foresight.current.item(kind)),
      kind.type === "gear" && [
        belongings(hero).some(({ id }) => id === kind.id) &&
          el("p", { class: "warn" }, "You have one already."),
        comparison("If you equip it", hero, run.tryOn(kind), kind.weapon),
        replaced(hero, kind),
      ],
    ];
    const command: Command = { type: "buy", item: kind.id, target };
    return offer(capitalise(kind.name), body, `Buy for ${price} gold`, command);
  }

  function traderPage({ faction, refusal, wares }: Trader): DialogOptions {
    const { gold } = run.view.hero;
    const options = wares.map((ware) => {
      const { kind, count, price } = ware;
      const cost = el(
        "span",
        { class: price > gold ? "price muted" : "price warn" },
        `${price} gold`,
      );
      const title = [
        glyph(kind),
        ` ${capitalise(kind.name)}`,
        count > 1 && ` ×${count}`,
        " ",
        cost,
      ];
      return option(title, gist(run.foresight.current.item(kind)), () =>
        dialog.show(warePage(ware)),
      );
    });
    const soldOut = wares.length === 0 ? " Everything is sold." : "";
    return {
      title: `Trader of the ${faction.name}`,
      body: [opening(`You have ${gold} gold.${soldOut}`), warning(refusal) ?? options],
      actions: walkAway(),
    };
  }

  function firstPage(): DialogOptions {
    const { view } = run;
    const service = view.props.find(({ id }) => id === prop.id)?.service;
    switch (service?.kind) {
      case "trader":
        return traderPage(service);
      case "banner":
        return oathPage(play, service.faction, { type: "join", target }, () => dialog.close());
      case "shrine": {
        const pray: Command = { type: "pray", target };
        const terms = facts([
          ["Gain", blessing(service, run.preview(pray))],
          ["Price", `${service.price} gold (you have ${view.hero.gold})`],
          ["Left", counted(service.charges, "blessing")],
        ]);
        const body = [opening(meters(view.hero)), terms];
        return offer(capitalise(prop.kind.name), body, "Pray", pray);
      }
      default:
        return { title: capitalise(prop.kind.name), body: opening("Nobody is here any more.") };
    }
  }

  const dialog = openDialog(firstPage());
}
