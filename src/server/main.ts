/** The `web-of-rogues` program. */
import { version } from "../../package.json";
import { POTIONS_PATH } from "../potions";
import { NO_DATABASE } from "./api";
import { HELP, type Options, readOptions } from "./options";
import { serve } from "./serve";
import { StartError } from "./start-error";
import { LOOPBACK_TOKEN } from "./token";

function describeToken(token: string | null): string {
  if (token === null) {
    return "Creating potions is off: this address is not loopback, and POTION_ADMIN_TOKEN is unset.";
  }
  return token === LOOPBACK_TOKEN
    ? `The token for creating potions is "${LOOPBACK_TOKEN}". Set POTION_ADMIN_TOKEN to change it.`
    : "The token for creating potions is the one in POTION_ADMIN_TOKEN.";
}

async function run(options: Options): Promise<void> {
  const service = await serve(options);
  process.once("SIGINT", service.close).once("SIGTERM", service.close);
  const aboutApi = service.hasApi
    ? [
        `The potion API is at ${POTIONS_PATH}, with its data in ${options.data}`,
        describeToken(service.token),
      ]
    : [NO_DATABASE];
  console.log([`Play Web of Rogues at ${service.url}`, ...aboutApi].join("\n"));
}

try {
  const options = readOptions(process.argv.slice(2));
  if (options.help) console.log(HELP);
  else if (options.version) console.log(version);
  else await run(options);
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
