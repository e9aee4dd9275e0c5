/** Gives the page a bot's commands as a player would: by key presses alone. */

import { isDeepStrictEqual } from "node:util";
import type { CDPSession, Page } from "@playwright/test";
import { chooseAttack, riskOf } from "../../../src/assist";
import type { Aim, Command, GameState, View } from "../../../src/engine";
import { directionTowards, type Point, samePoint, stepFrom } from "../../../src/grid/point";
import { capitalise } from "../../../src/log";
import { isThreatened } from "../../../src/ui/play/war/prompts";
import { foresee, observe, preview } from "../../engine/game";
import { expect, readMap } from ".";
import { advance, content, rulesOf } from "./plans";

/** For `test.use`. With no graphics card, painting a large moving map is most of a long test. */
export const LONG_PLAY = { viewport: { width: 568, height: 320 } };

const ARROWS = { north: "ArrowUp", south: "ArrowDown", east: "ArrowRight", west: "ArrowLeft" };

/** After these a card opens by itself. */
const NEWS = ["pickFound", "frontAnnounced", "betrayalOffered", "paid", "yielded"];

const sessions = new WeakMap<Page, CDPSession>();

/** Sends presses without waiting for each, as a fast typist does. They arrive in order. */
async function createTypist(page: Page) {
  const session = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, session);
  let sent: Promise<unknown>[] = [];
  return {
    type(key: string, code = key) {
      for (const type of ["rawKeyDown", "keyUp"] as const) {
        sent.push(session.send("Input.dispatchKeyEvent", { type, key, code }));
      }
    },
    async finish() {
      await Promise.all(sent);
      sent = [];
    },
  };
}

/** Moves the focus down a dialog to the button whose name begins or ends so, and presses it. */
export async function chooseByKeys(page: Page, label: string, last = false): Promise<void> {
  const steps = await page.waitForFunction(
    ({ label, last }) => {
      const dialog = [...document.querySelectorAll("dialog")].at(-1);
      const buttons = [...(dialog?.querySelectorAll("button:not(.dialog-close)") ?? [])];
      const matches = buttons
        .map((button) => button.ariaLabel ?? button.textContent.trim())
        .map((name) => name.startsWith(label) || name.endsWith(label));
      const wanted = last ? matches.lastIndexOf(true) : matches.indexOf(true);
      return wanted >= 0 && { down: wanted - buttons.indexOf(document.activeElement) };
    },
    { label, last },
  );
  const { down } = await steps.jsonValue();
  const typist = await createTypist(page);
  for (let i = 0; i < Math.abs(down); i++) typist.type(down > 0 ? "ArrowDown" : "ArrowUp");
  await typist.finish();
  await page.keyboard.press("Enter");
}

/** Null when nothing is being aimed. */
function cursorTile(page: Page): Promise<Point | null> {
  return page.evaluate(() => {
    if (!document.querySelector("#forecast")) return null;
    const shift = document.querySelector("#map .cursor").style.translate;
    const [x = 0, y = 0] = shift.split(" ").map((percent) => Number.parseInt(percent, 10) / 100);
    return { x, y };
  });
}

async function aimByKeys(page: Page, aim: Aim, target: Point) {
  let cursor = await cursorTile(page);
  // What has no target to choose has been done already.
  if (!cursor) return;
  const typist = await createTypist(page);
  while (aim !== "self" && !samePoint(cursor, target)) {
    const direction = directionTowards(cursor, target);
    typist.type(ARROWS[direction]);
    cursor = stepFrom(cursor, direction);
  }
  await typist.finish();
  await page.keyboard.press("Enter");
}

async function throughBag(page: Page, item: string, verb: string, isWorn = false) {
  await page.keyboard.press("i");
  await chooseByKeys(page, capitalise(content.items.get(item).name), !isWorn);
  await chooseByKeys(page, verb);
}

export async function closeDialogs(page: Page): Promise<void> {
  while (await page.evaluate(() => document.querySelector("dialog") !== null))
    await page.keyboard.press("Escape");
}

