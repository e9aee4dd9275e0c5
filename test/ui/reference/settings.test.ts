import { beforeEach, expect, test } from "vitest";
import { actionFor } from "../../../src/input";
import { helpPanel } from "../../../src/ui/reference/help";
import { settingsPanel } from "../../../src/ui/reference/settings";
import { control, newContext, show } from "./page";

let context: ReturnType<typeof newContext>;
const settings = () => context.profile.settings.get();
const status = () => document.querySelector("[role=status]").textContent;

function press(key, code) {
  const event = new KeyboardEvent("keydown", { key, code, bubbles: true, cancelable: true });
  document.activeElement.dispatchEvent(event);
  return event;
}

function enterAddress(address) {
  control("Levels").click();
  document.querySelector("[inputmode=url]").value = address;
  control("Save address").click();
}

beforeEach(() => {
  context = newContext();
  show(settingsPanel(context));
});

test("the page on levels says what the dungeon API sees of the player", () => {
  control("Levels").click();
  expect(document.body.textContent).toMatch(/sees your IP address.*told nothing of your hero/);
});

test("each choice is kept as soon as it is made", () => {
  for (const label of ["High contrast", "Huge", "Reduced", "Muted", "Left-handed"])
    control(label).click();
  const slider = document.querySelector("[type=range]");
  slider.value = "150";
  slider.dispatchEvent(new Event("input"));
  control("Levels").click();
  control("Off").click();
  expect(settings()).toMatchObject({
    theme: "contrast",
    textSize: "huge",
    motion: "reduced",
    sound: false,
    handedness: "left",
    zoom: 1.5,
    useDungeonApi: false,
  });
});

test("a key can be rebound, is taken from what had it, and then shows in the help", () => {
  control("Keys").click();
  control("Explore").click();
  const event = press("f", "KeyF");
  expect(event.defaultPrevented).toBe(true);
  expect(actionFor(event, settings().bindings)).toBe("explore");
  expect(status()).toBe("F is now Explore, and no longer Attack the marked foe.");

  show(helpPanel(context));
  expect(document.body.textContent).toContain("ExploreF E");
  expect(document.body.textContent).toContain("Attack the marked foeno key");
});

test("Escape gives up rebinding without closing anything, and the defaults can be restored", () => {
  context.profile.settings.update({ bindings: { wait: ["k"] } });
  control("Keys").click();
  control("Explore").click();
  expect(press("Escape", "Escape").defaultPrevented).toBe(true);
  press("v", "KeyV");
  expect(settings().bindings).toEqual({ wait: ["k"] });
  control("Restore the default keys").click();
  expect(settings().bindings).toEqual({});
});

test.each(["Tab", "F1"])(
  "%s is refused as a binding, with the reason, and left to the browser",
  (key) => {
    control("Keys").click();
    control("Explore").click();
    expect(press(key, key).defaultPrevented).toBe(false);
    expect(status()).toBe(`${key} belongs to the browser. Nothing changed.`);
    expect(settings().bindings).toEqual({});
  },
);

test("an address is trimmed, and an empty one means the default", () => {
  enterAddress("  http://127.0.0.1:4290/api ");
  expect(settings().dungeonApiAddress).toBe("http://127.0.0.1:4290/api");
  enterAddress("");
  expect(settings().dungeonApiAddress).toBeNull();
});

test.each([
  ["localhost/api", "starts with https://"],
  ["http://", "not a web address"],
  ["http://localhost/api?width=9", "Leave out the ?"],
  [`http://localhost/${"a".repeat(2000)}`, "at most 2000"],
])("a bad address (%#) is refused with its cause", (address, cause) => {
  enterAddress(address);
  expect(status()).toContain(cause);
  expect(settings().dungeonApiAddress).toBeNull();
});

test("a key can be removed, except Escape", () => {
  const remover = (words) => document.querySelector(`[aria-label^="Remove ${words}"]`);
  control("Keys").click();
  remover("Z from Explore").click();
  expect(status()).toBe("Z is no longer Explore.");
  expect(settings().bindings).toEqual({ explore: ["e", "Numpad0"] });
  expect(document.activeElement).toBe(control("Explore"));
  expect([remover("Z"), remover("Esc")]).toEqual([null, null]);
});
