/** The Web API's shapes without the Web API, so that bots can measure the game on them. */
import Digger from "rot-js/lib/map/digger.js";
import Uniform from "rot-js/lib/map/uniform.js";
import RotRng from "rot-js/lib/rng.js";
import { type Layout, type LayoutStyle, LEVEL_SIZE } from "../engine";
import { between, createRng } from "../grid/random";
import { localLayout } from "./local";
import { decodeReply } from "./reply";
import { API_SETTINGS, type RemoteStyle } from "./web-api";

/**
 * The API runs rot.js with the query's settings and otherwise its defaults, the clock aside. It
 * digs with width and height exchanged, and sends the columns as rows.
 */
function imitateReply(style: RemoteStyle): unknown {
  const { width: columns, height: rows } = LEVEL_SIZE;
  const generator =
    style === "digger"
      ? new Digger(rows, columns, { ...API_SETTINGS.digger, timeLimit: Infinity })
      : new Uniform(rows, columns, { ...API_SETTINGS.uniform, timeLimit: Infinity });
  const map = Array.from({ length: rows }, () => new Array<number>(columns));
  generator.create((row, column, cell) => {
    const cells = map[row];
    if (cells) cells[column] = cell;
  });
  return { map };
}

/** As in a real run, caves are local, and so is a level whose reply is of no use. */
export function imitatedApiLayout(seed: string, depth: number, style: LayoutStyle): Layout {
  if (style === "cellular") return localLayout(seed, depth, style);
  RotRng.setSeed(between(createRng(seed, "api layout", depth), 1, 0xffff_ffff));
  return decodeReply(imitateReply(style)) ?? localLayout(seed, depth, style);
}
