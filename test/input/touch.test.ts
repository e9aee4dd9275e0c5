import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { onHold, onLongPress, watchGestures } from "../../src/input";

let life: AbortController;
let element: HTMLElement;
let heard: unknown[];

beforeEach(() => {
  vi.useFakeTimers();
  life = new AbortController();
  element = document.body.appendChild(document.createElement("button"));
  heard = [];
});

afterEach(() => {
  life.abort();
  element.remove();
  vi.useRealTimers();
});

function pointer(type, clientX = 0, clientY = 0, more = {}) {
  const init = { bubbles: true, pointerId: 1, pointerType: "touch", clientX, clientY, ...more };
  element.dispatchEvent(new PointerEvent(`pointer${type}`, init));
}

describe("gestures", () => {
  beforeEach(() => {
    const names = ["tap", "inspect", "swipe", "pinch", "hover"];
    const on = names.map((name) => [name, (...details) => heard.push([name, ...details])]);
    watchGestures(element, Object.fromEntries(on), life.signal);
  });

  test("a tap counts where it landed, though the finger rolls", () => {
    pointer("down", 50, 50);
    pointer("move", 60, 55);
    pointer("up", 60, 55);
    vi.advanceTimersByTime(2000);
    expect(heard).toEqual([["tap", { x: 50, y: 50 }, true]]);
  });

  test("a long press inspects, and is no tap", () => {
    pointer("down", 50, 50);
    vi.advanceTimersByTime(500);
    pointer("up", 50, 50);
    expect(heard).toEqual([["inspect", { x: 50, y: 50 }]]);
  });

  test("a click with Ctrl, which a Mac takes for a right click, only inspects", () => {
    const click = { pointerType: "mouse", ctrlKey: true };
    pointer("down", 5, 5, click);
    element.dispatchEvent(new MouseEvent("contextmenu", { clientX: 5, clientY: 5 }));
    pointer("up", 5, 5, click);
    expect(heard).toEqual([["inspect", { x: 5, y: 5 }]]);
  });

  test("a swipe steps once, and repeats only while the finger stays", () => {
    pointer("down", 50, 50);
    pointer("move", 10, 55);
    expect(heard).toEqual([["swipe", "west", false]]);
    vi.advanceTimersByTime(360);
    pointer("up", 10, 55);
    vi.advanceTimersByTime(2000);
    expect(heard.slice(1)).toEqual([["swipe", "west", true]]);
  });

  test("two fingers zoom, and neither taps nor swipes", () => {
    pointer("down", 100, 100);
    pointer("down", 200, 100, { pointerId: 2 });
    pointer("move", 240, 100, { pointerId: 2 });
    pointer("move", 150, 100);
    vi.advanceTimersByTime(2000);
    pointer("up", 150, 100);
    pointer("up", 240, 100, { pointerId: 2 });
    expect(heard).toEqual([
      ["pinch", "zoomIn"],
      ["pinch", "zoomOut"],
    ]);
  });

  test("a touch that the system takes over does nothing", () => {
    pointer("down");
    pointer("cancel");
    vi.advanceTimersByTime(2000);
    expect(heard).toEqual([]);
  });

  test("a slow mouse click is still a click", () => {
    pointer("down", 5, 5, { pointerType: "mouse" });
    vi.advanceTimersByTime(2000);
    pointer("up", 5, 5, { pointerType: "mouse" });
    expect(heard).toEqual([["tap", { x: 5, y: 5 }, false]]);
  });
});

describe("a button that can be held", () => {
  beforeEach(() => onHold(element, (repeat) => heard.push(repeat), life.signal));

  test("fires on the way down, and repeats until it is let go", () => {
    pointer("down");
    vi.advanceTimersByTime(470);
    pointer("up");
    vi.advanceTimersByTime(2000);
    expect(heard).toEqual([false, true, true]);
  });

  test("fires once for a mouse click, and once for a keyboard's", () => {
    pointer("down", 0, 0, { pointerType: "mouse" });
    pointer("up", 0, 0, { pointerType: "mouse" });
    element.dispatchEvent(new MouseEvent("click", { detail: 1 }));
    expect(heard).toEqual([false]);
    element.click();
    expect(heard).toEqual([false, false]);
  });

  test("stops when its screen closes", () => {
    pointer("down");
    life.abort();
    vi.advanceTimersByTime(2000);
    expect(heard).toEqual([false]);
  });
});

test("a long press on a button asks about it and keeps its click back, and a tap does neither", () => {
  onLongPress(element, () => heard.push("asked"));
  const pressFor = (time) => {
    pointer("down");
    vi.advanceTimersByTime(time);
    pointer("up");
    const mayClick = element.dispatchEvent(new Event("touchend", { cancelable: true }));
    vi.runAllTimers();
    return { mayClick, asked: heard.splice(0).length };
  };
  expect(pressFor(600)).toEqual({ mayClick: false, asked: 1 });
  expect(pressFor(100)).toEqual({ mayClick: true, asked: 0 });
});
