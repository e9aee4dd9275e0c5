/**
 * The rule as a property: in a random scene, whichever control is tapped, a second tap that comes
 * before the result can be read spends nothing. The soak sets `TAP_SCENES` to play many more scenes.
 */
import type { Page } from "@playwright/test";
import { between, chance, createRng, pick, shuffled } from "../../src/grid/random";
import { carrying, sceneSave } from "../ui/play/scene";
import { expect, PHONE, SOAK, test } from "./support";
import { loadSave } from "./support/saves";

const SCENES = Number(process.env.TAP_SCENES ?? 1);
const PAIRS = process.env.TAP_SCENES ? 90 : 30;
const SIZES = [
  { width: 390, height: 750 },
  { width: 320, height: 568 },
  { width: 844, height: 390 },
];
const CLASSES = ["fighter", "ranger", "wizard", "cleric", "rogue"];
const POTIONS = ["healing_potion", "mana_potion", "oil_potion", "rancid_gas_potion"];
const REWARDS = ["plate_armour", "greatsword", "healer_locket"];
/** They leave the game, or are long lists that play no part in it. */
const SKIPPED = /^(Save and quit|Settings|Codex|Help|Continue elsewhere)/;

/** A trader, a shrine and a sleeper, and a foe whose death lets a reward open under the finger. */
function randomScene(rng) {
  const [north, east, south, west] = shuffled(rng, ["O", "&", "_", "."]);
  const far = shuffled(rng, [..."g......"]).join("");
  const drawing = `######### #${far}# #.......# #...${north}...# #..${west}@${east}..# #...${south}...# #.......# #########`;
  const change = (state) => {
    carrying(...POTIONS)(state);
    for (const stack of state.sheet.pack) stack.count = 9;
    const options = shuffled(rng, REWARDS).map((item) => ({ item, count: 1 }));
    state.sheet.picks.push({ from: "coffer", left: 1, options });
    state.sheet.mana -= 10;
    const ogre = state.level.monsters.find(({ kind }) => kind === "ogre");
    Object.assign(ogre, { kind: "rat", health: 1 });
  };
  const hero = { heroClass: pick(rng, CLASSES), level: between(rng, 1, 9), gold: 900 };
  return sceneSave(drawing, { ...hero, health: between(rng, 300, 600), change });
}

/** Lets so much time pass on the clock that the guard keeps, and then gives what the page shows. */
function after(page: Page, ms: number) {
  return page.evaluate(async (ms) => {
    for (const clock of document.body.getAnimations()) clock.currentTime += ms;
    do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    while (document.querySelector("#map").ariaBusy === "true");
    const all = (selector) => [...document.querySelectorAll(selector)];
    const text = (selector) =>
      all(selector)
        .map((each) => each.textContent)
        .join("|");
    const dialog = all("dialog").at(-1);
    const buttons = dialog ? [...dialog.querySelectorAll("button")] : all(".play button, #map");
    const title = dialog?.querySelector("h2").textContent ?? text("#forecast h2").split(":")[0];
    const controls = buttons.flatMap((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const at = { x: x + width / 2, y: y + height / 2 };
      const label = button.ariaLabel ?? button.textContent.replace(/[\d×]/g, "");
      return button.contains(document.elementFromPoint(at.x, at.y)) ? { ...at, label } : [];
    });
    return {
      title,
      controls,
      isDialog: Boolean(dialog),
      isPlaying: document.body.dataset.screen === "game",
      mana: Number(text(".mana .bar-figures").split("/")[0]),
      holdings: {
        bag: text("#inventory li"),
        gold: text(".figures").match(/Gold (\d+)/)[1],
        forfeits: text("#log li")
          .match(/You (leave|gain a talent|learn) [^|]*/g)
          ?.at(-1),
      },
    };
  }, ms);
}

for (const viewport of SIZES) {
  for (let scene = 0; scene < SCENES; scene++) {
    const name = `${viewport.width}×${viewport.height}, scene ${scene}`;
    test.describe(name, () => {
      test.use({ ...PHONE, viewport });

      test("no second tap spends anything", SOAK, async ({ page, context }) => {
        const rng = createRng("stray taps", name);
        await loadSave(page, await randomScene(rng));
        // Time stands still, so that the gaps are as stated however slow the machine.
        const session = await context.newCDPSession(page);
        await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
        const tried = new Map<string, number>();
        let spentOnPurpose = 0;

        for (let pair = 0; pair < PAIRS; pair++) {
          const start = await after(page, 9999);
          if (!start.isPlaying) break;
          const timesTried = ({ label }) => tried.get(`${start.title} ${label}`) ?? 0;
          const choices = shuffled(rng, start.controls).filter(({ label }) => !SKIPPED.test(label));
          const [control] = choices.sort((a, b) => timesTried(a) - timesTried(b));
          tried.set(`${start.title} ${control.label}`, timesTried(control) + 1);
          await page.touchscreen.tap(control.x, control.y);
          const first = await after(page, 0);

          // A dialog that a step or a blow opens may be met by a tap a whole second later.
          const isSurprise =
            first.isDialog && !start.isDialog && /^(Attack|Move|Wait|Explore)/.test(control.label);
          await after(page, isSurprise ? 1000 : between(rng, 50, 450));
          // The finger comes down where it was, or now and then on some other control.
          const { x, y } = !isSurprise && chance(rng, 25) ? pick(rng, choices) : control;
          await page.touchscreen.tap(x + between(rng, -8, 8), y + between(rng, -8, 8));
          const second = await after(page, 0);

          const where = `after ${control.label} in "${start.title}", pair ${pair}`;
          // Old lines scroll out of the log, so only a new one counts.
          const forfeits = second.holdings.forfeits ?? first.holdings.forfeits;
          expect({ ...second.holdings, forfeits }, where).toEqual(first.holdings);
          expect(second.mana, where).toBeGreaterThanOrEqual(first.mana);
          if (first.mana < start.mana || first.holdings.bag !== start.holdings.bag)
            spentOnPurpose++;
        }
        expect(spentOnPurpose, "first taps do spend").toBeGreaterThan(0);
      });
    });
  }
}
