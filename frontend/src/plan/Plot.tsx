import { useRef, type ReactNode } from "react";
import { useSize } from "../ui/canvas";
import { ticksOver, type Unit } from "./scale";

const MARGIN = { top: 26, right: 20, bottom: 40, left: 56 };
const ROOM_FOR_A_TICK = { x: 80, y: 48 };

export interface Axis {
  values: number[];
  unit: Unit;
  format: (value: number) => string;
}

/** From values to pixels. What is past an axis, such as an endless wait, lies on its end. */
export interface Place {
  x: (value: number) => number;
  y: (value: number) => number;
  /** The greatest value that is on the scale. */
  top: number;
}

interface PlotProps {
  label: string;
  across: string;
  x: Axis;
  y: Axis;
  height?: number;
  children: (place: Place) => ReactNode;
}

function scaleOf({ values, unit }: Axis, from: number, to: number, roomForATick: number) {
  const finite = values.filter(Number.isFinite);
  const [least, most] = finite.length ? [Math.min(...finite), Math.max(...finite)] : [0, 0];
  const ticks = ticksOver(least, most, Math.floor(Math.abs(to - from) / roomForATick), unit);
  const [first, last] = [ticks[0]!, ticks.at(-1)!];
  return {
    ticks,
    at: (value: number) => from + ((Math.max(first, Math.min(value, last)) - first) / (last - first)) * (to - from),
  };
}

/** Two axes, as wide as there is room, around whatever `children` draws. */
export function Plot({ label, across, x, y, height = 260, children }: PlotProps) {
  const frame = useRef<HTMLDivElement>(null);
  const { width } = useSize(frame);
  const [right, floor] = [width - MARGIN.right, height - MARGIN.bottom];
  const xs = scaleOf(x, MARGIN.left, right, ROOM_FOR_A_TICK.x);
  const ys = scaleOf(y, floor, MARGIN.top, ROOM_FOR_A_TICK.y);
  return (
    <div ref={frame} className="plot" style={{ height }}>
      {width > 0 && (
        <svg width={width} height={height} role="group" aria-label={label}>
          <g className="axes" aria-hidden>
            {ys.ticks.map((tick) => (
              <g key={tick} transform={`translate(0 ${Math.round(ys.at(tick)) + 0.5})`}>
                <line x1={MARGIN.left} x2={right} />
                <text x={MARGIN.left - 10} dy="0.35em" textAnchor="end">
                  {y.format(tick)}
                </text>
              </g>
            ))}
            {xs.ticks.map((tick) => (
              <text key={tick} x={xs.at(tick)} y={floor + 18} textAnchor="middle">
                {x.format(tick)}
              </text>
            ))}
            <text x={(MARGIN.left + right) / 2} y={height - 4} textAnchor="middle">
              {across}
            </text>
          </g>
          {children({ x: xs.at, y: ys.at, top: ys.ticks.at(-1)! })}
        </svg>
      )}
    </div>
  );
}
