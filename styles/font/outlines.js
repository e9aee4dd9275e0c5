/**
 * The outline of each of `GLYPHS`, as an SVG path on a grid of 24 by 24. Those that Material Design
 * Icons lacks are drawn here: a solid runs clockwise, and a hole the other way.
 */
import * as icons from "@mdi/js";

const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;
const slot = (x, y, width, height) => `M${x} ${y}v${height}h${width}v${-height}z`;
const circle = (x, y, r, sweep) =>
  `M${x - r} ${y}a${r} ${r} 0 0 ${sweep} ${2 * r} 0a${r} ${r} 0 0 ${sweep} ${-2 * r} 0z`;
const dot = (x, y, r) => circle(x, y, r, 1);
const hole = (x, y, r) => circle(x, y, r, 0);
const bubble = (x, y, r) => dot(x, y, r) + hole(x, y, r - 1.4);
/** A thin line through the points. */
function crack(...points) {
  const segments = points.slice(1).map(([x, y], index) => {
    const [fromX, fromY] = points[index];
    const share = 0.75 / Math.hypot(x - fromX, y - fromY);
    const [dx, dy] = [(y - fromY) * share, (fromX - x) * share];
    return `M${fromX + dx} ${fromY + dy}L${x + dx} ${y + dy} ${x - dx} ${y - dy} ${fromX - dx} ${fromY - dy}z`;
  });
  return segments.join("");
}

const wave = (y) => `M3 ${y}q3-3 6 0t6 0 6 0v2.4q-3-3-6 0t-6 0-6 0z`;

