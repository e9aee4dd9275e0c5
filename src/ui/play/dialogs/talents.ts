/** The choices that a new level brings: first any spell, then the talent. */
import type { ClassKind, Command, Entry, HeroView } from "../../../engine";
import { capitalise } from "../../../log";
import { describeSpell } from "../../../log/describe";
import { button, type Child, type DialogOptions, el, openDialog } from "../../kit";
import type { Play } from "../play";
import { opening, option } from "./parts";

export function isChoiceOwed({ spellOffers, talentOffers }: HeroView): boolean {
  return spellOffers.length > 0 || talentOffers.length > 0;
}

function isPartOf({ spells, talents }: ClassKind["builds"][number], { id }: Entry): boolean {
  return spells.includes(id) || talents.includes(id);
}

/** With the build that it belongs to, so that a player can see what goes together. */
function titleOf({ builds }: ClassKind, offer: Entry): Child {
  const build = builds.find((each) => isPartOf(each, offer));
  return [capitalise(offer.name), build && [" ", el("span", { class: "price good" }, build.name)]];
}

export function openTalents(play: Play): void {
  const { run, driver } = play;
  const { level, heroClass, spellOffers, talentOffers } = run.view.hero;

  function choose(command: Command): void {
    dialog.close();
    driver.send(command);
    if (isChoiceOwed(run.view.hero)) openTalents(play);
  }

  function spellPage(): DialogOptions {
    const options = spellOffers.map((kind) => {
      const now = run.foresight.current.spell(kind);
      const facts = `${now.mana} mana. ${describeSpell(now).join(" ")}`;
      return option(titleOf(heroClass, kind), [kind.text, " ", el("br"), facts], () =>
        choose({ type: "study", spell: kind.id }),
      );
    });
    return {
      title: "Choose a spell",
      body: [opening("You learn one of these, and never the other."), options],
    };
  }

  function talentPage(): DialogOptions {
    const options = talentOffers.map((kind) =>
      option(titleOf(heroClass, kind), kind.text, () => choose({ type: "learn", talent: kind.id })),
    );
    return {
      title: "Choose a talent",
      body: [
        opening(
          `You are level ${level}. A talent lasts the whole run, and choosing takes no turn.`,
        ),
        options,
      ],
    };
  }

  const { title, body } = spellOffers.length > 0 ? spellPage() : talentPage();
  const offers = spellOffers.length > 0 ? spellOffers : talentOffers;
  const builds = heroClass.builds
    .filter((build) => offers.some((offer) => isPartOf(build, offer)))
    .map(({ name, text }) =>
      el("p", { class: "muted" }, el("span", { class: "good" }, `${name}: `), text),
    );
  const dialog = openDialog({
    title,
    body: [body, builds],
    actions: button("Later", () => dialog.close()),
  });
}
