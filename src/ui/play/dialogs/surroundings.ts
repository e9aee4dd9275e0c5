import type { Point } from "../../../grid/point";
import { bearing, capitalise } from "../../../log";
import { openDialog } from "../../kit";
import type { Play } from "../play";
import { SIGHT_GROUPS, type Sight, sightsIn } from "../wording/sights";
import { fullStatus } from "../wording/status";
import { opening, option, section } from "./parts";

/** The map as a list. Choosing an entry does what a click on its tile would. */
export function openSurroundings({ run: { view } }: Play, goTo: (place: Point) => void): void {
  const sights = sightsIn(view);

  function row(sight: Sight): HTMLElement {
    return option(`${capitalise(sight.name)}, ${bearing(view.hero, sight)}`, sight.note, () => {
      dialog.close();
      goTo(sight);
    });
  }

  const dialog = openDialog({
    title: "Nearby",
    body: [
      opening(fullStatus(view)),
      SIGHT_GROUPS.map((name) =>
        section(name, sights.filter(({ group }) => group === name).map(row)),
      ),
    ],
  });
}
