/** Followers: who they are, what a companion wants, and whether they follow or hold. */

import type { Command, FollowerView, View } from "../../../engine";
import { capitalise, line } from "../../../log";
import type { Child, DialogOptions } from "../../kit";
import { button, confirmFirst, el, openDialog } from "../../kit";
import { glyph } from "../panels/panel";
import type { Play } from "../play";

type Order = Extract<Command, { type: "order" }>["order"];

export function hasAnyoneToOrder(view: View): boolean {
  return view.war.followers.length > 0;
}

function temperOf({ companion }: FollowerView): Child {
  if (!companion) return null;
  const { text, wish, objection } = companion.kind;
  const progress =
    companion.progress >= wish.times ? "granted" : `${companion.progress} of ${wish.times}`;
  return el(
    "p",
    { class: "muted" },
    `${text} Wants ${wish.text} (${progress}). Will not stand for ${objection.text}.`,
  );
}

function row(follower: FollowerView, buttons: Child): Child {
  const { name, kind, health, maxHealth, holding } = follower;
  const about = [
    name !== kind.name && kind.name,
    `${health}/${maxHealth}`,
    holding ? "holding" : "following",
  ].filter(Boolean);
  const title = el(
    "p",
    {},
    glyph(kind),
    ` ${capitalise(name)} `,
    el("small", { class: "muted below" }, about.join(", ")),
  );
  return [el("div", { class: "follower" }, title, buttons), temperOf(follower)];
}

export function openOrders({ run, driver, narrator }: Play): void {
  if (!hasAnyoneToOrder(run.view)) {
    narrator.note(
      line("Nobody follows you. A companion may join you after a battle, or out of a cage."),
    );
    return;
  }

  function toAll(label: string, order: Order): HTMLElement {
    return button(label, () => {
      dialog.close();
      driver.send({ type: "order", order, ally: null });
    });
  }

  function toOne(label: string, order: Order, { id, name }: FollowerView): HTMLElement {
    const give = (): void => {
      driver.send({ type: "order", order, ally: id });
      if (hasAnyoneToOrder(run.view)) dialog.show(page());
      else dialog.close();
    };
    const ask = (): void =>
      confirmFirst({
        title: `Dismiss ${name}?`,
        text: "They will stay on this level, and never follow you again.",
        confirm: "Dismiss",
        onConfirm: give,
      });
    return button(label, order === "dismiss" ? ask : give, { "aria-label": `${label}: ${name}` });
  }

  function page(): DialogOptions {
    const { followers } = run.view.war;
    return {
      title: "Orders",
      className: "war-dialog",
      body: [
        el(
          "div",
          { class: "answers" },
          followers.some(({ holding }) => holding) && toAll("All follow me", "follow"),
          followers.some(({ holding }) => !holding) && toAll("All hold here", "hold"),
        ),
        el("p", { class: "muted" }, "Followers attack your target."),
        followers.map((follower) =>
          row(follower, [
            follower.holding
              ? toOne("Follow", "follow", follower)
              : toOne("Hold", "hold", follower),
            toOne("Dismiss", "dismiss", follower),
          ]),
        ),
      ],
    };
  }

  const dialog = openDialog(page());
}
