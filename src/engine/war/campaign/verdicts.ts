/** A captain who has yielded is spared, ransomed or killed, and each has its price. Undecided, they get away. */

import type { Plan } from "../../hero/plan";
import { NO_TIME } from "../../hero/plan";
import type { Verdict } from "../../model/war";
import { forDepth } from "../../rules/scaling";
import type { World } from "../../world/world";
import { buryCaptain } from "../battle/captains";
import { judgeFront } from "../battle/outcome";
import { pay } from "../battle/rewards";
import { record } from "./ledger";
import { captainOf, fortuneOf, openCampaign, rivalsOf, standingOf } from "./standing";

/** What mercy costs with the captive's enemies. One that is running away with the war asks more. */
function resentMercy(world: World, faction: string, name: string): void {
  for (const rival of rivalsOf(world, faction)) {
    record(world, fortuneOf(world, rival) === "ascendant" ? "defied" : "tooMerciful", rival, {
      other: faction,
      name,
    });
  }
}

export function planVerdict(world: World, verdict: Verdict): Plan {
  const campaign = openCampaign(world);
  const standing = standingOf(world, campaign?.captives[0] ?? null);
  if (!campaign || !standing) return { reason: "notOffered" };

  const { name } = captainOf(world, standing);
  // Or a captain who keeps coming back would be a living.
  const wasRansomed = campaign.history.some(
    (fact) => fact.kind === "ransomed" && fact.name === name,
  );
  if (verdict === "ransom" && wasRansomed) return { reason: "ransomedBefore" };
  return () => {
    campaign.captives = campaign.captives.slice(1);
    world.events.push({ type: "verdictGiven", verdict, captain: name });
    if (verdict === "kill") {
      buryCaptain(world, standing.id, name, true);
    } else if (verdict === "ransom") {
      pay(world, "ransom", {
        gold: forDepth(world, world.content.tuning.war.gold.ransom),
        experience: 0,
      });
      record(world, "ransomed", standing.id, { name });
    } else {
      record(world, "spared", standing.id, { name });
      resentMercy(world, standing.id, name);
    }
    judgeFront(world);
    return NO_TIME;
  };
}
