import { type ClassKind, lookUp, type View } from "../../../engine";
import { armourText, capitalise, goalOf } from "../../../log";
import { conditionFacts } from "../../../log/captions";
import { describeSpell } from "../../../log/describe";
import { button, el, facts, openDialog } from "../../kit";
import { choicesOwed, type Offer } from "../offers";
import type { Play } from "../play";
import { entry, section } from "./parts";

function goal({ won, setup, hero }: View): string {
  if (won) return "Your quest is won. Go as deep as you dare.";
  if (hero.hasRelic) return "Carry the relic up and out of level 1.";
  return `${capitalise(goalOf(setup.quest))}.`;
}

export function openCharacter(play: Play): void {
  const { view, content, foresight } = play.run;
  const { hero, setup } = view;
  const { heroClass, enchantments, experienceNeeded } = hero;
  const improved = (how: string, level: number): string => (level > 0 ? `, ${how} +${level}` : "");
  const isOpenOrKnown = ({ spell, level }: ClassKind["spells"][number]): boolean =>
    level > hero.level ||
    [...hero.spellOffers, ...hero.spells.map(({ kind }) => kind)].some(({ id }) => id === spell);
  const spells = heroClass.spells.filter(isOpenOrKnown).map(({ spell, level, isChoice }) => {
    const kind = lookUp(content.spells, spell);
    const known = hero.spells.find((each) => each.kind.id === spell);
    const text = [kind.text, ...(known ? describeSpell(foresight.current.spell(kind)) : [])].join(
      " ",
    );
    return entry(
      { ...kind, text },
      known ? ` (${known.mana} mana)` : ` (${isChoice ? "a choice at" : "from"} level ${level})`,
    );
  });

  function owed({ label, accept }: Offer): HTMLElement {
    const choose = (): void => {
      dialog.close();
      accept(play);
    };
    return button(`Choose a ${label.toLowerCase()}`, choose, { class: "primary" });
  }

  const dialog = openDialog({
    title: `${setup.name}, level ${hero.level} ${heroClass.name}`,
    className: "wide sheet",
    body: [
      el("p", {}, goal(view)),
      facts([
        ["Health", `${hero.health}/${hero.maxHealth}`],
        ["Mana", `${hero.mana}/${hero.maxMana}`],
        ["Experience", experienceNeeded ? `${hero.experience}/${experienceNeeded}` : "full"],
        [
          "Damage",
          `${hero.damageNow}, ${hero.fighter}${improved("sharpened", enchantments.weapon)}`,
        ],
        ["Armour", `${armourText(hero.armourNow)}${improved("ward", enchantments.armour)}`],
        ["Gold", hero.gold],
        ["Dungeon level", view.depth],
        ["Points", view.score.total],
        ["Kills", view.kills],
        ["Turns", view.turn],
      ]),
      section(
        "Conditions",
        conditionFacts(hero).map((text) => el("p", {}, text)),
      ),
      section(
        "Trophies",
        hero.trophies.map((trophy) => entry(trophy)),
      ),
      section(
        "Trinkets",
        hero.trinkets.map((trinket) => entry(trinket)),
      ),
      section("Spells", [
        spells,
        hero.factionSpells.map(({ kind, mana }) => entry(kind, ` (${mana} mana)`)),
      ]),
      section("Trait and talents", [
        entry({ name: heroClass.traitName, text: heroClass.traitText }),
        hero.talents.map((talent) => entry(talent)),
      ]),
    ],
    actions: choicesOwed(view).map(owed),
  });
}
