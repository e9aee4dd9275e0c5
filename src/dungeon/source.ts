import type { Layout, LayoutStyle, Setup } from "../engine";
import { localLayout } from "./local";
import { type RemoteStyle, requestLayout } from "./web-api";

/** Counted from the request. It leaves time to build a local level inside one second. */
export const PATIENCE_MS = 700;
const MOST_UNUSABLE_REPLIES = 3;

type Origin = Pick<Setup, "seed" | "seeded">;

export interface LayoutSource {
  /** Starts fetching the layout of an unseeded run's next level, unless one is held or coming. */
  askAhead(style: LayoutStyle): void;
  /** Never rejects, and settles within a second. Seeded runs and caves are always local. */
  layoutFor(origin: Origin, depth: number, style: LayoutStyle): Promise<Layout>;
  /** The very layout that `layoutFor` will give, unless a late reply comes first. It asks for none. */
  peek(origin: Origin, depth: number, style: LayoutStyle): Promise<Layout>;
}

/** All that one visit has learned about one address. */
class Supplier {
  /** A reply that nobody has used yet. A late one waits here for a later level, of any style. */
  #spare: Layout | null = null;
  /** While a request is out: settles with its reply, or when it is no longer worth waiting for. */
  #pending: Promise<unknown> | null = null;
  #triesLeft = MOST_UNUSABLE_REPLIES;

  constructor(readonly address: string) {}

  ask(style: RemoteStyle): void {
    if (this.#spare || this.#pending || this.#triesLeft === 0) return;
    const reply = requestLayout(this.address, style).then((outcome) => {
      this.#pending = null;
      if (outcome === "unreachable") this.#triesLeft = 0;
      else if (outcome === "unusable") this.#triesLeft--;
      else this.#spare = outcome;
    });
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    this.#pending = Promise.race([reply, patience]);
  }

  async peek(): Promise<Layout | null> {
    await this.#pending;
    return this.#spare;
  }

  async take(style: RemoteStyle): Promise<Layout | null> {
    this.ask(style);
    await this.#pending;
    const layout = this.#spare;
    this.#spare = null;
    return layout;
  }
}

/**
 * Make one for the whole visit, so that giving up on the API outlasts a run. `currentAddress`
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
