import { expect, test, vi } from "vitest";
import { createApi } from "../../src/server/api";
import { openStore } from "../../src/server/store";
import { adminToken } from "../../src/server/token";
import { ELIXIR } from "./client";
import { scratch } from "./folders";

test.each([
  [undefined, "127.0.0.1", "admin"],
  [undefined, "127.0.1.1", "admin"],
  [undefined, "::1", "admin"],
  [undefined, "0.0.0.0", null],
  [undefined, "::", null],
  [undefined, "192.0.2.127", null],
  ["", "0.0.0.0", null],
  ["secret", "0.0.0.0", "secret"],
])("with POTION_ADMIN_TOKEN %j, the token on %s is %j", (configured, address, token) => {
  vi.stubEnv("POTION_ADMIN_TOKEN", configured);
  expect(adminToken({ address })).toBe(token);
});

test.each(["admin", "", "null"])("where creation is off, %j creates nothing", async (token) => {
  const store = await openStore(scratch().data);
  const response = await createApi(store, () => null).request("/api/v1/potions", {
    method: "POST",
    headers: { Authorization: token },
    body: JSON.stringify(ELIXIR),
  });
  expect(response.status).toBe(401);
  expect((await response.json()).error).toContain("creating potions is off");
  store.close();
});
