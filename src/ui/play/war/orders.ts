/** Followers: who comes, and whether they follow or hold. */
import type { Command, CreatureView, FollowerView, View } from "../../../engine";
import { capitalise, line, refusalText } from "../../../log";
import { button, type Child, confirmFirst, type DialogOptions, el, openDialog } from "../../kit";
import { section } from "../dialogs/parts";
import { glyph } from "../panels/panel";
import type { Play } from "../play";

type Order = Extract<Command, { type: "order" }>["order"];

/** Allies in sight who do not follow, bar those who never could now. */
function recruits({ creatures, war }: View): CreatureView[] {
  return creatures.filter(
    ({ id, side, enlisting }) =>
      side === "ally" &&
      (enlisting === null || enlisting.reason === "partyFull") &&
      war.followers.every((follower) => follower.id !== id),
  );
}

export function hasAnyoneToOrder(view: View): boolean {
  return view.war.followers.length > 0 || recruits(view).length > 0;
}

function row(ally: FollowerView | CreatureView, note: string, buttons: Child): HTMLElement {
  const { name, kind, health, maxHealth } = ally;
  const about = [name !== kind.name && kind.name, `${health}/${maxHealth}`, note].filter(Boolean);
  return el(
    "div",
    { class: "follower" },
    el(
      "p",
      {},
      glyph(kind),
      ` ${capitalise(name)} `,
      el("small", { class: "muted below" }, about.join(", ")),
    ),
    buttons,
  );
}

export function openOrders({ run, driver, narrator }: Play): void {
  if (!hasAnyoneToOrder(run.view)) {
    narrator.note(
      line("Nobody follows you. Swear to a faction, and enlist its fighters after a front."),
    );
    return;
  }

  function toAll(label: string, order: Order): HTMLElement {
    return button(label, () => {
      dialog.close();
      driver.send({ type: "order", order, ally: null });
    });
  }

  function toOne(
    label: string,
    order: Order,
    { id, name }: { id: number; name: string },
  ): HTMLElement {
    const give = (): void => {
      driver.send({ type: "order", order, ally: id });
      if (hasAnyoneToOrder(run.view)) dialog.show(page());
      else dialog.close();
    };
    const ask = (): void =>
      confirmFirst({
        title: `Dismiss ${name}?`,
        text: "They stay behind when you leave this level.",
        confirm: "Dismiss",
        onConfirm: give,
      });
    return button(label, order === "dismiss" ? ask : give, { "aria-label": `${label}: ${name}` });
  }

  function page(): DialogOptions {
    const { followers, followerRoom } = run.view.war;
    const party = followers.map((follower) =>
      row(follower, follower.holding ? "holding" : "following", [
        follower.holding ? toOne("Follow", "follow", follower) : toOne("Hold", "hold", follower),
        toOne("Dismiss", "dismiss", follower),
      ]),
    );
    const others = recruits(run.view).map((ally) =>
      row(
        ally,
        ally.enlisting ? refusalText(ally.enlisting) : "",
        !ally.enlisting && toOne("Enlist", "follow", ally),
      ),
    );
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
        el(
          "p",
          { class: "muted" },
          `Followers attack your target. You have ${followerRoom > 0 ? `room for ${followerRoom} more` : "no room for more"}.`,
        ),
        section("Your followers", party),
        section("Would come", others),
      ],
    };
  }

  const dialog = openDialog(page());
}
