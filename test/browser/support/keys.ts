/** Gives the page a bot's commands as a player would: by key presses alone. */
import { isDeepStrictEqual } from "node:util";
import type { CDPSession, Page } from "@playwright/test";
import { chooseAttack, riskOf } from "../../../src/assist";
import {
  type Aim,
  type Command,
  foresee,
  type GameState,
  observe,
  preview,
  type View,
} from "../../../src/engine";
import { directionTowards, type Point, samePoint, stepFrom } from "../../../src/grid/point";
import { capitalise } from "../../../src/log";
import { expect, readMap } from ".";
import { advance, content } from "./plans";

/** For `test.use`. With no graphics card, painting a large moving map is most of a long test. */
export const LONG_PLAY = { viewport: { width: 568, height: 320 } };

const ARROWS = { north: "ArrowUp", south: "ArrowDown", east: "ArrowRight", west: "ArrowLeft" };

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

/** Moves the focus down a dialog to the button whose text begins so, and presses it. */
export async function chooseByKeys(page: Page, label: string, last = false): Promise<void> {
  const steps = await page.waitForFunction(
    ({ label, last }) => {
      const dialog = [...document.querySelectorAll("dialog")].at(-1);
      const buttons = [...(dialog?.querySelectorAll("button:not(.dialog-close)") ?? [])];
      const matches = buttons.map((button) => button.textContent.trim().startsWith(label));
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

async function cursorTile(page: Page): Promise<Point> {
  const shift = await page.locator("#map .cursor").evaluate((mark) => mark.style.translate);
  const [x = 0, y = 0] = shift.split(" ").map((percent) => Number.parseInt(percent, 10) / 100);
  return { x, y };
}

async function aimByKeys(page: Page, aim: Aim, target: Point) {
  // What has no target to choose has been done already.
  if ((await page.locator(".actions", { hasText: "Cancel" }).count()) === 0) return;
  let cursor = await cursorTile(page);
  while (aim !== "self" && !samePoint(cursor, target)) {
    const direction = directionTowards(cursor, target);
    await page.keyboard.press(ARROWS[direction]);
    cursor = stepFrom(cursor, direction);
  }
  await page.keyboard.press("Enter");
}

async function throughBag(page: Page, item: string, verb: string, isWorn = false) {
  await page.keyboard.press("i");
  await chooseByKeys(page, capitalise(content.items.get(item).name), !isWorn);
  await chooseByKeys(page, verb);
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
      const slot = hero.spells.findIndex(({ kind }) => kind.id === command.spell);
      await keyboard.press(String(slot + 1));
      return aimByKeys(page, hero.spells[slot].kind.power.aim, command.target);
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
      await keyboard.press("c");
      await chooseByKeys(page, "Choose a talent");
      await chooseByKeys(page, capitalise(content.talents.get(command.talent).name));
      return;
    case "join":
    case "pray":
      await bump(command.target);
      return chooseByKeys(page, capitalise(command.type));
    case "buy":
      await bump(command.target);
      await chooseByKeys(page, capitalise(content.items.get(command.item).name));
      await chooseByKeys(page, "Buy");
      return keyboard.press("Escape");
    case "leave":
      await keyboard.press("p");
      await chooseByKeys(page, `Leave the ${content.factions.get(command.faction).name}`);
      return chooseByKeys(page, "Break the oath");
    default:
      throw new Error(`No keys for ${command.type}`);
  }
}

/** The one key that does it, where the page will ask nothing back. */
function plainKey(state: GameState, view: View, command: Command): string | null {
  const outcome = foresee(state, content).forecast(command);
  if (!outcome.ok || riskOf(view, command, outcome, null)) return null;
  if (command.type === "wait") return "Space";
  if (command.type === "move") return ARROWS[command.direction];
  if (command.type !== "attack") return null;
  const choice = chooseAttack(view, (tried) => preview(state, tried, content));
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
  for (const command of commands) {
    const view = observe(state, content);
    const key = plainKey(state, view, command);
    const mayBeOffered = view.hero.talentOffers.length > 0;
    if (mayBeOffered || !key) await typist.finish();
    if (mayBeOffered && (await page.locator("dialog").count())) await page.keyboard.press("Escape");
    if (key) typist.type(key);
    else await converse(page, view, command);
    advance(state, command);
    if (state.level.depth === view.depth) continue;
    await typist.finish();
    await expectInStep(page, state);
  }
  await typist.finish();
  await expectInStep(page, state);
}
