/** The small schemas that the state is made of. */
import * as v from "valibot";

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const positive = v.pipe(count, v.minValue(1));
export const id = v.string();
export const ids = v.array(id);
export const coordinates = { x: count, y: count };
export const point = v.object(coordinates);
