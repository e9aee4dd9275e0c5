/** A contract is a goal for the hero, with stated pay. It is kept, or by the end of the front it is broken. */

import { lookUp } from "../../model/content";
import type { Contract, Front, Party } from "../../model/war";
import { ROLES } from "../../model/war";
import type { ContractKind, SideKind } from "../../model/war-content";
import { named } from "../../rules/perception";
import type { World } from "../../world/world";
import { record } from "../campaign/ledger";
import { factionNamed } from "../campaign/standing";
import { progress } from "./goals";
import { army } from "./parties";
import { pay } from "./rewards";

interface OpenContract {
  readonly contract: Contract;
  readonly kind: ContractKind;
  readonly employer: Party & { faction: string };
}

export function openContract(world: World): OpenContract | null {
  const { front } = world.state.battle;
  const contract = front?.side && front.camps[front.side].contract;
  if (!front?.side || contract?.state !== "accepted") return null;
  const kind = lookUp(world.content.contracts, contract.kind);
  return { contract, kind, employer: army(world, front.side) };
}

export function closeContract(
  world: World,
  outcome: "contractKept" | "contractBroken" | "deserted",
): void {
  const open = openContract(world);
  if (!open) return;
  const { contract, kind, employer } = open;
  const { faction } = employer;
  const isKept = outcome === "contractKept";
  contract.state = isKept ? "kept" : "broken";
  world.events.push({
    type: isKept ? "contractKept" : "contractBroken",
    contract: named(kind),
    faction: factionNamed(world, faction),
    gold: contract.gold,
  });
  if (isKept && contract.amnesty) record(world, "amnesty", faction);
  else record(world, outcome, faction, { name: kind.name });
  if (isKept) pay(world, "contract", contract);
}

/** An offer that can no longer be kept, or needs no more doing, is withdrawn. */
export function reviewContracts(world: World, front: Front): void {
  for (const role of ROLES) {
    const camp = front.camps[role];
    if (camp.contract?.state !== "offered" && camp.contract?.state !== "accepted") continue;
    const { goal } = lookUp(world.content.contracts, camp.contract.kind);
    const { state } = progress(world, army(world, role), goal);
    if (state === "open" && front.stage !== "after") continue;
    if (camp.contract.state === "offered") camp.contract = null;
    else closeContract(world, state === "met" ? "contractKept" : "contractBroken");
  }
}

export function acceptContract(world: World, contract: Contract, faction: string): void {
  contract.state = "accepted";
  const kind = named(lookUp(world.content.contracts, contract.kind));
  world.events.push({
    type: "contractAccepted",
    contract: kind,
    faction: factionNamed(world, faction),
  });
}

/** The ids of those that a side can offer: each pulls against its goal. */
export function contractsFor({ content }: World, side: SideKind): readonly string[] {
  const pulling = [...content.contracts.values()].filter(({ pulls }) => pulls[side.asks]);
  return side.contracts ?? pulling.map(({ id }) => id);
}
