import type { View } from "../engine";
import { mix, type Rgb, rgb, shade } from "./colour";
import type { Scene } from "./scene";

/** The distance in tiles at which the torch is half as bright. */
const TORCH_REACH = 4.6;
/** The torch's own colour, which the region's light then tinges. */
const FLAME: Rgb = [255, 226, 160];

/** The light on each tile in sight, three channels a tile, where 255 shows a colour as it is. */
export function castLight(view: View, scene: Scene, light: Float32Array): void {
  const { width, height, visible, hero } = view;
  const { palette } = view.region;
  const torch = shade(mix(rgb(palette.light), FLAME, 0.35), 1.3);
  const ambient = rgb(palette.shadow);

  const add = (index: number, colour: Rgb, share: number): void => {
    for (let channel = 0; channel < 3; channel++) {
      const at = index * 3 + channel;
      light[at] = (light[at] ?? 0) + (colour[channel] ?? 0) * share;
    }
  };

  light.fill(0);
  for (let index = visible.indexOf(1); index >= 0; index = visible.indexOf(1, index + 1)) {
    const x = index % width;
    const y = (index - x) / width;
    const squared = (x - hero.x) ** 2 + (y - hero.y) ** 2;
    add(index, ambient, 1);
    add(index, torch, 1 / (1 + squared / TORCH_REACH ** 2));

    const glow = scene[index]?.glow;
    if (!glow) continue;
    const { colour, radius } = glow;
    for (let row = Math.max(0, y - radius); row <= Math.min(height - 1, y + radius); row++) {
      for (let col = Math.max(0, x - radius); col <= Math.min(width - 1, x + radius); col++) {
        const share = 1 - ((col - x) ** 2 + (row - y) ** 2) / (radius * radius + 1);
        if (share > 0) add(row * width + col, colour, share * share);
      }
    }
  }
}
