// Deep imports only: the whole library is six times the download, and under Node mixing the two
// styles gives two separate random streams.
import Cellular from "rot-js/lib/map/cellular.js";
import Digger from "rot-js/lib/map/digger.js";
import type { Room } from "rot-js/lib/map/features.js";
import Uniform from "rot-js/lib/map/uniform.js";
import RotRng from "rot-js/lib/rng.js";
import { type Layout, type LayoutStyle, LEVEL_SIZE } from "../engine";
import { indexOf } from "../grid/point";
import { between, createRng } from "../grid/random";
import { dig, floorTiles, type Plan, solidPlan, toLayout } from "./plan";
import { addLoops, connect, trimDeadEnds } from "./tunnels";

const LEAST_FLOOR = 300;
const MOST_FLOOR = 430;
const LEAST_LOOPS = 1;

/** With a finite limit rot.js reads the clock, and a slow machine gets another map from a seed. */
const timeLimit = Infinity;

/** rot.js reports each tile as 0 for floor or 1 for wall. */
function carver(plan: Plan): (x: number, y: number, wall: number) => void {
  return (x, y, wall) => {
    if (!wall) dig(plan, { x, y });
  };
}

function digCellars(plan: Plan): void {
  const digger = new Digger(plan.width, plan.height, {
    roomWidth: [4, 9],
    roomHeight: [4, 6],
    corridorLength: [2, 5],
    dugPercentage: 0.39,
    timeLimit,
  });
  // Corridors fit where rooms do not, so even odds would spend half the floor on them.
  digger._features = { room: 12, corridor: 1 };
  digger.create(carver(plan));
}

function digChambers(plan: Plan): void {
  new Uniform(plan.width, plan.height, {
    roomWidth: [4, 8],
    roomHeight: [4, 6],
    roomDugPercentage: 0.31,
    timeLimit,
  }).create(carver(plan));
}

function digCaves(plan: Plan): void {
  // Living cells are floor. These rules smooth the noise into winding caverns.
  const caves = new Cellular(plan.width, plan.height).randomize(0.49);
  caves.create();
  caves.create();
  caves.create((x, y, alive) => carver(plan)(x, y, 1 - alive));
}

function digHalls(plan: Plan): void {
  const halls = new Uniform(plan.width, plan.height, {
    roomWidth: [9, 14],
    roomHeight: [7, 9],
    roomDugPercentage: 0.36,
    timeLimit,
  });
  halls.create(carver(plan));
  for (const room of halls.getRooms()) raisePillars(plan, room);
}

/** Two centred rows, one tile in from the long walls, which leaves the nave clear for a fight. */
function raisePillars(plan: Plan, room: Room): void {
  const spacing = 3;
  const margin = 1 + Math.floor(((room.getRight() - room.getLeft() - 2) % spacing) / 2);
  for (let x = room.getLeft() + margin; x < room.getRight(); x += spacing) {
    for (const y of [room.getTop() + 1, room.getBottom() - 1]) {
      plan.floor[indexOf(plan, { x, y })] = 0;
    }
  }
}

const GENERATORS: Record<LayoutStyle, (plan: Plan) => void> = {
  digger: digCellars,
  uniform: digChambers,
  cellular: digCaves,
  halls: digHalls,
};

/** The same seed, depth and style give the same layout in every browser. */
export function localLayout(seed: string, depth: number, style: LayoutStyle): Layout {
  const rng = createRng(seed, "layout", depth);
  // Outliers are dug again: one size keeps a run's length steady, and loops give a way round.
  for (;;) {
    const plan = solidPlan(LEVEL_SIZE);
    RotRng.setSeed(between(rng, 1, 0xffff_ffff));
    GENERATORS[style](plan);
    connect(plan);
    const loops = addLoops(plan, rng);
    trimDeadEnds(plan);
    const floor = floorTiles(plan).length;
    const isUsualSize = floor >= LEAST_FLOOR && floor <= MOST_FLOOR;
    if (isUsualSize && loops >= LEAST_LOOPS) return toLayout(plan, "local");
  }
}
