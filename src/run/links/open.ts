import { hashState } from "../../engine";
import { pack, sealNow } from "../../saves";
import { exportText } from "../../saves/export";
import { Fault } from "../../saves/fault";
import { isOver } from "../phases";
import { retrace } from "../retrace";
import { unpackRun } from "./packing";

/**
 * Plays a link's run through, and gives the export that its player could have made. From there on
 * it is imported, checked and migrated as any file is.
 */
export async function openLink(bytes: Uint8Array): Promise<string> {
  const { id, hash, daily, practice, sittings, ...route } = unpackRun(bytes);
  const { save, recording, champion } = await retrace(route, { daily, practice, sittings });
  if (hashState(save.state) !== hash) throw new Fault("it is not the game that was played");
  const records = [sealNow("replay", id, [pack(recording)])];
  if (champion) records.push(sealNow("champion", id, [pack(champion)]));
  if (!isOver(save.state.phase)) records.push(sealNow("run", id, [pack(save)]));
  return exportText(records);
}
