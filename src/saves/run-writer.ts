import type { Save } from "./bodies";
import { checkEnvelope, type Envelope, keyOf, seal, sealNow } from "./envelope";
import { attempt, Fault } from "./fault";
import { parseJson } from "./json";
import { pack } from "./packing";
import type { Records } from "./records";
import { hasEnded } from "./runs";

const LOG_PAGE = 100;

/**
 * Saves one run for one tab. There is no lock to go stale: a tab takes a run by writing it,
 * and has lost it as soon as the storage holds a save that it did not write.
 */
export class RunWriter {
  readonly #records: Records;
  readonly #key: string;
  /** What the storage held after this tab's last write. */
  #seen: string | null;
  #previous: string | null = null;
  /** Levels above the hero and full pages of the log do not change, so each is packed once. */
  readonly #packed = new WeakMap<object, string>();
  /** False while unreadable data that could not be set aside is in the way. */
  #mayWrite = false;
  readonly #mayBackUp: boolean;

  constructor(
    records: Records,
    readonly id: string,
  ) {
    this.#records = records;
    this.#key = keyOf("run", id);
    this.#mayBackUp = records.setAsideDamage("run", id, "backup");
    this.#seen = records.store.stored(this.#key);
    records.noteDates();
  }

  /** Takes a saved run from whichever tab has it, by giving it a new date. */
  claim(envelope: Envelope): void {
    // A deletion that was cut short leaves its tombstone beside the save.
    this.#records.store.remove(keyOf("deleted", this.id));
    this.#put(seal({ ...envelope, savedAt: this.#records.nextDate() }));
  }

  /** Whether another tab has taken the run, ended it or deleted it. */
  isLost(): boolean {
    const stored = this.#records.store.stored(this.#key);
    // With neither mark, the site's data has been cleared, and the run saves itself afresh.
    if (stored === null) {
      return hasEnded(this.#records, this.id) || this.#records.has("deleted", this.id);
    }
    if (stored === this.#seen) return false;
    const envelope = attempt(() => checkEnvelope(parseJson(stored)));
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
    this.#put(sealNow("run", this.id, parts, this.#records.nextDate()));
  }

  #packOnce(identity: object, contents: object): string {
    const part = this.#packed.get(identity) ?? pack(contents, "tight");
    this.#packed.set(identity, part);
    return part;
  }

  #put(envelope: Envelope): void {
    const { store } = this.#records;
    if (store.stored(this.#key) !== this.#seen) this.#mayWrite = false;
    this.#mayWrite ||= this.#records.setAsideDamage("run", this.id);
    if (!this.#mayWrite) store.hold(this.#key, JSON.stringify(envelope));
    const isStored = this.#mayWrite && this.#records.overwrite(envelope);
    this.#seen = store.stored(this.#key);
    if (!isStored || this.#seen === null) return;
    // A spare copy is kept only where it fits.
    if (this.#mayBackUp) store.set(keyOf("backup", this.id), this.#previous ?? this.#seen);
    this.#previous = this.#seen;
  }
}
