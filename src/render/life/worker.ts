/** The worker's loop. Its first message is the canvas, and the rest are orders. */
import { type Animator, createAnimator } from "./animator";
import { createBrush } from "./brush";
import type { Order } from "./orders";

let animator: Animator | undefined;
let isRunning = false;

function frame(): void {
  isRunning = animator?.draw(performance.now()) ?? false;
  if (isRunning) requestAnimationFrame(frame);
}

addEventListener("message", ({ data }: MessageEvent<OffscreenCanvas | Order>) => {
  if (data instanceof OffscreenCanvas) {
    const context = data.getContext("2d");
    if (context) animator = createAnimator(createBrush(context));
    return;
  }
  animator?.obey(data, performance.now());
  if (!isRunning) frame();
});
