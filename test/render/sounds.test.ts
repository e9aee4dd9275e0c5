import { afterEach, expect, test, vi } from "vitest";
import { createSounds, voicesFor } from "../../src/render/sounds";
import { hero, move, rat, squire, wound } from "../log/samples";

afterEach(() => vi.unstubAllGlobals());

test("walking and other creatures' fights are silent", () => {
  expect(voicesFor([move(hero, "west"), wound(rat, squire, 5)])).toEqual([]);
});

test("an action plays two sounds at most, the most important first", () => {
  const defeat = { type: "defeated", killedBy: { monster: "rat", name: "rat", hazard: null } };
  const voices = voicesFor([wound(hero, rat, 5), wound(rat, hero, 5), wound(rat, hero, 5), defeat]);
  expect(voices).toEqual([...voicesFor([defeat]), ...voicesFor([wound(rat, hero, 5)])]);
  expect(voices).toHaveLength(2);
});

test("a muted game never opens the audio device", () => {
  const AudioContext = vi.fn();
  vi.stubGlobal("AudioContext", AudioContext);
  vi.stubGlobal("navigator", {});
  const sounds = createSounds(false);
  vi.useFakeTimers();
  sounds.setMuted(true);
  sounds.play([wound(rat, hero, 5)]);
  vi.runAllTimers();
  vi.useRealTimers();
  expect(AudioContext).not.toHaveBeenCalled();
});
