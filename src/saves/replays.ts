import type { Envelope } from "./envelope";
import { keyOf, type Records } from "./records";

/** Shared by all recordings. Records are ASCII, so a character is a byte. */
export const REPLAY_ROOM = 1_500_000;

export function storedSize(envelope: Envelope): number {
  return JSON.stringify(envelope).length;
}

/**
 * Drops the oldest other recordings until this one fits.
 * Gives the size to which it may grow before this must be asked again.
 */
export function makeRoomForReplay(records: Records, replay: Envelope): number {
  const size = storedSize(replay);
  const others = records.idsByAge("replay").filter((other) => other !== replay.id);
  const sizeOf = (other: string): number => records.shelf.get(keyOf("replay", other))?.length ?? 0;
  let room = others.reduce((left, other) => left - sizeOf(other), REPLAY_ROOM);
  for (const other of others) {
    if (room >= size) break;
    room += sizeOf(other);
    records.shelf.remove(keyOf("replay", other));
  }
  return room;
}
