import { keyOf, type Records } from "./records";

/** Shared by all recordings. Records are ASCII, so a character is a byte. */
export const REPLAY_ROOM = 1_500_000;

/**
 * Drops the oldest recordings until one of `size` fits under `id`.
 * Gives the size to which that one may grow before this must be asked again.
 */
export function makeRoomForReplay(records: Records, id: string, size: number): number {
  const others = records.idsByAge("replay").filter((other) => other !== id);
  const sizeOf = (other: string): number => records.shelf.get(keyOf("replay", other))?.length ?? 0;
  let room = others.reduce((left, other) => left - sizeOf(other), REPLAY_ROOM);
  for (const other of others) {
    if (room >= size) break;
    room += sizeOf(other);
    records.shelf.remove(keyOf("replay", other));
  }
  return room;
}
