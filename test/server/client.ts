import { onTestFinished, vi } from "vitest";
import { readOptions } from "../../src/server/options";
import { serve } from "../../src/server/serve";
import { scratch } from "./folders";

export const ELIXIR = { potion_name: "elixir", potion_type: "passive", potion_class: "life" };

/** Calls the API of the server at `url`, over HTTP. */
export function clientOf(url) {
  const call = (path = "", init = {}) => fetch(`${url}api/v1/potions${path}`, init);
  return {
    call,
    names: async (query) => (await (await call(query)).json()).map((potion) => potion.potion_name),
    post: (potion, token = "admin") =>
      call("", { method: "POST", headers: { Authorization: token }, body: JSON.stringify(potion) }),
  };
}

/** A server for one test, in this process, with a database file of its own. An empty token is none. */
export async function startServer({ token = "admin", folders = scratch() } = {}) {
  vi.stubEnv("POTION_ADMIN_TOKEN", token);
  const service = await serve(readOptions(folders.args));
  onTestFinished(service.close);
  return { ...service, ...clientOf(service.url) };
}
