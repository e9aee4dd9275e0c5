// @vitest-environment jsdom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BUILT_IN_POTIONS, toRecord } from "../../../src/potions";
import { openSaves } from "../../../src/saves";
import { markPage } from "../../../src/server/site";

const ELIXIR = { name: "elixir", potionClass: "life" };
const manyBrews = (length) =>
  Array.from({ length }, (_, n) => ({ name: `brew_${n}`, potionClass: "fire" }));

beforeEach(() => {
  // The shelf remembers the server's list for as long as the page lives.
  vi.resetModules();
  document.documentElement.innerHTML = "<head></head><body></body>";
  Element.prototype.scrollIntoView = () => {};
  vi.stubGlobal("fetch", vi.fn());
});
afterEach(() => vi.useRealTimers());

function comeFromServer(answer) {
  document.documentElement.innerHTML = markPage(document.documentElement.innerHTML);
  fetch.mockImplementation(answer);
}

const listing = (potions) => async () =>
  Response.json([...BUILT_IN_POTIONS, ...potions].map(toRecord));

async function openShelf() {
  const shelf = await import("../../../src/ui/apothecary/shelf");
  shelf.refreshSharedPotions();
  return shelf;
}

async function openPanel(potions = []) {
  const { apothecaryPanel } = await import("../../../src/ui/apothecary");
  const profile = openSaves(null);
  profile.brews.update({ potions });
  document.body.append(apothecaryPanel({ profile, signal: new AbortController().signal }));
  return profile;
}

const all = (selector) => [...document.querySelectorAll(selector)];
const press = (text) =>
  all("button")
    .find((each) => each.textContent === text)
    .click();
const titles = () => all("li h3").map((title) => title.textContent);
const status = () => document.querySelector("[role=status]").textContent;

function enter(label, value) {
  const { control } = all("label").find((each) => each.textContent.startsWith(label));
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

async function brew(name) {
  enter("Name", name);
  press("Brew it");
  // Nothing here waits on a real network, so it is all over before the next task.
  await new Promise((resolve) => setTimeout(resolve));
  return all("[role=alert], [role=status] > p")
    .map((line) => line.textContent)
    .join("");
}

test("on a static host a new run gets this browser's brews, and nothing is fetched", async () => {
  expect(await (await openShelf()).brewsForNewRun([ELIXIR])).toEqual([ELIXIR]);
  expect(fetch).not.toHaveBeenCalled();
});

test("a new run gets each brew once, the server's first, and no built-in potion", async () => {
  vi.useFakeTimers();
  const theirs = { name: "elixir", potionClass: "poison" };
  const tonic = { name: "tonic", potionClass: "mana" };
  comeFromServer(listing([theirs]));
  const brews = await (await openShelf()).brewsForNewRun([ELIXIR, tonic, BUILT_IN_POTIONS[0]]);
  expect(new Set(brews)).toEqual(new Set([theirs, tonic]));
});

test.each([
  ["is out of reach", () => Promise.reject(new TypeError("Failed to fetch"))],
  ["sends a web page", async () => new Response("<h1>Bad gateway</h1>", { status: 502 })],
  ["sends potions that break the rules", listing([{ name: "<b>", potionClass: "life" }])],
  ["never answers", () => new Promise(() => {})],
])("a run starts all the same when the server %s", async (_fault, answer) => {
  vi.useFakeTimers();
  comeFromServer(answer);
  const brews = (await openShelf()).brewsForNewRun([ELIXIR]);
  await vi.advanceTimersByTimeAsync(250);
  expect(await brews).toEqual([ELIXIR]);
});

test("a run takes 16 of a long catalogue, and not always the same", async () => {
  const { brewsForNewRun } = await openShelf();
  vi.spyOn(Math, "random").mockReturnValueOnce(0.1).mockReturnValueOnce(0.2);
  const first = await brewsForNewRun(manyBrews(100));
  expect(new Set(first.map(({ name }) => name)).size).toBe(16);
  expect(await brewsForNewRun(manyBrews(100))).not.toEqual(first);
});

test("the catalogue filters by type, class and either spelling of a name", async () => {
  await openPanel([ELIXIR]);
  expect(status()).toBe("17 potions.");
  enter("Type", "active");
  expect(status()).toBe("6 of 17 potions.");
  enter("Class", "fire");
  expect(titles()).toEqual(["Oil potion", "Exploding potion", "Fulminating potion"]);
  enter("Class", "mana");
  expect(status()).toBe("No potion matches.");
  enter("Type", "");
  for (const name of ["light_mana_potion", " Light Mana"]) {
    enter("Find by name", name);
    expect(titles()).toEqual(["Light mana potion"]);
  }
});

test("a long catalogue can be read to its end", async () => {
  await openPanel(manyBrews(40));
  expect(titles()).toHaveLength(48);
  press("Show more");
  expect(titles()).toHaveLength(56);
  expect(document.activeElement).toBe(all("li")[48]);
});

test("brewing for this browser follows the catalogue's rules", async () => {
  const { brews } = await openPanel();
  press("Brew a potion");
  expect(await brew("ale")).toBe("potion_name must be 4 to 64 characters long.");
  expect(await brew("oil_potion")).toContain("oil_potion is already taken");
  expect(await brew("elixir ")).toBe("You brew elixir for this browser.");
  expect(await brew("elixir")).toContain("elixir is already taken");
  expect(brews.get().potions).toEqual([ELIXIR]);
});

test("a brew that the server never got is not made, and the form keeps its name", async () => {
  comeFromServer(() => Promise.reject(new TypeError("Failed to fetch")));
  const { brews } = await openPanel();
  press("Brew a potion");
  enter("Admin token", "admin");
  expect(await brew("elixir")).toContain("The server did not answer");
  expect(brews.get().potions).toEqual([]);
  expect(document.querySelector("#brew-name").value).toBe("elixir");
});
