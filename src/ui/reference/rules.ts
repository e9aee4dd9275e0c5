type Topic = readonly [title: string, ...paragraphs: string[]];

export const RULES: readonly Topic[] = [
  [
    "The quest",
    "Reach the staircase on level 10, or in the escape, take the relic there and climb back out. You have one life. Nothing moves until you do.",
    "Walk into a foe to attack it, over an item to take it, and onto stairs to use them. Explore walks for you, and stops at anything new.",
  ],
  [
    "Fighting",
    "No blow ever misses. Examine a creature to see the exact damage each way.",
    "A tile is 2 metres. Melee reaches the four tiles beside you, and a ranged weapon 20 metres. If it sees you, you see it.",
    "Damage is halved against a target 5 or more levels above the attacker, and is half as much again against one 5 or more below. Beware of elites.",
    "A heavy blow is announced first, and its tiles are striped. Step off them.",
    "A boss's guard stops most of every blow. Dodge its announced attack, and strike while it is exposed.",
    "Stealth lets you come nearer before a foe wakes or notices, and makes your fights quieter. Standing in grass helps you hide too.",
  ],
  [
    "Factions",
    "The dungeon is at war. Rivals fight each other, and you can lure them into it. Walk into a banner to hear a faction's terms.",
    "Allies cannot hurt each other, can heal each other, and swap places with you. They give no experience, and their rivals will hunt you. A faction that you leave never takes you back.",
  ],
  [
    "Recovering",
    "Waiting restores nothing. Health and mana come from potions, spells, allies, shrines, new ground and each new depth. Health never passes 1000.",
    "Life and mana potions are drunk: minor is the weakest, then light, plain, greater and super. Fire and poison potions are thrown, and spare you and your allies.",
  ],
  [
    "The ground",
    "Traps and disguises show within two tiles. Traps, and fire that has caught in grass, webs or oil, hurt anyone. Water puts fire out, and a door holds gas back.",
    "Props have health too. Breaking one may spill something.",
  ],
];

export const POINTER_CONTROLS: readonly (readonly [gesture: string, effect: string])[] = [
  ["Tap or click a tile", "Travel there, or attack the foe on it"],
  ["Hover or long-press", "Examine a tile, or read a hotbar slot"],
  ["Swipe, or use the pad", "Step that way"],
  ["Tap a hotbar slot", "Use it; if it needs aiming, tap a target, then tap again to confirm"],
];
