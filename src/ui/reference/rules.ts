type Topic = readonly [title: string, ...paragraphs: string[]];

export const RULES: readonly Topic[] = [
  [
    "The quest",
    "Reach the staircase on level 10, or in the escape, take the relic there and climb back out. You have one life. Nothing moves until you do.",
    "A battle, from the main menu, is one front with a ready-made hero. Do your share for the side that wins, and try to beat the par: the best score that a bot reached.",
    "Walk into a foe to attack it, over an item to take it, and onto stairs to use them. Explore walks to loot, the battle and the stairs, and stops at anything new.",
  ],
  [
    "Fighting",
    "No blow ever misses. Examine a creature to see the exact damage each way.",
    "Melee reaches the four tiles beside you, and a ranged weapon 10 tiles. If it sees you, you see it.",
    "Damage is halved against a target 5 or more levels above the attacker, and is half as much again against one 5 or more below. Beware of elites.",
    "A heavy blow is announced first, and its tiles are striped. Step off them.",
    "A boss's guard stops most of every blow. Each boss drops it in its own way: examine it to learn how. Kegs, traps and wildfire pass any guard.",
    "Stealth lets you come nearer before a foe wakes or notices, and makes your fights quieter. Standing in grass helps you hide too.",
  ],
  [
    "Recovering",
    "Waiting restores nothing. Health and mana come from potions, spells, allies, shrines and each new depth, and a kill gives a little mana. Health never passes 1000.",
    "Life and mana potions are drunk: minor is the weakest, then light, plain, greater and super. Fire and poison potions are thrown, and spare you and your allies.",
  ],
  [
    "The ground",
    "Traps and disguises show within two tiles. Traps, and fire that has caught in grass, webs or oil, hurt anyone. Water puts fire out, and a door holds gas back.",
    "Props have health too. Breaking one may spill something.",
  ],
];

export const WAR_RULES: readonly Topic[] = [
  [
    "Two numbers",
    "Strength, from 0 to 8, is how a faction's war is going. A front moves a point from loser to winner, or two on levels 8 and 9. A robbed chest or a dead captain costs one.",
    "Favour, from −4 to +4, is what a faction thinks of you: hunted, hostile, stranger, trusted or champion. It follows what you chose to do. Blood money mends it, slowly.",
  ],
  [
    "The front",
    "On every level without a boss, two rivals fight a battle. Back one, with or without its captain's contract; or rob their camps while they fight; or slip past. Before the horn you can buy preparations for your side, or give the signal early.",
    "One fighter of an army calls its big move. Hit the caller with a stone, and the move is spoiled. Wound them instead, and their army is stunned too. When half of an army has fallen, its reserve comes out of its camp. Each of the favourite's moves that is not spoiled adds two to its reserve. The front's card foretells one twist. You are paid only for a share of the work, which the bar beside the front's line shows.",
    "Where two staircases lead down, each has a sign for the front below it. The one that you pass up is settled without you.",
  ],
  [
    "The forge",
    "The winner of a front keeps a holding, such as a healer, and brings it to later battles. On level 10 the strongest faction holds the forge, and the next strongest storms it. If nobody leads, King Anvil still has it.",
  ],
  [
    "Oaths and betrayal",
    "An oath gives a boon for a price, and makes the rival hostile. Allies cannot hurt each other, can heal each other, and swap places with you. A sworn champion learns the faction's spell, and never forgets it.",
    "Once a run, a rival makes a trusted hero an offer. Betrayal pays a trophy that nothing else gives, and the betrayed captain hunts you until one of you is dead. Leaving in peace costs less.",
  ],
  [
    "Companions and captains",
    "Up to two companions follow you. Each has a wish, and one thing that they will not stand for. Walk into one who has fallen to raise them.",
    "A beaten captain yields, and you spare, ransom or kill them. Their rivals resent mercy, but one whom you spare joins you if two other factions fight for the forge.",
  ],
  [
    "Feuds",
    "When one group hurts another, they fight for the rest of the level, and you earn experience if you arranged it. A thrown stone draws whatever hears it.",
  ],
];

export const POINTER_CONTROLS: readonly (readonly [gesture: string, effect: string])[] = [
  ["Tap or click a tile", "Travel there, or attack the foe on it"],
  ["Hover or long-press", "Examine a tile, or read a hotbar slot"],
  ["Swipe, or use the pad", "Step that way"],
  [
    "Tap a hotbar slot",
    "Use it; if it needs aiming, tap a target, read the forecast, then tap the target again",
  ],
];
