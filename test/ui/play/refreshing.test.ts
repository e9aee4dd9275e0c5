import { expect, onTestFinished, test, vi } from "vitest";
import { createRefresher } from "../../../src/ui/play/refreshing";

/** Each key plays a turn that is much work to foretell. */
function crowdedScreen() {
  vi.useFakeTimers();
  const closing = new AbortController();
  onTestFinished(() => {
    closing.abort();
    vi.useRealTimers();
  });
  const refresh = vi.fn();
  const refresher = createRefresher(refresh, closing.signal);
  function pressKey() {
    dispatchEvent(new KeyboardEvent("keydown"));
    refresher.letMapGoFirst();
  }
  /** Gives how often the panels have been refreshed by the end of it. */
  function drawFrame() {
    vi.advanceTimersToNextFrame();
    return refresh.mock.calls.length;
  }
  return { refresh, pressKey, drawFrame };
}

test("the map has a frame to itself, and the panels follow in the next", () => {
  const { pressKey, drawFrame } = crowdedScreen();
  pressKey();
  expect([drawFrame(), drawFrame(), drawFrame()]).toEqual([0, 1, 1]);
});

test("a key between the two frames sees fresh panels, and its own map still goes first", () => {
  const { refresh, pressKey, drawFrame } = crowdedScreen();
  pressKey();
  drawFrame();
  pressKey();
  expect(refresh).toHaveBeenCalledOnce();
  expect([drawFrame(), drawFrame()]).toEqual([1, 2]);
});
