/** The game's name, built of dungeon wall. */
import { el } from "../../kit";

const ROGUES = [
  "#######    ######    ######   ##    ##  ########   #######",
  "##    ##  ##    ##  ##    ##  ##    ##  ##        ##      ",
  "##    ##  ##    ##  ##        ##    ##  ##        ##      ",
  "#######   ##    ##  ##  ####  ##    ##  ######     ###### ",
  "##  ##    ##    ##  ##    ##  ##    ##  ##              ##",
  "##   ##   ##    ##  ##    ##  ##    ##  ##              ##",
  "##    ##   ######    ######    ######   ########  ####### ",
];

export function logo(): HTMLElement {
  const stones = ROGUES.map((row, index) => {
    const runs = row.split(/(#+)/).map((run) => (run.startsWith("#") ? el("b", {}, run) : run));
    return el("span", { style: `--row:${index}` }, runs);
  });
  const lead = el("p", {}, "Web of");
  return el("div", { class: "logo", "aria-hidden": "true" }, lead, el("pre", {}, stones));
}
