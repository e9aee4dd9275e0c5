import { describe, expect, test } from "vitest";
import { chooseAttack, foesInView } from "../../src/assist";
import { createBot, startGame } from "../../src/bot/runner";
import { contentFor } from "../../src/content";
import { observe, preview, step } from "./game";

const content = contentFor([]);
const CLASSES = [...content.classes.keys()];
const GAMES = Array.from({ length: 20 }, (_, index) => ({
  seed: `opening ${index}`,
  heroClass: CLASSES[index % CLASSES.length],
  quest: "descent",
  layouts: index % 2 === 0 ? "local" : "api",
}));

/** Has the novice bot play until the view satisfies `until`. */
function newcomer(game) {
  const state = startGame(game, content);
  const bot = createBot("novice");
  const look = () => observe(state, content);
  const tryOut = (command) => preview(state, command, content);
  const send = (command) => expect(step(state, command, content).ok).toBe(true);
  function playUntil(until) {
    while (!until(look())) {
      expect(state.turn).toBeLessThan(120);
      send(bot.choose(look(), tryOut));
    }
    return look();
  }
  return { state, look, tryOut, send, playUntil };
}

describe.each(GAMES)("a $heroClass on $layouts seed '$seed'", (game) => {
  test("meets a plain foe, an announced attack, a keg and a front, in that order", () => {
    const { state, look, tryOut, send, playUntil } = newcomer(game);
    const first = foesInView(playUntil((view) => foesInView(view).length > 0));
    expect(first.map(({ kind }) => kind.id)).toEqual(["kobold"]);
    let presses = 0;
    for (; state.tally.kills === 0; presses++) send(chooseAttack(look(), tryOut).command);
    expect(presses).toBeLessThanOrEqual(6);

    const isKeg = ({ kind }) => kind.id === "powder_keg";
    const threatened = playUntil(({ threats, props }) => threats.length > 0 || props.some(isKeg));
    expect(threatened.threats).toMatchObject([{ avoidable: true }]);

    const armed = playUntil(({ props }) => props.some(isKeg));
    expect(armed.war.front).toBeNull();
    const { x, y } = armed.props.find(isKeg);
    send({ type: "throw", item: "oil_potion", target: { x, y } });
    expect(foesInView(armed).every(({ intent }) => intent === "asleep")).toBe(true);
    expect(state.hero.health).toBeGreaterThanOrEqual(armed.hero.health);
    expect(state.tally.kills).toBeGreaterThan(armed.kills);

    playUntil(({ war }) => war.front !== null);
  });
});
