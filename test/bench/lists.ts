/** Whether the screens that list runs grow slower with a player's hoard of them. */
import type { Locator, Page } from "@playwright/test";
import { listHall, listRuns } from "../../src/saves";
import { seal } from "../../src/saves/envelope";
import { fixtureRecords } from "../saves/fixtures";
import { FakeStorage, storageKey } from "../saves/storage";
import { doomedRun, doomedSave, visit, wait } from "../saves/visit";
import { type Figure, ms, ratio } from "./figure";
import { type Lab, STILL } from "./lab";
import { cpuDuring, cpuSoFar, median } from "./measure";

const ROUNDS = 5;

/** Saves and a hall as they stand after play: the lists have been seen, and one run is about to end. */
async function hoard(saves: number, entries: number) {
  const storage = new FakeStorage();
  const won = fixtureRecords("won").filter(({ kind }) => kind !== "replay");
  // An early death, since 3,000 long stories and 50 saves do not fit in a browser's storage together.
  const early = visit(null);
  const doomed = await doomedRun(early);
  wait(doomed);
  const lost = early.records.read("champion", doomed.id).envelope;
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

function buttonOn(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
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
    // The button is found first, so that Playwright's own search is not counted.
    const time = async (label: string, button: Locator, sign: string) => {
      await button.focus();
      await shown(page, "body");
      times[label] = await cpuDuring(probe, async () => {
        await page.keyboard.press("Enter");
        await shown(page, sign);
      });
    };
    const confirm = page.locator("dialog .danger");

    await page.goto(lab.url);
    await page.evaluate((all) => {
      for (const [key, text] of all) localStorage.setItem(key, text);
    }, items);
    await page.reload();
    // The game moves what is finished to IndexedDB, once.
    const hasMoved = () =>
      Object.keys(localStorage).filter((key) => /:(run|champion):/.test(key)).length === 1;
    await page.waitForFunction(hasMoved, null, { polling: 500, timeout: 0 });
    await page.goto("about:blank");
    await load();
    times["The menu"] = await cpuSoFar(probe);
    await time("Saved games", buttonOn(page, "Saved games"), "li.entry");
    await page.locator("li.entry .danger").last().press("Enter");
    await time("Deleting a save", confirm, "body:not(:has(dialog))");
    await load();
    await time("The hall", buttonOn(page, "Hall of champions"), ".champion");
    await page.locator('select[id="filter-Result"]').selectOption("Lost");
    await page.locator(".champion").first().press("Enter");
    await buttonOn(page, "Delete").press("Enter");
    await time("Deleting from the hall", confirm, ".champion");
    await load();
    await buttonOn(page, "Continue").press("Enter");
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
