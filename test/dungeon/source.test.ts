import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { createLayoutSource, DEFAULT_API_ADDRESS, localLayout } from "../../src/dungeon";
import { MAX_REPLY_BYTES } from "../../src/dungeon/web-api";
import { roomsMap, sendMap, sendText, startStandIn } from "./stand-in";

const UNSEEDED = { seed: "drawn", seeded: false };

// The network is real and the clock is not: no time passes until a test says so.
beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function setUp(...answers) {
  const api = await startStandIn(...answers);
  onTestFinished(api.close);
  const setting = { address: api.address };
  const source = createLayoutSource(() => setting.address);
  const asked = vi.spyOn(globalThis, "fetch");
  return {
    api,
    setting,
    source,
    asked,
    next: async (style = "digger") => (await source.layoutFor(UNSEEDED, 1, style)).source,
    /** A request is over when it hangs up. */
    async requestEnded() {
      const { signal } = asked.mock.lastCall[1];
      if (!signal.aborted) await new Promise((done) => signal.addEventListener("abort", done));
      await vi.advanceTimersByTimeAsync(0);
    },
  };
}

test("tests have no default address to fall back on", () => {
  expect(DEFAULT_API_ADDRESS).toBe("");
});

test("an unseeded run gets its levels from the API, by the calls known to be safe", async () => {
  const { api, setting, next } = await setUp(sendMap());
  setting.address += "/";
  expect([await next("digger"), await next("uniform")]).toEqual(["api", "api"]);
  expect(api.requests.map(({ url }) => url)).toEqual([
    "/api/digger?width=30&height=34&dugPercentage=0.35",
    "/api/uniform?width=30&height=34&roomDugPercentage=0.25",
  ]);
});

test("seeded runs, caves and a player who turned the API off ask for nothing", async () => {
  const { source, setting, asked, next } = await setUp(sendMap());
  expect(await source.layoutFor({ seed: "moss", seeded: true }, 2, "digger")).toEqual(
    localLayout("moss", 2, "digger"),
  );
  source.askAhead("cellular");
  expect(await next("cellular")).toBe("local");
  setting.address = "";
  source.askAhead("digger");
  expect(await next()).toBe("local");
  expect(asked).not.toHaveBeenCalled();
});

test("asking ahead fetches one layout, which serves one level", async () => {
  const { source, asked, next, requestEnded } = await setUp(sendMap(), sendText("", 500));
  source.askAhead("digger");
  source.askAhead("digger");
  await requestEnded();
  source.askAhead("digger");
  expect(await next()).toBe("api");
  expect(asked).toHaveBeenCalledTimes(1);
  expect(await next()).toBe("local");
});

test("a slow server costs under a second, once, and its late reply serves a later level", async () => {
  const { api, asked, next, requestEnded } = await setUp("hold");
  const first = next();
  await vi.advanceTimersByTimeAsync(800);
  expect(await first).toBe("local");
  expect(await next()).toBe("local");

  await vi.advanceTimersByTimeAsync(29_000);
  await api.release(sendMap());
  await requestEnded();
  expect([await next("cellular"), await next("uniform")]).toEqual(["local", "api"]);
  expect(asked).toHaveBeenCalledTimes(1);
});

test("a server that is silent for 30 seconds is left alone", async () => {
  const { source, asked, next, requestEnded } = await setUp("hold", sendMap());
  source.askAhead("digger");
  await vi.advanceTimersByTimeAsync(30_000);
  await requestEnded();
  expect(await next()).toBe("local");
  expect(asked).toHaveBeenCalledTimes(1);
});

test("a refused connection pauses the asking, until the player sets another address", async () => {
  const { api, setting, asked, next } = await setUp(sendMap());
  const gone = await startStandIn(sendMap());
  await gone.close();
  setting.address = gone.address;
  expect([await next(), await next()]).toEqual(["local", "local"]);
  expect(asked).toHaveBeenCalledTimes(1);
  setting.address = api.address;
  expect(await next()).toBe("api");
});

test("a connection that breaks in mid-reply pauses the asking", async () => {
  const breakOff = (response) => response.write('{"map":[[', () => response.destroy());
  const { next } = await setUp(breakOff, sendMap());
  expect([await next(), await next()]).toEqual(["local", "local"]);
});

test("an address that is no address gives a local level", async () => {
  const { setting, next } = await setUp(sendMap());
  setting.address = "http://[";
  expect(await next()).toBe("local");
});

const soundBody = JSON.stringify({ map: roomsMap() });

test.each([
  ["an error status", sendText(soundBody, 503)],
  ["a web page", sendText("<h1>Application error</h1>")],
  ["no body", sendText("", 204)],
  ["an empty map", sendMap([])],
  ["a body past the limit", sendText(soundBody.padEnd(MAX_REPLY_BYTES + 1))],
  ["a body without end", (response) => response.write(" ".repeat(MAX_REPLY_BYTES + 1))],
])("%s gives a local level, and the third pauses the asking", async (_fault, bad) => {
  const { asked, next } = await setUp(bad, bad, sendMap(), bad, sendMap());
  const sources = [await next(), await next(), await next(), await next(), await next()];
  expect(sources).toEqual(["local", "local", "api", "local", "local"]);
  expect(asked).toHaveBeenCalledTimes(4);
});

test("a peek shows the very layout to come, which serves its own level and no other", async () => {
  const source = createLayoutSource(() => "");
  const levelOf = (seed) => source.layoutFor({ seed, seeded: true }, 2, "digger");
  const peeked = await source.peek({ seed: "moss", seeded: true }, 2, "digger");
  expect(await levelOf("moss")).toBe(peeked);
  expect(await levelOf("fern")).toEqual(localLayout("fern", 2, "digger"));
});

test("a peek at the API's reply leaves it for the level, and asks for no other", async () => {
  const { source, asked } = await setUp(sendMap());
  source.askAhead("digger");
  const peeked = await source.peek(UNSEEDED, 2, "digger");
  expect(peeked.source).toBe("api");
  expect(await source.layoutFor(UNSEEDED, 2, "digger")).toBe(peeked);
  expect(asked).toHaveBeenCalledTimes(1);
});

test("after a failure the API is asked again in five minutes, or at once on request", async () => {
  const hangUp = (response) => response.destroy();
  const { source, asked, next } = await setUp(hangUp, hangUp, sendMap());
  expect(source.status()).toBe("unasked");
  expect([await next(), source.status()]).toEqual(["local", "unreachable"]);
  await vi.advanceTimersByTimeAsync(299_000);
  await next();
  expect(asked).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(1000);
  await next();
  expect(asked).toHaveBeenCalledTimes(2);
  await source.retry();
  expect([source.status(), await next(), await next()]).toEqual(["answering", "api", "api"]);
});
