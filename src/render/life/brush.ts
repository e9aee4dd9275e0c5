/** Strokes of light. Lengths are in tiles, and a whole `x` and `y` are the middle of one. */
import type { Point, Size } from "../../grid/point";

/** Light is soft, so it needs fewer pixels than the text under it. */
const PIXELS_PER_TILE = 20;
const GLOW_PIXELS = 48;

export interface Brush {
  resize(size: Size): void;
  /** Starts a frame, in which every stroke has this share of its strength. */
  wipe(strength: number): void;
  tile(at: Point, colour: string, alpha: number): void;
  /** A soft round spot. `stretch` makes it taller than wide. */
  glow(at: Point, radius: number, colour: string, alpha: number, stretch?: number): void;
  line(from: Point, to: Point, width: number, colour: string, alpha: number): void;
  ring(at: Point, radius: number, width: number, colour: string, alpha: number): void;
  letter(at: Point, glyph: string, height: number, colour: string, alpha: number): void;
}

function createGlow(colour: string): OffscreenCanvas {
  const canvas = new OffscreenCanvas(GLOW_PIXELS, GLOW_PIXELS);
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  const middle = GLOW_PIXELS / 2;
  const gradient = context.createRadialGradient(middle, middle, 0, middle, middle, middle);
  gradient.addColorStop(0, colour);
  gradient.addColorStop(0.35, `${colour}a0`);
  gradient.addColorStop(0.7, `${colour}28`);
  gradient.addColorStop(1, `${colour}00`);
  context.fillStyle = gradient;
  context.fillRect(0, 0, GLOW_PIXELS, GLOW_PIXELS);
  return canvas;
}

export function createBrush(context: OffscreenCanvasRenderingContext2D): Brush {
  const { canvas } = context;
  const glows = new Map<string, OffscreenCanvas>();
  let strength = 1;

  const fade = (alpha: number): void => {
    context.globalAlpha = Math.max(0, Math.min(1, alpha * strength));
  };

  const stroke = (width: number, colour: string, alpha: number): void => {
    fade(alpha);
    context.lineWidth = width;
    context.strokeStyle = colour;
    context.stroke();
  };

  return {
    resize({ width, height }) {
      canvas.width = width * PIXELS_PER_TILE;
      canvas.height = height * PIXELS_PER_TILE;
      context.scale(PIXELS_PER_TILE, PIXELS_PER_TILE);
      context.translate(0.5, 0.5);
      context.globalCompositeOperation = "lighter";
      context.lineCap = "round";
      context.textAlign = "center";
      context.textBaseline = "middle";
      context.font = `bold ${PIXELS_PER_TILE}px monospace`;
    },
    wipe(share) {
      strength = share;
      context.clearRect(-1, -1, canvas.width, canvas.height);
    },
    tile({ x, y }, colour, alpha) {
      fade(alpha);
      context.fillStyle = colour;
      context.fillRect(x - 0.5, y - 0.5, 1, 1);
    },
    glow({ x, y }, radius, colour, alpha, stretch = 1) {
      const glow = glows.get(colour) ?? createGlow(colour);
      glows.set(colour, glow);
      fade(alpha);
      context.drawImage(glow, x - radius, y - radius * stretch, 2 * radius, 2 * radius * stretch);
    },
    line(from, to, width, colour, alpha) {
      context.beginPath();
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
      stroke(width, colour, alpha);
    },
    ring({ x, y }, radius, width, colour, alpha) {
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      stroke(width, colour, alpha);
    },
    letter({ x, y }, glyph, height, colour, alpha) {
      context.save();
      context.translate(x, y);
      context.scale(height / PIXELS_PER_TILE, height / PIXELS_PER_TILE);
      fade(alpha);
      context.fillStyle = colour;
      context.fillText(glyph, 0, 0);
      context.restore();
    },
  };
}
