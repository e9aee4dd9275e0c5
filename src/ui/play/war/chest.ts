import type { FactionKind, PropView } from "../../../engine";
import { pointOf } from "../../../grid/point";
import { counted } from "../../../log";
import { consequences, isAtLastPoint, titleOf } from "../../../log/war";
import type { Run } from "../../../run";
import { button, openDialog } from "../../kit";
import { opening } from "../dialogs/parts";
import type { Play } from "../play";
import { costs, whyNot } from "./parts";

/** The chest that the hero has set about, so that its other locks are not asked about. */
const begun = new WeakMap<Run, number>();

export function openChest(
  { run, driver }: Play,
  chest: PropView,
  owner: FactionKind,
  locks: number,
): void {
  const target = pointOf(chest);
  const preview = run.foresight.forecast({ type: "rob", target });

  function rob(): void {
    dialog.close();
    begun.set(run, chest.id);
    driver.send({ type: "rob", target });
  }

  if (begun.get(run) === chest.id && consequences(preview).length === 0) {
    driver.send({ type: "rob", target });
    return;
  }

  const { war } = run.view;
  const isLast = war.factions.some((each) => each.kind.id === owner.id && isAtLastPoint(war, each));
  const dialog = openDialog({
    title: `Rob ${titleOf(owner)}?`,
    className: "war-dialog high",
    body: [
      opening(
        `Their war chest is full of gold, and its loss costs them a point of strength. It has ${counted(locks, "lock")}, and each takes a turn.`,
      ),
      preview.ok
        ? costs([
            ...consequences(preview),
            isLast && "It is their last point: they would break for good.",
          ])
        : whyNot(preview.refusal),
    ],
    actions: [
      button("Walk away", () => dialog.close()),
      preview.ok && button("Break a lock", rob, { class: "danger" }),
    ],
  });
}
