import { openDialog } from "../../kit";
import { figure } from "../../shell/hero";
import type { Play } from "../play";
import { opening, option } from "./parts";

export function openCrossroads({ run, driver }: Play): void {
  const { depth, score } = run.view;

  function choose(type: "descend" | "retire"): void {
    dialog.close();
    driver.send({ type });
  }

  const dialog = openDialog({
    title: "Descend or retire?",
    body: [
      opening(
        `You have ${figure(score.total)} points. Your victory stands, whatever happens below.`,
      ),
      option("Descend", `Level ${depth + 1} is harder still.`, () => choose("descend")),
      option("Retire", "End the run here, alive.", () => choose("retire")),
    ],
  });
}
