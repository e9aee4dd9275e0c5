import type { Champion, Save } from "./bodies";
import { type Envelope, seal, sealNow } from "./envelope";
import { Fault } from "./fault";
import { findChampion, hasEnded } from "./hall";
import { pack } from "./packing";
import { envelopeIn, keyOf, type Records } from "./records";
import { removeSave } from "./runs";

const LOG_PAGE = 100;

/**
 * One tab's hold on one saved run. There is no lock to go stale: a tab takes a run by writing it,
 * and has lost it as soon as the storage holds a save that it did not write.
 */
export class Slot {
  readonly #records: Records;
  readonly #key: string;
  /** What the storage held after this tab's last write. */
  #seen: string | null;
  #previous: string | null = null;
  /** Levels above the hero and full pages of the log do not change, so each is packed once. */
  readonly #packed = new WeakMap<object, string>();
  /** False while unreadable data that could not be set aside is in the way. */
  #mayWrite = false;
  #mayBackUp: boolean;

  constructor(
    records: Records,
    readonly id: string,
  ) {
    this.#records = records;
    this.#key = keyOf("run", id);
    this.#mayBackUp = records.vacate("run", id, "backup");
    this.#seen = records.shelf.stored(this.#key);
  }

  /** Takes a saved run from whichever tab has it, by giving it a new date. */
  claim(envelope: Envelope): void {
    this.#put(seal({ ...envelope, savedAt: Math.max(Date.now(), envelope.savedAt + 1) }));
  }

  /** Whether another tab has taken the run, or ended it. */
  isLost(): boolean {
    const stored = this.#records.shelf.stored(this.#key);
    if (stored === null) return hasEnded(this.#records, this.id);
    if (stored === this.#seen) return false;
    const envelope = envelopeIn(stored);
    return !(envelope instanceof Fault) || envelope.kind === "newer";
  }

  write(save: Save): void {
    const { state, log } = save;
    const parts = state.above.map((level) => this.#packOnce(level, { state: { above: [level] } }));
    let start = 0;
    // The newest line may still be folded into, so it is never part of a full page.
    for (; start + LOG_PAGE < log.length; start += LOG_PAGE) {
      const page = log.slice(start, start + LOG_PAGE);
      parts.push(this.#packOnce(page[0] ?? page, { log: page }));
    }
    parts.push(pack({ ...save, log: log.slice(start), state: { ...state, above: [] } }));
    this.#put(sealNow("run", this.id, parts));
  }

  /** Enters the run in the hall and, if it is over, ends the save. */
  enshrine(champion: Champion): void {
    // After a fault in storage, a winner may be playing on from a save made before the win.
    const earlier = findChampion(this.#records, this.id);
    const entry = earlier?.won && !champion.won ? { ...earlier, ended: true } : champion;
    // The copy goes first to make room, and the save last so that the run is never nowhere.
    if (champion.ended && this.#mayBackUp) this.#records.shelf.remove(keyOf("backup", this.id));
    this.#records.put(sealNow("champion", this.id, [pack(entry)]));
    if (champion.ended) removeSave(this.#records, this.id);
  }

  #packOnce(identity: object, contents: object): string {
    const part = this.#packed.get(identity) ?? pack(contents, "tight");
    this.#packed.set(identity, part);
    return part;
  }

  #put(envelope: Envelope): void {
    const { shelf } = this.#records;
    if (shelf.stored(this.#key) !== this.#seen) this.#mayWrite = false;
    this.#mayWrite ||= this.#records.vacate("run", this.id);
    if (!this.#mayWrite) shelf.hold(this.#key, JSON.stringify(envelope));
    const isStored = this.#mayWrite && this.#records.overwrite(envelope);
    this.#seen = shelf.stored(this.#key);
    if (!isStored || this.#seen === null) return;
    // A copy is worth no replay, so it is kept only where it fits.
    if (this.#mayBackUp) shelf.store(keyOf("backup", this.id), this.#previous ?? this.#seen);
    this.#previous = this.#seen;
  }
}
