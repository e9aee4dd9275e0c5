/** How a war ends. Every sentence names what must be true for it to be said. */

import type { EndingKind, Sentence, Truth } from "../../engine";

const say = (text: string, ...when: Truth[]): Sentence => ({ text, when });

function ending(id: string, name: string, first: Sentence, ...closing: Sentence[]): EndingKind {
  return { id, name, ...first, closing };
}

/** The first that fits is the run's, so the particular come before the general. */
export const ENDINGS: readonly EndingKind[] = [
  ending(
    "unfinished",
    "Unfinished Business",
    say(
      "The captain whom you sold is still alive. You will never again sit with your back to a door.",
      "hunted",
    ),
    say("{victor} hold the forge.", "oneArmy"),
    say("{victor} have the better of two armies in the forge.", "twoArmies"),
    say("The forge is cold.", "noArmy"),
  ),
  ending(
    "turncoat",
    "The Turncoat's Seat",
    say(
      "{victor} take the forge, and give you a seat at their table. It is at the far end, and they count the knives.",
      "hunterDead",
      "sworn",
    ),
    say("They know what you cost.", "bought"),
  ),
  ending(
    "conquest",
    "One Banner Fewer",
    say(
      "{victor} take the forge. Of the people whom you broke there is a banner left, and it hangs in your hall.",
      "brokeAFaction",
      "champion",
    ),
  ),
  ending(
    "two_crowns",
    "Two Crowns",
    say(
      "Two armies stand in the forge, and you stand between them. {victor} trust you, and so for one night nobody draws.",
      "twoArmies",
      "friend",
    ),
  ),
  ending(
    "uneasy",
    "The Uneasy Forge",
    say(
      "{victor} raise their banner over the anvil. Across the hall another is still flying, and both armies are watching you.",
      "twoArmies",
      "swornToAny",
    ),
  ),
  ending(
    "champion",
    "Champion of the Forge",
    say(
      "{victor} hold the forge alone, and they know whom to thank. Your name goes on the anvil.",
      "oneArmy",
      "champion",
    ),
  ),
  ending(
    "soldier",
    "A Soldier's Share",
    say(
      "{victor} hold the forge. You get a handshake, a pension, and a bed near the fire.",
      "oneArmy",
      "sworn",
    ),
  ),
  ending(
    "kingmaker",
    "Kingmaker",
    say("{victor} hold the forge, and count you a friend.", "oneArmy", "friend"),
    say("You swore nothing, and they will always wonder.", "neverSwore"),
    say("Your oath is to others, and they will always wonder.", "swornToAny"),
  ),
  ending(
    "war_goes_on",
    "The War Goes On",
    say(
      "You slip away as two armies close on the anvil. {victor} have the better of it, for now.",
      "twoArmies",
    ),
  ),
  ending(
    "outlaw",
    "Outlaw",
    say("{victor} take the forge, and have no place in it for you.", "oneArmy"),
    say("Their first decree puts a price on your head.", "foe"),
  ),
  ending(
    "debts_paid",
    "All Debts Paid",
    say(
      "The captain whom you sold is dead, and no army is left in the forge to ask you about it.",
      "hunterDead",
      "noArmy",
    ),
    say("You plant your people's banner in the ashes, and wait for them to come.", "swornToAny"),
  ),
  ending(
    "last_sworn",
    "The Last of the Oath",
    say(
      "No army is left in the forge. You plant your people's banner in the ashes, and wait for them to come.",
      "noArmy",
      "swornToAny",
    ),
  ),
  ending(
    "empty_throne",
    "The Empty Throne",
    say("No army is left in the forge. It is nobody's now, unless it is yours.", "noArmy"),
  ),
];
