import type { Champion } from "../../../saves";
import { type Child, el } from "../../kit";

/** The ending and the chronicle. Nothing for an entry from before there was a war. */
export function tale({ chronicle, ending }: Champion): Child {
  const lines = chronicle.map((line) => el("li", {}, line));
  return (
    lines.length > 0 &&
    el(
      "section",
      { class: "tale card stack" },
      ending && [el("h3", { class: "tale-title" }, ending.name), el("p", {}, ending.text)],
      el("h3", {}, "Chronicle"),
      el("ol", { id: "chronicle", class: "plain" }, lines),
    )
  );
}
