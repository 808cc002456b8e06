import { useTheme } from "../view/theme";
import { lookOf, type Pattern } from "./states";

const TILE = 6;

const STROKES: Record<Pattern, string> = {
  solid: "",
  thin: "",
  hatch: "M-1 7L7 -1M-1 1L1 -1M5 7L7 5",
  backhatch: "M-1 -1L7 7M5 -1L7 1M-1 5L1 7",
  cross: "M0 0L6 6M6 0L0 6",
  dots: "M2.2 3h1.6",
  bars: "M3 0V6",
  grid: "M3 0V6M0 3H6",
  dashes: "M3 1V4",
  rails: "M0 1.5H6M0 4.5H6",
};

/** The design tokens of one theme, in the forms that a canvas takes. */
export class Palette {
  private readonly colors = new Map<string, string>();
  private readonly fills = new Map<string, CanvasPattern>();

  /** `strength` below 1 blends the colour into the surface. */
  color(token: string, strength = 1): string {
    const key = token + strength;
    if (!this.colors.has(key)) {
      // Only an element can tell which side of light-dark() applies.
      const probe = document.body.appendChild(document.createElement("i"));
      probe.style.color = `color-mix(in srgb, var(${token}) ${strength * 100}%, var(--surface))`;
      this.colors.set(key, getComputedStyle(probe).color);
      probe.remove();
    }
    return this.colors.get(key)!;
  }

  /** Without its pattern: what a state's label is written on. */
  ground(state: string): string {
    const { color, pattern } = lookOf(state);
    return this.color(color, pattern === "solid" ? 0.46 : 0.24);
  }

  fill(state: string): CanvasPattern {
    if (!this.fills.has(state)) {
      const { color, pattern } = lookOf(state);
      const tile = new OffscreenCanvas(2 * TILE, 2 * TILE);
      const context = tile.getContext("2d")!;
      context.scale(2, 2);
      context.fillStyle = this.ground(state);
      context.fillRect(0, 0, TILE, TILE);
      context.strokeStyle = this.color(color, pattern === "dots" ? 1 : 0.62);
      context.lineWidth = pattern === "dots" ? 1.6 : 1;
      context.stroke(new Path2D(STROKES[pattern]));
      const fill = context.createPattern(tile, "repeat")!;
      fill.setTransform(new DOMMatrix().scale(0.5));
      this.fills.set(state, fill);
    }
    return this.fills.get(state)!;
  }
}

const PALETTES = { light: new Palette(), dark: new Palette() };

export function usePalette(): Palette {
  return PALETTES[useTheme((theme) => (theme.dark ? "dark" : "light"))];
}

export function seriesToken(index: number): string {
  return `--series-${index % 8}`;
}
