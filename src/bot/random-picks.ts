import type { Command, View } from "../engine";
import { createRng, pick } from "../grid/random";
import type { Bot } from "./types";

/** Every answer to the choice that a command makes. Empty if it makes none. */
function answersLike({ type }: Command, { hero }: View): Command[] {
  if (type === "learn") return hero.talentOffers.map(({ id }) => ({ type, talent: id }));
  if (type === "study") return hero.spellOffers.map(({ id }) => ({ type, spell: id }));
  if (type !== "choose") return [];
  return (hero.pick?.options ?? []).map(({ kind }) => ({ type, item: kind.id }));
}

/** It plays as the bot does, but takes talents, spells and rewards by chance, which shows what choosing is worth. */
export function withRandomPicks(bot: Bot, seed: string): Bot {
  const rng = createRng(seed, "random picks");
  return {
    get walked() {
      return bot.walked;
    },
    choose(view, preview) {
      const command = bot.choose(view, preview);
      return pick(rng, answersLike(command, view)) ?? command;
    },
  };
}
