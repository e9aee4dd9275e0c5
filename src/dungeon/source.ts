import type { Layout, LayoutStyle, Setup } from "../engine";
import { localLayout } from "./local";
import { type Outcome, type RemoteStyle, requestLayout } from "./web-api";

/** Counted from the request. It leaves time to build a local level inside one second. */
export const PATIENCE_MS = 700;
const MOST_UNUSABLE_REPLIES = 3;
/** How long an address that has failed is left alone. */
export const PAUSE_MINUTES = 5;

/** How the latest request to the player's address went. */
export type ApiStatus = "off" | "unasked" | "answering" | "unusable" | "unreachable";

type Origin = Pick<Setup, "seed" | "seeded">;

export interface LayoutSource {
  /** Starts fetching the layout of an unseeded run's next level, unless one is held or coming. */
  askAhead(style: LayoutStyle): void;
  /** Never rejects, and settles within a second. Seeded runs and caves are always local. */
  layoutFor(origin: Origin, depth: number, style: LayoutStyle): Promise<Layout>;
  /** The very layout that `layoutFor` will give, unless a late reply comes first. It asks for none. */
  peek(origin: Origin, depth: number, style: LayoutStyle): Promise<Layout>;
  status(): ApiStatus;
  /** Ends any pause and asks now. Settles when the request is over, and never rejects. */
  retry(): Promise<void>;
}

/** All that one visit has learned about one address. */
class Supplier {
  /** A reply that nobody has used yet. A late one waits here for a later level, of any style. */
  #spare: Layout | null = null;
  #request: Promise<void> | null = null;
  /** Settles with the request, or when it is no longer worth waiting for. */
  #wait: Promise<unknown> | null = null;
  #unusableReplies = 0;
  #pausedUntil = 0;
  status: ApiStatus = "unasked";

  constructor(readonly address: string) {}

  ask(style: RemoteStyle): void {
    if (!this.#spare && performance.now() >= this.#pausedUntil) this.#send(style);
  }

  async retry(): Promise<void> {
    this.#pausedUntil = 0;
    this.#send("digger");
    await this.#request;
  }

  #send(style: RemoteStyle): void {
    if (this.#request) return;
    this.#request = requestLayout(this.address, style).then((outcome) => this.#receive(outcome));
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    this.#wait = Promise.race([this.#request, patience]);
  }

  #receive(outcome: Outcome): void {
    this.#request = null;
    if (typeof outcome === "object") {
      this.status = "answering";
      // A layout that is already held may have been peeked at.
      this.#spare ??= outcome;
      return;
    }
    this.status = outcome;
    if (outcome === "unusable") this.#unusableReplies++;
    if (outcome === "unreachable" || this.#unusableReplies === MOST_UNUSABLE_REPLIES) {
      this.#unusableReplies = 0;
      this.#pausedUntil = performance.now() + PAUSE_MINUTES * 60_000;
    }
  }

  async peek(): Promise<Layout | null> {
    await this.#wait;
    return this.#spare;
  }

  async take(style: RemoteStyle): Promise<Layout | null> {
    this.ask(style);
    await this.#wait;
    const layout = this.#spare;
    this.#spare = null;
    return layout;
  }
}

/**
 * Make one for the whole visit, so that a pause in the asking outlasts a run. `currentAddress`
 * gives the player's setting, empty for off; a changed address is given a fresh start.
 */
export function createLayoutSource(currentAddress: () => string): LayoutSource {
  let latest: Supplier | null = null;
  let dug: { readonly key: string; readonly layout: Layout } | null = null;

  function dig(seed: string, depth: number, style: LayoutStyle): Layout {
    const key = JSON.stringify([seed, depth, style]);
    if (dug?.key !== key) dug = { key, layout: localLayout(seed, depth, style) };
    return dug.layout;
  }

  function supplier(): Supplier | null {
    const address = currentAddress();
    if (!address) return null;
    if (latest?.address !== address) latest = new Supplier(address);
    return latest;
  }

  return {
    status: () => supplier()?.status ?? "off",
    retry: async () => supplier()?.retry(),
    askAhead(style) {
      if (style !== "cellular") supplier()?.ask(style);
    },
    async peek({ seed, seeded }, depth, style) {
      const remote = seeded || style === "cellular" ? null : await supplier()?.peek();
      return remote ?? dig(seed, depth, style);
    },
    async layoutFor({ seed, seeded }, depth, style) {
      const remote = seeded || style === "cellular" ? null : await supplier()?.take(style);
      return remote ?? dig(seed, depth, style);
    },
  };
}
