/** The rival's offer: what betrayal pays, all that it costs, and the marks on the map. */

import { bandOf, type OfferView } from "../../../engine";
import { stepsBetween } from "../../../grid/point";
import { bearing, capitalise, line, listOf, the } from "../../../log";
import { signed, titleOf } from "../../../log/war";
import { button, el, openDialog } from "../../kit";
import { opening, option, section } from "../dialogs/parts";
import type { Play } from "../play";
import { walkUpTo } from "./journeys";
import { costs } from "./parts";

type Mark = OfferView["marks"][number];

const EFFECTS = {
  banner: "Those who see it are stunned, and their whole army is weakened.",
  captain: "One heavy blow, and those who see it are stunned.",
  gate: "It wins the siege outright.",
};
const VERBS = { banner: "Fell", captain: "Strike", gate: "Open" };

/** A captain may have moved by the time the hero is there, and is then followed. */
function betray(play: Play, act: Mark["act"]): void {
  const { hero, war } = play.run.view;
  const mark = war.offer?.marks.find((each) => each.act === act);
  if (!mark) play.narrator.note(line("The chance has passed."));
  else if (stepsBetween(hero, mark) > 1) walkUpTo(play, mark, 1, () => betray(play, act));
  else play.driver.send({ type: "betray", target: { x: mark.x, y: mark.y } });
}

export function openOffer(play: Play, onClose?: () => void): void {
  const { war, hero } = play.run.view;
  const victim = war.factions.find(({ kind }) => kind.id === war.offer?.against.id);
  if (!war.offer || !victim) return;
  const { from, against, trophy, favour, marks } = war.offer;
  const standing = (level: number): string => `${signed(level)}, ${bandOf(level)}`;

  const isCaptainUnseen = marks.every(({ act }) => act !== "captain");

  const turncoats = war.followers
    .filter(({ faction }) => faction?.id === against.id)
    .map(({ name }) => name);
  const employer = war.front?.side && marks.length > 0 ? war.front.armies[war.front.side] : null;
  const contract = employer?.faction.id === against.id ? employer.contract : null;

  function markOption(mark: Mark): HTMLElement {
    const isBeside = stepsBetween(hero, mark) === 1;
    const where = isBeside
      ? "Beside you: it is done at once."
      : `${capitalise(bearing(hero, mark))}: you walk there, and do it.`;
    const made = option(
      `${VERBS[mark.act]} ${the(mark.name)}`,
      `${EFFECTS[mark.act]} ${where}`,
      () => {
        dialog.close();
        betray(play, mark.act);
      },
    );
    made.classList.add("danger");
    return made;
  }

  const dialog = openDialog({
    title: `Betray ${titleOf(against)}?`,
    className: "war-dialog",
    onClose,
    body: [
      opening(
        `A messenger from ${titleOf(from)} slips you an offer. It stands for as long as you have trust to sell, but only at their front against ${titleOf(against)}, before it is over.`,
      ),
      section("It costs", [
        costs([
          `Favour with ${titleOf(against)} falls to ${standing(favour.against)}. They never deal with you again.`,
          victim.sworn && "You lose their boon.",
          war.front?.stage === "before" && "The battle starts at once, wherever you stand.",
          ...war.followers.flatMap(({ name, companion }) =>
            companion?.kind.objection.fact === "betrayed"
              ? `${name} will not stand for it, and would leave you.`
              : [],
          ),
          turncoats.length > 0 && `${capitalise(listOf(turncoats))} will turn on you.`,
          contract?.state === "accepted" &&
            `Your contract is broken, and its ${contract.gold} gold lost.`,
          `${victim.captain.name} will hunt you, until one of you is dead.`,
        ]),
      ]),
      section("It pays", [
        el(
          "p",
          { class: "trophy" },
          el("b", {}, capitalise(trophy.name)),
          `, which nothing else gives. ${trophy.text}`,
        ),
        el(
          "p",
          { class: "good" },
          `Favour with ${titleOf(from)} becomes ${standing(favour.from)}.`,
        ),
      ]),
      marks.length > 0
        ? section("To take it", [
            marks.map(markOption),
            isCaptainUnseen &&
              el("p", { class: "muted" }, `Or strike ${victim.captain.name}, once in sight.`),
          ])
        : el("p", { class: "muted" }, "There is no such front just now."),
    ],
    actions: button("Keep faith for now", () => dialog.close()),
  });
}
