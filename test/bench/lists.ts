/** Whether the screens that list runs grow slower with a player's hoard of them. */
import type { Page } from "@playwright/test";
import { listHall, listRuns } from "../../src/saves";
import { seal } from "../../src/saves/envelope";
import { fixtureRecords } from "../saves/fixtures";
import { FakeStorage, storageKey } from "../saves/storage";
import { doomedSave, visit } from "../saves/visit";
import { type Figure, ms, ratio } from "./figure";
import { type Lab, STILL } from "./lab";
import { cpuDuring, cpuSoFar, median } from "./measure";

const ROUNDS = 5;

/** Saves and a hall as they stand after play: the lists have been seen, and one run is about to end. */
async function hoard(saves: number, entries: number) {
  const storage = new FakeStorage();
  const won = fixtureRecords("won").filter(({ kind }) => kind !== "replay");
  const lost = fixtureRecords("everything").findLast(({ kind }) => kind === "champion");
  for (let index = 0; index < entries; index++) {
    const id = String(index).padStart(12, "0");
    for (const record of index < saves ? won : [lost]) {
      const copy = seal({ ...record, id, savedAt: index });
      storage.setItem(storageKey(record.kind, id), JSON.stringify(copy));
    }
  }
  const { records } = visit(storage);
  records.put(await doomedSave());
  listRuns(records);
  listHall(records);
  return [...storage.items];
}

function press(page: Page, name: string) {
  return page.locator(`button:text-is("${name}")`).first().press("Enter");
}

/** Waits for the frame that shows it. */
async function shown(page: Page, selector: string) {
  await page.waitForFunction((wanted) => document.querySelector(wanted), selector);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

/** Each screen is opened first thing after a load, when nothing has been read into memory. */
function visitLists(lab: Lab, items: [string, string][]): Promise<Record<string, number>> {
  return lab.onBlankPage(STILL, async (probe) => {
    const { page } = probe;
    const times: Record<string, number> = {};
    const load = async () => {
      await page.goto(lab.url, { waitUntil: "networkidle" });
      await shown(page, ".menu-continue");
    };
    const time = async (label: string, act: () => Promise<unknown>, sign: string) => {
      times[label] = await cpuDuring(probe, () => act().then(() => shown(page, sign)));
    };
    const confirm = () => page.locator("dialog .danger").press("Enter");

    await page.goto(lab.url);
    await page.evaluate((all) => {
      for (const [key, text] of all) localStorage.setItem(key, text);
    }, items);
    await page.goto("about:blank");
    await load();
    times["The menu"] = await cpuSoFar(probe);
    await time("Saved games", () => press(page, "Saved games"), "li.entry");
    await page.locator("li.entry .danger").last().press("Enter");
    await time("Deleting a save", confirm, "body:not(:has(dialog))");
    await load();
    await time("The hall", () => press(page, "Hall of champions"), ".champion");
    await page.locator('select[id="filter-Result"]').selectOption("Lost");
    await page.locator(".champion").first().press("Enter");
    await press(page, "Delete");
    await time("Deleting from the hall", confirm, ".champion");
    await load();
    await press(page, "Continue");
    await shown(page, "#map[data-turn]");
    await page.keyboard.press(".");
    await time("The ending", confirm, ".ending");
    return times;
  });
}

export async function lists(lab: Lab): Promise<Figure[]> {
  const [usual, tenfold] = [await hoard(5, 300), await hoard(50, 3000)];
  const [few, many] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    few.push(await visitLists(lab, usual));
    many.push(await visitLists(lab, tenfold));
  }
  return Object.keys(few[0]).map((screen) => {
    const [large, small] = [many, few].map((all) => median(all.map((times) => times[screen])));
    const label = `${screen}, with 50 won saves and 3,000 hall entries against a tenth as many`;
    return ratio(label, large, small, 2, ms);
  });
}
