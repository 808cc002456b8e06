import { useLayoutEffect, useRef, useState, type RefObject } from "react";

export const CANVAS_FONT = '11px "Inter Variable", system-ui, sans-serif';

export function useSize(element: RefObject<HTMLElement | null>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const target = element.current!;
    const measure = () => setSize({ width: target.clientWidth, height: target.clientHeight });
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** A cleared context that counts in CSS pixels. */
export function prepare(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  ratio: number,
): CanvasRenderingContext2D {
  const [columns, lines] = [Math.round(width * ratio), Math.round(height * ratio)];
  if (canvas.width !== columns || canvas.height !== lines) Object.assign(canvas, { width: columns, height: lines });
  const context = canvas.getContext("2d")!;
  context.reset();
  context.scale(ratio, ratio);
  context.font = CANVAS_FONT;
  context.textBaseline = "middle";
  return context;
}

/** Props for a canvas that `paint` repaints after each render, and once the font has come. */
export function useCanvas(width: number, height: number, paint: (context: CanvasRenderingContext2D) => void) {
  const ref = useRef<HTMLCanvasElement>(null);
  const [, setFontReady] = useState(document.fonts.check(CANVAS_FONT));
  useLayoutEffect(() => void document.fonts.load(CANVAS_FONT).then(() => setFontReady(true)), []);
  useLayoutEffect(() => {
    if (ref.current && width > 0 && height > 0) paint(prepare(ref.current, width, height, devicePixelRatio));
  });
  return { ref, style: { width, height } };
}
