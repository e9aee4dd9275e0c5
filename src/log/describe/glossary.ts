import type { Circumstance, CloudKind, ConditionKind, Terrain } from "../../engine";

export const CONDITION_TEXT: Readonly<Record<ConditionKind, string>> = {
  burning: "Takes fire damage each turn. Water puts it out.",
  poisoned: "Takes poison damage each turn.",
  webbed: "Cannot step away, but can still fight.",
  slowed: "Every action takes half as long again.",
  hasted: "Acts twice as often.",
  hidden: "Goes unnoticed until it attacks.",
  stunned: "Loses its turns, and any attack that it was winding up.",
  shielded: "−40% damage taken.",
  empowered: "+50% damage dealt.",
  weakened: "−35% damage dealt.",
  vulnerable: "+35% damage taken.",
  exposed: "+25% damage taken.",
  parrying: "Takes half damage at close quarters, and strikes back.",
  charmed: "Fights for whoever charmed it.",
  maddened: "Attacks anyone, its own kind too.",
  frightened: "Runs away.",
  braced: "Cannot be knocked back again until it has attacked.",
};

export const TERRAIN_TEXT: Readonly<Record<Terrain, string>> = {
  wall: "Solid rock.",
  floor: "Open ground.",
  door: "Opens as you step in. Holds back sight and gas.",
  openDoor: "Shuts by itself once it is clear.",
  stairsDown: "Step on them to go down.",
  stairsUp: "They lead up only for the bearer of the relic.",
  grass: "Burns, and spreads fire.",
  water: "Puts out fire.",
  web: "Holds whoever steps in. Burns quickly.",
  oil: "Burns for a long time.",
  ash: "All that a fire has left.",
  chasm: "A foe pushed in is gone. You and your followers catch the edge, hurt but alive.",
  bridge: "The way across, and a bad place to be pushed.",
  deepWater: "A swimmer is slowed, and deals only a quarter of any blow. Puts out fire.",
  lava: "A foe pushed in is gone. You are only scorched at the edge. Water turns it to stone.",
  darkness: "Sight in it, into it and out of it reaches two tiles. Fire clears it for good.",
  bones: "They crunch under your feet, and wake whatever is within six steps.",
  moss: "Soft ground that gives a little light.",
  paving: "Open ground, well laid.",
  carpet: "Burns, and spreads fire.",
};

export const CLOUD_TEXT: Readonly<Record<CloudKind, string>> = {
  flame: "Burns whoever stands in it, and spreads to grass, webs and oil.",
  poison: "Hurts whoever breathes it. A closed door holds it back.",
  smoke: "Blocks sight.",
};

export const CLOUD_NAMES: Readonly<Record<CloudKind, string>> = {
  flame: "fire",
  poison: "poison gas",
  smoke: "smoke",
};

/** Worded without "you", because heroes and monsters share traits. */
export const CIRCUMSTANCES: Readonly<Record<Circumstance, string>> = {
  always: "",
  weapon: " by weapon",
  spell: " by spell",
  collision: " by collision",
  afar: " at 4 tiles or more",
  adjacent: " at close quarters",
  wounded: " while under half health",
  besideAlly: " beside an ally",
  outnumbered: " while outnumbered",
  engaged: " with a foe at arm's length",
  backstab: " by a light blade against the unaware",
  otherInWater: " against those in water",
  inWater: " in water",
  inGrass: " in grass",
  otherDistracted: " against those fighting another",
  otherHeld: " against the stuck, stunned or slowed",
  otherAfflicted: " against the burning or poisoned",
  otherWounded: " against those under half health",
  otherAnnouncing: " against those who have announced an attack",
};
