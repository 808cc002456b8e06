import { useMemo, useRef } from "react";
import { formatAmount, formatNumber, resourceLabel } from "../format/resources";
import { formatTime } from "../format/time";
import { useShown } from "../run/current";
import { derived, entry } from "../run/model";
import { capacityOf, heldBy, peak, valueAt, type Step } from "../run/series";
import { Scale } from "../timeline/axis";
import type { Course } from "../timeline/navigation";
import { traceSteps } from "../timeline/paint";
import { PlayheadLine, timeUnder } from "../timeline/Ruler";
import { useCanvas, useSize } from "../ui/canvas";
import { seriesToken, usePalette } from "../ui/palette";
import { seek, useView } from "../view/store";
import { queueLines } from "./chartLines";
import { useResourceChoice } from "./ResourceChoice";

const HEIGHT = 112;
const FLOOR = HEIGHT - 18.5;
const DASHES = [[], [6, 3], [2, 2], [8, 3, 2, 3]];

interface Line {
  name: string;
  steps: Step[];
  token: string;
  dash: number[];
  filled?: boolean;
}

const chartsOf = derived(() => new Map<string, Record<"use" | "waiting" | "shares", Line[]>>());

export function Charts({ course }: { course: Course }) {
  const { model } = useShown();
  const [resource, choice] = useResourceChoice();

  const { use, waiting, shares } = entry(chartsOf(model), resource, () => {
    const capacity = capacityOf(model.ofKind("node"), resource);
    const queues = queueLines(model, resource).map((lines, index) => ({
      ...lines,
      token: seriesToken(index),
      dash: DASHES[index % DASHES.length]!,
    }));
    return {
      use: [
        {
          name: "in use",
          steps: heldBy([...model.gangs.values()], resource),
          token: seriesToken(0),
          dash: [],
          filled: true,
        },
        { name: "capacity", steps: capacity, token: "--muted", dash: [2, 2] },
      ],
      waiting: queues.map((queue) => ({ ...queue, steps: queue.waiting })),
      shares: queues.map((queue) => ({ ...queue, steps: queue.share })),
    };
  });

  const label = resourceLabel(resource);
  return (
    <div className="stack padded">
      {choice && <div>{choice}</div>}
      <div className="charts">
        <Chart
          title={`${label} in use`}
          lines={use}
          course={course}
          format={(value) => formatAmount(resource, value)}
        />
        <Chart title="Jobs waiting, by queue" lines={waiting} course={course} format={formatNumber} />
        <Chart
          title={`Share of the cluster's ${label}, by queue`}
          lines={shares}
          course={course}
          format={(value) => `${Math.round(value)}%`}
        />
      </div>
    </div>
  );
}

interface ChartProps {
  title: string;
  lines: Line[];
  course: Course;
  format: (value: number) => string;
}

function Chart({ title, lines, course, format }: ChartProps) {
  const frame = useRef<HTMLDivElement>(null);
  const { width } = useSize(frame);
  const palette = usePalette();
  const scale = new Scale(
    course.axis,
    useView((view) => view.span),
    width || 1,
  );
  const most = useMemo(() => Math.max(0, ...lines.map((line) => peak(line.steps))) || 1, [lines]);

  const canvas = useCanvas(width, HEIGHT, (context) => {
    const y = (value: number) => FLOOR - Math.round((value / most) * (FLOOR - 16));
    context.fillStyle = palette.color("--border");
    for (const level of [0, most / 2, most]) context.fillRect(0, y(level) - 0.5, width, 1);
    context.fillStyle = palette.color("--muted");
    context.fillText(format(most), 0, 7);
    for (const at of scale.ticks())
      if (scale.x(at) < width - 30) context.fillText(formatTime(at), scale.x(at), HEIGHT - 7);
    context.lineWidth = 1.5;
    for (const { steps, token, dash, filled } of lines) {
      traceSteps(context, steps, scale, y);
      context.fillStyle = palette.color(token, 0.16);
      if (filled) context.fill();
      context.strokeStyle = palette.color(token);
      context.setLineDash(dash);
      context.stroke();
    }
  });

  return (
    <figure>
      <figcaption className="eyebrow">{title}</figcaption>
      <ul className="legend plain-list">
        {lines.map((line) => (
          <Reading key={line.name} line={line} format={format} />
        ))}
      </ul>
      <div ref={frame} className="chart">
        <canvas
          {...canvas}
          aria-hidden
          onClick={(event) => seek(timeUnder(event.nativeEvent.offsetX, scale, course))}
        />
        <PlayheadLine scale={scale} />
      </div>
    </figure>
  );
}

function Reading({ line, format }: { line: Line; format: ChartProps["format"] }) {
  const value = useView((view) => valueAt(line.steps, view.playhead));
  return (
    <li>
      <svg width={20} height={4} aria-hidden>
        <path d="M0 2H20" stroke={`var(${line.token})`} strokeWidth={2} strokeDasharray={line.dash.join(" ")} />
      </svg>
      {line.name} <strong>{format(value)}</strong>
    </li>
  );
}