async function throughSheet(page: Page, kind: "talent" | "spell" | "reward", choice: string) {
  await page.keyboard.press("c");
  // In a crowd the offer opens late, as a boss's trophies do with motion on, and may have taken that key.
  if (await page.getByRole("dialog", { name: /^(A trophy|The prize|Choose a)| yields$/ }).count()) {
    await closeDialogs(page);
    await page.keyboard.press("c");
  }
  await chooseByKeys(page, `Choose a ${kind}`);
  await chooseByKeys(page, choice);
}

/** The key that opens one of the war's cards, and then the buttons to press. */
function wayThroughCards({ war }: View, command: Command): string[] {
  const { name, shortName } = content.factions.get(command.faction) ?? {};
  switch (command.type) {
    case "back": {
      const isBare = Object.values(war.front.armies).some(
        ({ faction, contract }) => faction.name === name && (!contract || contract.isDemand),
      );
      const fight = isBare ? `Fight for the ${shortName}` : `Just fight: ${name}`;
      return ["q", command.contract ? `Take contract: ${name}` : fight];
    }
    case "prepare":
      return ["q", "Prepare", capitalise(content.preparations.get(command.preparation).name)];
    case "standAlone":
      return ["q", "Stand alone"];
    case "signal":
      return ["q", "Start it now"];
    case "swear":
      return ["p", `: ${name}`, "Swear"];
    case "leave":
      return ["p", `: ${name}`, "Leave the", "Give back"];
    case "makeAmends":
      return ["p", `: ${name}`, "Pay"];

    case "betray": {
      const { act } = war.offer.marks.find((mark) => samePoint(mark, command.target));
      return ["p", "The offer", { banner: "Fell", captain: "Strike", gate: "Open" }[act]];
    }
    case "order": {
      if (command.ally === null) return ["o", `All ${command.order}`];
      const { name } = war.followers.find(({ id }) => id === command.ally);
      return ["o", `${capitalise(command.order)}: ${name}`];
    }
    default:
      throw new Error(`No keys for ${command.type}`);
  }
}

