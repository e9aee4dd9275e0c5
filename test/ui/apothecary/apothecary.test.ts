import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BUILT_IN_POTIONS, toRecord } from "../../../src/potions";
import { openSaves } from "../../../src/saves";
import { markPage } from "../../../src/server/site";

const ELIXIR = { name: "elixir", potionClass: "life" };
const manyBrews = (length) =>
  Array.from({ length }, (_, n) => ({ name: `brew_${n}`, potionClass: "fire" }));

beforeEach(() => {
  // The catalogue remembers the server's list for as long as the page lives.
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

async function loadPage() {
  const catalogue = await import("../../../src/ui/apothecary/catalogue");
  catalogue.refreshSharedPotions();
  return catalogue;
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
  expect(await (await loadPage()).brewsForNewRun([ELIXIR])).toEqual([ELIXIR]);
  expect(fetch).not.toHaveBeenCalled();
});

test("a new run gets each brew once, the server's first, and no built-in potion", async () => {
  vi.useFakeTimers();
  const theirs = { name: "elixir", potionClass: "poison" };
  const tonic = { name: "tonic", potionClass: "mana" };
  comeFromServer(listing([theirs]));
  const brews = await (await loadPage()).brewsForNewRun([ELIXIR, tonic, BUILT_IN_POTIONS[0]]);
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
  const brews = (await loadPage()).brewsForNewRun([ELIXIR]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(await brews).toEqual([ELIXIR]);
});

test("a run takes 16 of a long catalogue, and not always the same", async () => {
  const { brewsForNewRun } = await loadPage();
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
  expect(await brew("ale")).toBe("A name must be 4 to 64 characters long.");
  expect(await brew("oil_potion")).toContain("“oil potion” is already taken");
  expect(await brew("elixir ")).toBe("You brew elixir for this browser.");
  expect(await brew("elixir")).toContain("“elixir” is already taken");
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

test("a name may be typed with spaces, and a bad one is refused in the form's own words", async () => {
  const { brews } = await openPanel();
  press("Brew a potion");
  expect(await brew("Dragon’s Breath")).toMatch(/^A name may hold only/);
  expect(await brew("-ale-")).toMatch(/^A name must start/);
  expect(await brew("Dragon  Breath")).toBe("You brew Dragon Breath for this browser.");
  expect(brews.get().potions).toEqual([{ name: "Dragon_Breath", potionClass: "life" }]);
});

test.each([
  [400, ["brew-name"], "The name “elixir” is already taken."],
  [401, ["brew-token"], "Its reason."],
  [500, [], "Its reason."],
  [503, [], "Its reason."],
])("a %i marks only the field at fault", async (code, marked, message) => {
  comeFromServer(async () => Response.json({ error: "Its reason." }, { status: code }));
  await openPanel();
  press("Brew a potion");
  enter("Admin token", "admin");
  expect(await brew("elixir")).toBe(message);
  expect(all("[aria-invalid=true]").map(({ id }) => id)).toEqual(marked);
});

test("a brew for everyone is done and listed, though the server's list never comes", async () => {
  comeFromServer(async (_url, { method }) =>
    method === "POST" ? Response.json({}, { status: 201 }) : new Promise(() => {}),
  );
  await openPanel();
  press("Brew a potion");
  enter("Admin token", "admin");
  expect(await brew("elixir")).toBe("You brew elixir for everyone.");
  press("Catalogue");
  expect(titles()).toContain("Life brew of elixir");
});

test("a new run's wait for the server counts from its own start, however slow the page was", async () => {
  vi.useFakeTimers();
  comeFromServer(() => new Promise((resolve) => setTimeout(resolve, 2500)).then(listing([ELIXIR])));
  const { brewsForNewRun } = await loadPage();
  await vi.advanceTimersByTimeAsync(2000);
  const brews = brewsForNewRun([]);
  await vi.advanceTimersByTimeAsync(600);
  expect(await brews).toEqual([ELIXIR]);
});

test("a brew cannot pass for a built-in potion", async () => {
  await openPanel([{ name: "Healing_potion", potionClass: "poison" }]);
  expect(titles().filter((title) => title === "Healing potion")).toHaveLength(1);
  enter("Find by name", "poison brew");
  expect(titles()).toEqual(["Poison brew of Healing potion"]);
});

test("a local brew's name is taken in any case, until it is removed", async () => {
  const { brews } = await openPanel([{ name: "Moon_Tea", potionClass: "life" }]);
  press("Brew a potion");
  expect(await brew("moon tea")).toContain("already taken");
  press("Catalogue");
  press("Remove");
  expect([brews.get().potions, all("li button")]).toEqual([[], []]);
});
