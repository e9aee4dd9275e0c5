/** One request to the Roguelike Web API (MattMcFarland/rot-web-api). */
import { type Layout, type LayoutStyle, LEVEL_SIZE } from "../engine";
import { decodeReply } from "./reply";

/** Set at build time with `VITE_DUNGEON_API`; empty means off. Node has no `import.meta.env`. */
export const DEFAULT_API_ADDRESS: string =
  import.meta.env?.VITE_DUNGEON_API ?? "https://rogue-api.herokuapp.com/api";

/** The API's cellular generator answers with nothing but floor, so caves are always local. */
export type RemoteStyle = Exclude<LayoutStyle, "cellular">;

export type Outcome = Layout | "unusable" | "unreachable";

/** Long enough for a sleeping server to wake. */
const REPLY_TIMEOUT_MS = 30_000;
/** A 128 by 128 map with its metadata is about a quarter of this. */
export const MAX_REPLY_BYTES = 512 * 1024;

// Other parameters, and sides under 24, can throw inside the generator and kill the server.
export const API_SETTINGS = {
  digger: { dugPercentage: 0.35 },
  uniform: { roomDugPercentage: 0.25 },
};
const SIZE = `width=${LEVEL_SIZE.width}&height=${LEVEL_SIZE.height}`;
const UNIFORM = `uniform?${SIZE}&roomDugPercentage=${API_SETTINGS.uniform.roomDugPercentage}`;
const PATHS: Record<RemoteStyle, string> = {
  digger: `digger?${SIZE}&dugPercentage=${API_SETTINGS.digger.dugPercentage}`,
  uniform: UNIFORM,
  halls: UNIFORM,
};

/** The body, or null as soon as it proves too long. */
async function readBody(response: Response): Promise<string | null> {
  const reader = response.body?.getReader();
  if (!reader) return null;
  const decoder = new TextDecoder();
  let text = "";
  let bytes = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes += chunk.value.length;
    if (bytes > MAX_REPLY_BYTES) return null;
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text;
}

/** Never rejects. */
export async function requestLayout(address: string, style: RemoteStyle): Promise<Outcome> {
  const connection = new AbortController();
  const timeout = setTimeout(() => connection.abort(), REPLY_TIMEOUT_MS);
  try {
    // Only a simple request passes the API's CORS: no headers of our own, no credentials.
    // Every reply is a new map, so a cached one would repeat a level.
    const response = await fetch(`${address.trim().replace(/\/+$/, "")}/${PATHS[style]}`, {
      signal: connection.signal,
      credentials: "omit",
      referrerPolicy: "no-referrer",
      cache: "no-store",
    });
    const body = response.ok ? await readBody(response) : null;
    return (body && decodeReply(JSON.parse(body))) || "unusable";
  } catch (error) {
    return error instanceof SyntaxError ? "unusable" : "unreachable";
  } finally {
    clearTimeout(timeout);
    // Stops the download of a body that was not read to its end.
    connection.abort();
  }
}
