/** How a war begins, who marches in it, and how it ends. */

import type { EndingKind } from "../../engine";

export const GRIEVANCES: readonly string[] = [
  "{one} fouled the only spring that {other} could drink from.",
  "{one} hanged an envoy, and {other} have not had the body back.",
  "{one} were paid to guard a door, and {other} found it open.",
  "{one} and {other} each hold half of one map.",
  "{one} dug through the graves of {other}, and kept what they found.",
  "{one} left a wedding early, and {other} counted the spoons.",
  "{one} ran from a fight in which {other} stood, and died.",
  "{one} say that the forge was promised to them. So do {other}.",
];

export const AMBITION = "{one} have buried one enemy, and {other} are next.";

export const FOLLOWER_NAMES: readonly string[] = [
  "Abel",
  "Brin",
  "Corm",
  "Dessa",
  "Edda",
  "Finch",
  "Garth",
  "Hob",
  "Ilse",
  "Jory",
  "Kit",
  "Lark",
  "Maud",
  "Nim",
  "Osric",
  "Pell",
  "Rook",
  "Sabe",
  "Tam",
  "Una",
  "Wick",
  "Yarrow",
];

/** The first that fits is the run's, so the particular come before the general. */
export const ENDINGS: readonly EndingKind[] = [
  {
    id: "unfinished",
    name: "Unfinished Business",
    text: "The forge is cold, and the captain whom you sold is still alive. You will never again sit with your back to a door.",
    when: { nemesis: "alive" },
  },
  {
    id: "turncoat",
    name: "The Turncoat's Seat",
    text: "{victor} take the forge, and give you a seat at their table. It is at the far end, and they count the knives.",
    when: { nemesis: "slain", tie: "sworn" },
  },
  {
    id: "conquest",
    name: "One Banner Fewer",
    text: "{victor} take the forge. Of the people whom you broke there is a banner left, and it hangs in your hall.",
    when: { brokeAFaction: true, tie: "champion" },
  },
  {
    id: "two_crowns",
    name: "Two Crowns",
    text: "Two armies stand in the forge, and you stand between them. {victor} trust you, and so for one night nobody draws.",
    when: { standing: 2, tie: "friend" },
  },
  {
    id: "uneasy",
    name: "The Uneasy Forge",
    text: "{victor} raise their banner over the anvil. Across the hall another is still flying, and both captains are watching you.",
    when: { standing: 2, isSworn: true },
  },
  {
    id: "champion",
    name: "Champion of the Forge",
    text: "{victor} hold the forge alone, and they know whom to thank. Your name goes on the anvil.",
    when: { tie: "champion" },
  },
  {
    id: "soldier",
    name: "A Soldier's Share",
    text: "{victor} hold the forge. You get a handshake, a pension, and a bed near the fire.",
    when: { tie: "sworn" },
  },
  {
    id: "kingmaker",
    name: "Kingmaker",
    text: "{victor} hold the forge because you chose that they should. You swore nothing, and they will always wonder.",
    when: { tie: "friend" },
  },
  {
    id: "war_goes_on",
    name: "The War Goes On",
    text: "You slip away as two armies close on the anvil. {victor} have the better of it, for now.",
    when: { standing: 2 },
  },
  {
    id: "outlaw",
    name: "Outlaw",
    text: "{victor} take the forge that you emptied, and their first decree puts a price on your head.",
    when: { tie: "foe" },
  },
  {
    id: "debts_paid",
    name: "All Debts Paid",
    text: "Those whom you sold are dead, and so are those who bought them. Nobody is left who knows what you did.",
    when: { nemesis: "slain" },
  },
  {
    id: "last_sworn",
    name: "The Last of the Oath",
    text: "Nobody else is left standing. You plant your people's banner in the ashes, and wait for them to come.",
    when: { isSworn: true },
  },
  {
    id: "empty_throne",
    name: "The Empty Throne",
    text: "Every army that came for the forge lies in it. It is nobody's now, unless it is yours.",
    when: {},
  },
];
