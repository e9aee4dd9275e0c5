/** A reward, as one pick of three. */

import type { Command, Gear, ItemKind, StackView } from "../../../engine";
import { capitalise, line, listOf, potency, some } from "../../../log";
import { describeItem } from "../../../log/describe";
import { frontLine } from "../../../log/war";
import { button, type Child, confirmFirst, el, openDialog } from "../../kit";
import { comparison, crowdingNote } from "../dialogs/gear";
import { opening } from "../dialogs/parts";
import { belongings } from "../panels/belongings";
import { glyph } from "../panels/panel";
import type { Play } from "../play";

const TITLES = {
  prize: "The prize",

  coffer: "The coffer",
  boss: "A trophy",
};

/** A weapon's first fact is its reach and damage, which the comparison gives better. */
function specialties(gear: Gear): string {
  return describeItem(gear)
    .slice(gear.weapon ? 1 : 0)
    .join(" ");
}

/** A scroll's own words do not say where it strikes, or how far. */
function figuresOf(kind: ItemKind): Child {
  if (kind.type === "gear") return specialties(kind);
  if (kind.type === "trinket")
    return `${describeItem(kind).join(" ")} It works with all your other trinkets.`;
  const isScroll = kind.type === "consumable" && kind.group === "scroll";
  return isScroll ? describeItem(kind).join(" ") : potency(kind);
}

/** `hidesAnother` is for a reward that was put off, when a newer one has come in behind it. */
export function openPick(play: Play, onClose?: () => void, hidesAnother = false): void {
  const { run, driver, narrator } = play;
  const { hero, war } = run.view;
  if (!hero.pick) return;
  const { from, options, left } = hero.pick;

  function take(item: string | null, next?: Command): void {
    dialog.close();
    if (driver.send({ type: "choose", item }) && next) driver.send(next);
    openPick(play);
  }

  function leaveAll(): void {
    const names = listOf(options.map(({ kind, count }) => some(count, kind.name)));
    confirmFirst({
      title: "Give up this reward?",
      text: `You would leave ${names} for good. Later keeps the choice open.`,
      confirm: "Give it up",
      onConfirm() {
        narrator.note(line(`You leave ${names}.`));
        take(null);
      },
    });
  }

  function gearNotes({ kind }: StackView): Child {
    if (kind.type !== "gear") return null;
    const worn = hero.worn[kind.slot];
    if (belongings(hero).some(({ id }) => id === kind.id))
      return el("p", { class: "warn" }, "You have one already.");
    return [
      comparison("If you equip it", hero, run.tryOn(kind), kind.weapon),
      worn && el("p", { class: "muted" }, `In place of ${worn.name}. ${specialties(worn)}`),
      crowdingNote(hero, kind),
    ];
  }

  function card(stack: StackView): HTMLElement {
    const { kind, count } = stack;
    const choice = (label: string, next?: Command): HTMLElement =>
      button(label, () => take(kind.id, next), { "aria-label": `${label}: ${kind.name}` });
    const isNewGear = kind.type === "gear" && hero.worn[kind.slot]?.id !== kind.id;
    return el(
      "section",
      { class: "faction-card pick" },
      el("h3", {}, glyph(kind), " ", capitalise(kind.name), count > 1 && ` ×${count}`),
      el("p", {}, kind.text),
      el("p", { class: "info" }, figuresOf(kind)),
      gearNotes(stack),
      el(
        "div",
        { class: "answers" },
        choice("Take"),
        isNewGear && choice("Take and equip", { type: "equip", item: kind.id }),
      ),
    );
  }

  const news = from === "prize" && war.front?.stage === "after" ? `${frontLine(war.front)}. ` : "";
  const dialog = openDialog({
    title: TITLES[from],
    className: "war-dialog widest",
    onClose,
    body: [
      opening(
        `${news}Take ${left === 1 ? "one" : left} of these. ${from === "boss" ? "A trophy is yours for the whole run." : "Choosing takes no turn; equipping takes one."}`,
      ),
      hidesAnother &&
        el("p", { class: "warn" }, "You put this off. Your new reward comes after it."),
      el("div", { class: "picks" }, options.map(card)),
    ],
    actions: [
      from !== "boss" && button("Leave them all", leaveAll),
      button("Later", () => dialog.close()),
    ],
  });
}
