/** The `web-of-rogues` program. */
import { version } from "../../package.json";
import { HELP, type Options, readOptions } from "./options";
import { serve } from "./serve";
import { StartError } from "./start-error";

async function run(options: Options): Promise<void> {
  const service = await serve(options);
  process.once("SIGINT", service.close).once("SIGTERM", service.close);
  console.log(`Play Web of Rogues at ${service.url}\n${service.aboutApi}`);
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
