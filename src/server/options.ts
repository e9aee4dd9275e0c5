import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { messageOf, StartError } from "./start-error";

export const HELP = `Serves the game Web of Rogues and its potion API.

Usage: web-of-rogues [options]

  --port N     port to listen on; 0 picks a free one (default 8080)
  --host H     address to listen on (default 127.0.0.1, this machine only)
  --data DIR   folder of the database and the token (default ~/.web-of-rogues)
  --game DIR   serve this build of the game instead of the package's own
  --help       show this text
  --version    show the version

Creating a potion takes the token in POTION_ADMIN_TOKEN. If that is unset, a
random token is made, and kept in the file admin-token in the data folder.`;

export interface Options {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly game: string;
  readonly help: boolean;
  readonly version: boolean;
}

const HIGHEST_PORT = 65_535;

/** Seen from the built program, in `dist-server/`. */
const PACKAGED_GAME = "../dist";

export function readOptions(args: string[]): Options {
  try {
    const { values } = parseArgs({
      args,
      options: {
        port: { type: "string", default: "8080" },
        host: { type: "string", default: "127.0.0.1" },
        data: { type: "string", default: join(homedir(), ".web-of-rogues") },
        game: { type: "string", default: fileURLToPath(new URL(PACKAGED_GAME, import.meta.url)) },
        help: { type: "boolean", short: "h", default: false },
        version: { type: "boolean", short: "v", default: false },
      },
    });
    // An empty host, as from an unset shell variable, would listen on every address.
    for (const [name, value] of Object.entries(values)) {
      if (value === "") throw new Error(`--${name} must not be empty`);
    }
    if (!/^\d+$/.test(values.port) || Number(values.port) > HIGHEST_PORT) {
      throw new Error(`--port must be a number from 0 to ${HIGHEST_PORT}, not "${values.port}"`);
    }
    return { ...values, port: Number(values.port) };
  } catch (error) {
    throw new StartError(`${messageOf(error).replace(/\.$/, "")}. See --help.`);
  }
}
