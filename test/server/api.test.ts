import { describe, expect, test } from "vitest";
import { BUILT_IN_NAMES } from "../../src/potions";
import { ELIXIR, startServer } from "./client";

const { life, mana, fire, poison } = BUILT_IN_NAMES;

async function expectError(reply, status, words) {
  const response = await reply;
  expect(response.status).toBe(status);
  expect(await response.json()).toEqual({ error: expect.stringContaining(words) });
}

function postRaw(api, body, headers = { Authorization: "admin" }) {
  return api.call("", { method: "POST", headers, body, duplex: "half" });
}

describe("reading", () => {
  test.each([
    ["", [...life, ...mana, ...fire, ...poison]],
    ["/", [...life, ...mana, ...fire, ...poison]],
    ["?potion_type=passive", [...life, ...mana]],
    ["?potion_class=poison", poison],
    ["?potion_type=active&potion_class=fire", fire],
    ["?potion_type=active&potion_class=life", []],
    ["?potion_class=life&potion_class=fire", [...life, ...fire]],
  ])("the list at %j", async (query, names) => {
    expect(await (await startServer()).names(query)).toEqual(names);
  });

  test("an unknown filter value is a 400 that names the field", async () => {
    const api = await startServer();
    await expectError(api.call("?potion_type=fire"), 400, "potion_type must be");
    await expectError(api.call("?potion_class="), 400, "potion_class must be");
    await expectError(api.call("?potion_class=life&potion_class=ice"), 400, "potion_class must be");
  });

  test("a potion is found at its location", async () => {
    const response = await (await startServer()).call("/oil_potion");
    expect(response.headers.get("Cache-Control")).toBe("no-cache");
    expect(await response.json()).toEqual({
      potion_name: "oil_potion",
      potion_type: "active",
      potion_class: "fire",
      location: "/api/v1/potions/oil_potion",
    });
  });

  test.each([
    "/elixir",
    "/OIL_POTION",
    "/constructor",
    "/%E0%A4%A",
    "/a'b",
    "/oil_potion%00x",
    "/a/b",
  ])("%s is a 404", async (path) => expectError((await startServer()).call(path), 404, "No "));
});

describe("creating", () => {
  test.each([
    ["a form, as curl says", "application/x-www-form-urlencoded", ""],
    ["JSON with a byte-order mark", "application/json", "\uFEFF"],
    ["multipart", "multipart/form-data", ""],
  ])("the body is JSON when sent as %s", async (_kind, contentType, prefix) => {
    const api = await startServer();
    const headers = { Authorization: "admin", "Content-Type": contentType };
    const response = await postRaw(api, prefix + JSON.stringify(ELIXIR), headers);
    const record = { ...ELIXIR, location: "/api/v1/potions/elixir" };
    expect([response.status, response.headers.get("Location")]).toEqual([201, record.location]);
    expect(await response.json()).toEqual(record);
    expect(await (await api.call("/elixir")).json()).toEqual(record);
    expect(await api.names("?potion_class=life")).toEqual([...life, "elixir"]);
  });

  test("the token is checked before the body", async () => {
    const api = await startServer();
    for (const headers of [{}, { Authorization: "" }, { Authorization: "Admin" }]) {
      for (const body of [JSON.stringify(ELIXIR), "{", " ".repeat(20_000)]) {
        await expectError(postRaw(api, body, headers), 401, "Authorization");
      }
    }
    expect(await api.names()).toHaveLength(16);
  });

  test("a configured token, in any script, is the only one", async () => {
    const api = await startServer({ token: "sésame 開け\n" });
    expect((await api.post(ELIXIR, "admin")).status).toBe(401);
    const asBytes = Buffer.from("sésame 開け").toString("latin1");
    expect((await api.post(ELIXIR, asBytes)).status).toBe(201);
  });

  test("a body that is no JSON object is a 400", async () => {
    const api = await startServer();
    for (const body of ["", "{", "null", "7", '"elixir"', "[]", "[".repeat(16_000), "a=b"]) {
      await expectError(postRaw(api, body), 400, "must be a JSON object");
    }
  });

  test("a potion that breaks a rule is a 400, and changes nothing", async () => {
    const api = await startServer();
    await expectError(api.post({ ...ELIXIR, potion_name: "ale" }), 400, "potion_name must be 4");
    await expectError(api.post({ ...ELIXIR, potion_class: "fire" }), 400, "life or mana");
    await expectError(api.post({ ...ELIXIR, potion_name: "oil_potion" }), 400, "already taken");
    expect(await api.names("?potion_class=life")).toEqual(life);
  });

  test("16 KB is accepted and a byte more is a 413, with or without a stated length", async () => {
    const api = await startServer();
    const padded = (bytes) => JSON.stringify(ELIXIR).padEnd(bytes);
    await expectError(postRaw(api, padded(16_385)), 413, "16 KB");
    await expectError(postRaw(api, new Blob([padded(16_385)]).stream()), 413, "16 KB");
    expect((await postRaw(api, padded(16_384))).status).toBe(201);
    await expectError(postRaw(api, new Blob([padded(16_384)]).stream()), 400, "already taken");
  });

  test("of 50 simultaneous posts of one name, exactly one succeeds", async () => {
    const api = await startServer();
    const responses = await Promise.all(Array.from({ length: 50 }, () => api.post(ELIXIR)));
    expect(responses.map(({ status }) => status).sort()).toEqual([201, ...Array(49).fill(400)]);
    expect(await api.names()).toHaveLength(17);
  });
});

test.each(["PUT", "PATCH", "DELETE"])("%s is a 405, even with the token", async (method) => {
  const api = await startServer();
  for (const path of ["", "/oil_potion"]) {
    const response = await api.call(path, { method, headers: { Authorization: "admin" } });
    expect(response.headers.get("Allow")).toContain("GET");
    await expectError(response, 405, "never changes");
  }
});