export const OUTLINES = {
  doorway: "M3 22V9q0-7 9-7t9 7v13h-3V9q0-4-6-4T6 9v13z",
  grass: "M7 19q0-5-4-8 6 1 6.5 8zM11 19q0-8-1.5-13 4.5 5 4 13zM15 19q1-7 6-9-3.5 4-3.5 9z",
  waves: wave(8) + wave(15),
  lava: [
    crack([0, 9], [6, 12], [12, 8], [18, 13], [24, 9]),
    crack([12, 8], [10, 0]),
    crack([6, 12], [5, 18], [10, 24]),
    crack([18, 13], [19, 19], [16, 21]),
    dot(12, 16, 1.3),
  ],
  depths: ["M7 5h1.4l-.7 9z", "M16 11h1.4l-.7 9z"],
  cliff: "M0 0h24v5l-2 8-2-6-3 13-3-11-2 6-3-8-3 11-3-11-3-2z",
  gloom: [0, 1, 2].flatMap((row) =>
    [0, 1, 2].map((column) => dot(2 + 8 * column + 4 * (row % 2), 4 + 8 * row, 1)),
  ),
  moss: [
    "M4 17a3.5 3 0 0 1 7 0z",
    box(7, 17, 1, 3),
    "M13 10a3 2.6 0 0 1 6 0z",
    box(15.5, 10, 1, 3),
    dot(17, 18, 1),
  ],
  flagstones: [box(1, 1, 12, 10), box(15, 1, 8, 13), box(1, 13, 8, 10), box(11, 16, 12, 7)],
  weave: ["M12 5l7 7-7 7-7-7z", "M12 7l-5 5 5 5 5-5z", dot(12, 12, 1.3)],
  corpse: [
    "M6 11a6 6 0 1 1 12 0l-2.5 3v3h-7v-3z",
    hole(9.5, 10.5, 1.7),
    hole(14.5, 10.5, 1.7),
    "M2 20q10-3.5 20 0-10 3.5-20 0z",
  ],
  planks: [box(2, 2, 20, 4.5), box(1, 9.75, 21, 4.5), box(3, 17.5, 20, 4.5)],
  web: icons.mdiSpiderWeb,
  puddle: ["M4 16q0-3 7-3t7 3-7 3-7-3z", "M17 4q3 4.5 2.4 6T17 11.5 14.6 10 17 4z"],
  ash: [dot(7, 16, 1.2), dot(13, 11, 1), dot(17, 17, 1.3)],
  bones: icons.mdiBone,
  flame: icons.mdiFire,
  fumes: [bubble(8, 15, 4.5), bubble(16, 7.5, 3.5), dot(18, 17, 1.6)],
  cloud: icons.mdiCloud,

  sword: icons.mdiSword,
  dagger: icons.mdiKnifeMilitary,
  axe: icons.mdiAxeBattle,
  hammer: icons.mdiHammer,
  spear: icons.mdiSpear,
  staff: icons.mdiMagicStaff,
  bow: icons.mdiBowArrow,
  net: [
    ...[2, 8, 14].flatMap((at) => [crack([at, 2], [at + 8, 22]), crack([2, at + 7], [22, at + 1])]),
    dot(2, 21, 2),
    dot(22, 22, 2),
    dot(22, 3, 2),
    dot(2, 2, 2),
  ],
  armour: [
    "M8 3q4 4 8 0l6 3-1 5-3-1-1 6 2 5q-7 2-14 0l2-5-1-6-3 1-1-5z",
    slot(8, 15, 8, 1.4),
    slot(11.4, 8, 1.2, 6),
  ],
  ring: icons.mdiRing,
  scroll: icons.mdiScriptText,
  coins: [dot(8, 15, 6.5), slot(7, 11.5, 2, 7), "M9.8 7A6.5 6.5 0 1 1 16 15.5 8 8 0 0 0 9.8 7z"],
  coffer: [
    box(3, 13, 18, 9),
    slot(10.5, 14.5, 3, 4),
    "M4 12l2-3 3 1.5L12 7l3 3.5L18 9l2 3z",
    "M11 0h2v5h-2zM3 3.5 4.5 2 8 6 6.5 7.3zM21 3.5 17.5 7.3 16 6l3.5-4z",
  ],
  gem: icons.mdiDiamondStone,
  trophy: icons.mdiTrophy,

  tree: icons.mdiTree,
  mushroom: icons.mdiMushroom,
  rubble: "M1 21l2-6 5-1 3 3-1 4zM12 21l1-5 5-3 4 3 1 5zM7 12l2-6 5-1 3 6-5 4z",
  ice: icons.mdiSnowflake,
  barrel: [
    "M7 2h10q5 10 0 20H7Q2 12 7 2z",
    slot(5.8, 6, 12.4, 1.7),
    slot(5.8, 16.3, 12.4, 1.7),
    slot(9.2, 9, 1, 6),
    slot(13.8, 9, 1, 6),
  ],
  bucket: [
    "M3 8h18l-2.5 14h-13z",
    "M12 10.5q-4 5-3 7t3 2 3-2-3-7z",
    "M4 7a8 6 0 0 1 16 0h-2a6 4.2 0 0 0-12 0z",
  ],
  bomb: icons.mdiBomb,
  cocoon: [
    box(11.4, 0, 1.2, 5),
    "M12 4q6 1 6 9t-6 10q-6-2-6-10t6-9z",
    ...[9, 13, 17].map((y) => `M7.5 ${y}v1.3l9-2.5v-1.3z`),
  ],
  vat: [
    "M1 11h22v2h-1l-2 9H4l-2-9H1z",
    slot(4, 16, 16, 1.3),
    ...[7, 12, 17].map((x) => crack([x, 9], [x + 1.5, 6.5], [x - 0.5, 4.5], [x + 1, 2])),
  ],
  urn: [
    "M7 2h10v2l-2 1v2q6 3 4 8-1 3-4 5l2 2H7l2-2q-3-2-4-5-2-5 4-8V5L7 4z",
    slot(6.5, 11.5, 11, 1.5),
  ],
  crate: [box(3, 3, 18, 18), "M5.5 5.5v11l11-11zM18.5 18.5v-11l-11 11z"],
  chest: icons.mdiTreasureChest,
  sack: icons.mdiSack,
  cage: [
    "M3 22V10q0-8 9-8t9 8v12z",
    slot(5, 9.5, 3.4, 10),
    slot(10.3, 5, 3.4, 14.5),
    slot(15.6, 9.5, 3.4, 10),
  ],
  fence: icons.mdiFence,
  gate: [
    box(1, 4, 22, 2.2),
    box(1, 10, 22, 2.2),
    box(1, 16, 22, 2.2),
    ...[3, 8.2, 13.4, 18.6].map((x) => `M${x} 1h2.4v19.5l-1.2 3-1.2-3z`),
  ],
  shield: icons.mdiShieldHalfFull,
  pillar: icons.mdiPillar,
  coffin: icons.mdiCoffin,
  skull: icons.mdiSkull,
  brazier: [
    "M12 0q0 3 3 5l1-2q4 5 1 8H7Q4 7 8 4l1 2q0-4 3-6z",
    "M3 12.5h18q-1 4-6 5l3 5.5h-2.5L12 18l-3.5 5H6l3-5.5q-5-1-6-5z",
  ],
  campfire: icons.mdiCampfire,
  cauldron: [
    "M2 9h20v2.5h-2q3 6-2 9l1 2.5h-2.5l-1-1.5h-7l-1 1.5H5l1-2.5q-5-3-2-9H2z",
    dot(9, 5.5, 2),
    dot(15, 3.5, 1.6),
  ],
  lever: ["M4 22a8 6 0 0 1 16 0z", "M10.5 17l5-11 2 1-5 11z", dot(17, 5, 3.2)],
  egg: icons.mdiEgg,
  tent: ["M12 2l11 19H1z", "M12 11l-4 9h8z"],
  banner: icons.mdiFlagVariant,
  stall: icons.mdiStorefront,
  shrine: [
    "M12 12C4 7 6.5 1 9.5 1q1.5 0 2.5 1.7Q13 1 14.5 1C17.5 1 20 7 12 12z",
    box(2, 13.5, 20, 3),
    box(5.5, 16, 13, 7),
    slot(9, 18, 6, 2.5),
  ],
  well: icons.mdiWaterWell,
  gallows: [
    "M4 2h15v2.5H7V20h6v2.5H1V20h3z",
    box(15.3, 4, 1.6, 7),
    dot(16, 14, 3.6),
    hole(16, 14, 2),
  ],
  table: icons.mdiTableFurniture,

  swords: icons.mdiSwordCross,
  sun: icons.mdiWhiteBalanceSunny,
  moon: icons.mdiMoonWaningCrescent,
  eye: icons.mdiEye,
  lock: icons.mdiLock,
  stars: icons.mdiCreation,
};
