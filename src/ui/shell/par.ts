import * as v from "valibot";
import type { Setup } from "../../engine";
import { recordingSchema } from "../../saves";

const parSchema = v.object({ score: v.number(), recording: recordingSchema });
export type Par = v.InferOutput<typeof parSchema>;

/** By battle, for this visit. */
const found = new Map<string, Promise<Par | null>>();

function askBot(setup: Setup): Promise<Par | null> {
  return new Promise((answer) => {
    const worker = new Worker(new URL("../../bot/par-worker.ts", import.meta.url), {
      type: "module",
    });
    const finish = (reply: unknown): void => {
      worker.terminate();
      answer(v.is(parSchema, reply) ? reply : null);
    };
    worker.addEventListener("message", ({ data }) => finish(data));
    worker.addEventListener("error", () => finish(null));
    worker.postMessage(setup);
  });
}

/** Nothing waits for it. Null if the bot did not load, or wins none of its tries. */
export async function parOf(setup: Setup): Promise<Par | null> {
  const key = setup.seed;
  const asking = found.get(key) ?? askBot(setup);
  found.set(key, asking);
  const par = await asking;
  if (!par) found.delete(key);
  return par;
}
