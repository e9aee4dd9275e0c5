import type { Point } from "../../../grid/point";
import { bearing, capitalise } from "../../../log";
import { fullStatus, SIGHT_GROUPS, type Sight, sightsIn } from "../../../log/captions";
import { openDialog } from "../../kit";
import type { Play } from "../play";
import { opening, option, section } from "./parts";

/** A row of barricades is one entry: the nearest of them. */
function foldFeatures(sights: readonly Sight[]): Sight[] {
  return sights.flatMap((sight) => {
    if (sight.group !== "Features") return sight;
    const alike = sights.filter(({ group, name }) => group === sight.group && name === sight.name);
    if (sight !== alike[0]) return [];
    return alike.length > 1 ? { ...sight, note: `The nearest of ${alike.length}.` } : sight;
  });
}

/** The map as a list. Choosing an entry travels to it. */
export function openSurroundings(
  { run: { view, foresight } }: Play,
  goTo: (place: Point) => void,
): void {
  const sights = foldFeatures(sightsIn(view, foresight));

  function row(sight: Sight): HTMLElement {
    return option(`${capitalise(sight.name)}, ${bearing(view.hero, sight)}`, sight.note, () => {
      dialog.close();
      goTo(sight);
    });
  }

  const dialog = openDialog({
    title: "Nearby",
    body: [
      opening(fullStatus(view, foresight.outlook())),
      SIGHT_GROUPS.map((name) =>
        section(name, sights.filter(({ group }) => group === name).map(row)),
      ),
    ],
  });
}
