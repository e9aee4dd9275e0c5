import type { Path } from "../types";

/** What a path means in play. Everything else the careful bot does alike on all of them. */
export interface Conduct {
  /** An oath is `sold` at the first chance, and then one is sworn to the buyer. */
  readonly oath: "none" | "kept" | "sold";
  readonly atFronts: "fights" | "staysAway" | "scavenges";
  /** The only faction that it will swear to. */
  readonly serves?: string;
  /** The side that it prefers: the underdog, unless it is in poor shape. */
  readonly backs?: "favourite" | "underdog";
  /** By default it takes any that it may keep. */
  readonly refusesContracts?: boolean;
  /** The place of the one preparation that it buys, among those on offer. By default it buys the dearest. */
  readonly preparation?: number;
  /** It backs every underdog, and then only deals the most damage that it can. */
  readonly isBrute?: boolean;
  /** Otherwise it takes the stairs as soon as it knows them. */
  readonly explores: boolean;
}

export const CONDUCT: Readonly<Record<Path, Conduct>> = {
  loyal: { oath: "kept", atFronts: "fights", explores: true },
  turncoat: { oath: "sold", atFronts: "fights", explores: true },
  loner: { oath: "none", atFronts: "fights", explores: true },
  aloof: { oath: "none", atFronts: "staysAway", explores: true },
  diver: { oath: "none", atFronts: "staysAway", explores: false },
  idler: { oath: "kept", atFronts: "staysAway", explores: true },
  vulture: { oath: "none", atFronts: "scavenges", explores: true },
  brute: {
    oath: "none",
    atFronts: "fights",
    explores: true,
    isBrute: true,
    backs: "underdog",
    refusesContracts: true,
  },
};
