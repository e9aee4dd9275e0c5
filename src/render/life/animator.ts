/** What is moving, and whether anything still is. Times are in milliseconds. */
import { pointAt, type Size } from "../../grid/point";
import { AMBIENCE } from "./ambience";
import type { Brush } from "./brush";
import { drawBurst } from "./bursts";
import { type Burst, type Order, STIRS, type Stirring } from "./orders";

const SETTLING = 2000;
/** Flames and water need no more than this. A burst gets every frame. */
const AMBIENT_INTERVAL = 45;
/** A held key or a fast replay makes bursts faster than they fade; past this the oldest go. */
const MOST_BURSTS = 80;

export interface Animator {
  obey(order: Order, now: number): void;
  /** Whether another frame is needed. */
  draw(now: number): boolean;
}

export function createAnimator(brush: Brush): Animator {
  let size: Size = { width: 1, height: 1 };
  let stirring: Stirring = {};
  let playing: { burst: Burst; start: number }[] = [];
  let stillAt = 0;
  let drawnAt = Number.NEGATIVE_INFINITY;

  return {
    obey(order, now) {
      if (order.type === "clear") {
        size = order.size;
        brush.resize(size);
        [stirring, playing] = [{}, []];
      } else if (order.type === "show") {
        const added = order.bursts.map((burst) => ({ burst, start: now + burst.delay }));
        playing = [...playing, ...added].slice(-MOST_BURSTS);
        stirring = order.stirring;
        stillAt = Number.POSITIVE_INFINITY;
      } else {
        stillAt = order.atOnce ? now : now + SETTLING;
        playing = [];
      }
    },
    draw(now) {
      const strength = Math.min(1, (stillAt - now) / SETTLING);
      if (strength > 0 && playing.length === 0 && now - drawnAt < AMBIENT_INTERVAL) return true;
      drawnAt = now;
      brush.wipe(strength);
      if (strength <= 0) return false;

      for (const stir of STIRS) {
        for (const index of stirring[stir] ?? []) {
          AMBIENCE[stir](brush, pointAt(size, index), now / 1000, index);
        }
      }
      playing = playing.filter(({ burst, start }) => now < start + burst.duration);
      for (const { burst, start } of playing) {
        if (now >= start) drawBurst(brush, burst, (now - start) / burst.duration);
      }
      return true;
    },
  };
}
