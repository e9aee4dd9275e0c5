/** `npm run deal`: has the bot try every battle of the deck, and lists those that it cannot win. */
import { writeFileSync } from "node:fs";
import { winningTries } from "../../src/bot/par";
import { battleNumbered, DECK_SIZE } from "../../src/run/battles";

const numbers = Array.from({ length: DECK_SIZE }, (_, index) => index + 1);
const withheld = numbers.filter((number) => winningTries(battleNumbered(number)).next().done);

writeFileSync(
  "src/run/withheld-battles.ts",
  `/** Made by \`npm run deal\`: the battles that the bot wins in none of its tries. */
export const WITHHELD: readonly number[] = [${withheld.join(", ")}];
`,
);
console.log(`${withheld.length} of ${DECK_SIZE} battles are withheld.`);