/** The commands that take a dialog or a cursor, and so must wait for the page. */
async function converse(page: Page, view: View, command: Command) {
  const { keyboard } = page;
  const { hero } = view;
  const bump = (target: Point) => keyboard.press(ARROWS[directionTowards(hero, target)]);
  switch (command.type) {
    case "move":
      await keyboard.press(ARROWS[command.direction]);
      if (await page.locator("dialog .danger").count()) {
        await keyboard.press("ArrowRight");
        await keyboard.press("Enter");
      }
      return;
    case "attack":
      await keyboard.press("t");
      return aimByKeys(page, "foe", command.target);
    case "cast": {
      const isCast = ({ kind }) => kind.id === command.spell;
      const { name, power } = [...hero.spells, ...hero.factionSpells].find(isCast).kind;
      // A faction's spell is in no slot, and has the key 0.
      await keyboard.press(String(hero.spells.findIndex(isCast) + 1));
      if (await page.locator("dialog").count()) await chooseByKeys(page, capitalise(name));
      return aimByKeys(page, power.aim, command.target);
    }
    case "use": {
      const { group, use } = content.items.get(command.item);
      await throughBag(page, command.item, group === "scroll" ? "Read" : "Drink");
      return aimByKeys(page, use.aim, command.target);
    }
    case "throw": {
      const aim = content.items.get(command.item).thrown?.aim ?? "tile";
      await throughBag(page, command.item, aim === "ally" ? "Give" : "Throw");
      return aimByKeys(page, aim, command.target);
    }
    case "equip":
      return throughBag(page, command.item, "Equip");
    case "drop":
      return throughBag(page, command.item, "Drop");
    case "unequip":
      return throughBag(page, hero.worn[command.slot].id, "Remove", true);
    case "pickUp":
      return keyboard.press("g");
    case "learn":
      return throughSheet(page, "talent", capitalise(content.talents.get(command.talent).name));
    case "study":
      return throughSheet(page, "spell", capitalise(content.spells.get(command.spell).name));
    case "choose":
      await throughSheet(page, "reward", `Take: ${content.items.get(command.item).name}`);
      return closeDialogs(page);
    case "sell":
      await bump(command.target);
      await chooseByKeys(page, "Sell");
      await chooseByKeys(page, capitalise(content.items.get(command.item).name));
      return keyboard.press("Escape");
    case "raise":
      return bump(command.target);
    case "verdict":
      await keyboard.press("g");
      await chooseByKeys(page, `${capitalise(command.verdict)} ${view.war.captive.captain.name}`);
      return closeDialogs(page);
    case "join":
    case "pray":
      await bump(command.target);
      return chooseByKeys(page, command.type === "join" ? "Swear" : "Pray");
    case "rob":
      await bump(command.target);
      // Only the first lock is asked about, and one that has a price.
      if (await page.locator("dialog .danger").count()) await chooseByKeys(page, "Break a lock");
      return;
    case "throwStone":
      await keyboard.press("r");
      return aimByKeys(page, "tile", command.target);
    case "improve":
      await bump(command.target);
      await chooseByKeys(page, command.slot === "weapon" ? "Sharpen" : "Strengthen");
      await chooseByKeys(page, "Pay");
      return keyboard.press("Escape");
    case "buy":
      await bump(command.target);
      await chooseByKeys(page, capitalise(content.items.get(command.item).name));
      await chooseByKeys(page, "Buy");
      return keyboard.press("Escape");
    default: {
      const [key, ...labels] = wayThroughCards(view, command);
      await keyboard.press(key);
      for (const label of labels) await chooseByKeys(page, label);
      return closeDialogs(page);
    }
  }
}

/** The one key that does it, where the page will ask nothing back. */
function plainKey(state: GameState, view: View, command: Command): string | null {
  const rules = rulesOf(state.setup);
  const outcome = foresee(state, rules).forecast(command);
  if (!outcome.ok || riskOf(view, command, outcome, null)) return null;
  if (command.type === "wait") return "Space";
  if (command.type === "move") return ARROWS[command.direction];
  // Attack asks before a turn that could kill.
  const isDeadly = () => foresee(state, rules).dangerAfter(command) >= view.hero.health;
  if (command.type !== "attack" || isDeadly()) return null;
  const choice = chooseAttack(view, (tried) => preview(state, tried, rules));
  return isDeepStrictEqual(choice.command, command) ? "f" : null;
}

async function expectInStep(page: Page, { turn, level, hero }: GameState) {
  await expect(page.locator("#map")).toHaveAttribute("data-depth", String(level.depth));
  await expect(page.locator("#map")).toHaveAttribute("aria-busy", "false");
  expect(await readMap(page)).toMatchObject({ turn, x: hero.x, y: hero.y });
}

/** `state` is the page's game as it stands. It is played alongside, and the two must agree. */
export async function playByKeys(page: Page, state: GameState, commands: readonly Command[]) {
  const typist = await createTypist(page);
  let hasNews = true;
  for (const command of commands) {
    const view = observe(state, rulesOf(state.setup));
    const key = plainKey(state, view, command);
    const mayBeOffered = hasNews || view.hero.talentOffers.length > 0;
    if (mayBeOffered || !key) await typist.finish();
    if (mayBeOffered) await closeDialogs(page);
    // The war's cards wait until no foe is after the hero.
    hasNews &&= isThreatened(view);
    if (key) typist.type(key);
    else await converse(page, view, command);

    const events = advance(state, command);
    hasNews ||= state.level.depth !== view.depth || events.some(({ type }) => NEWS.includes(type));
    if (state.level.depth === view.depth) continue;
    await typist.finish();
    await expectInStep(page, state);
  }
  await typist.finish();
  await expectInStep(page, state);
}
