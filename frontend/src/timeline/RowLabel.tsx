import { ChevronDown, ChevronRight, Layers, Server } from "lucide-react";
import { pointAt } from "../run/track";
import { UNDETERMINED } from "../run/undetermined";
import { lookOf } from "../ui/states";
import { select, useView } from "../view/store";
import type { Gauge } from "./gauges";
import { ROW_HEIGHT, trackOf, type Row } from "./rows";
import { gangCount } from "./slices";

interface RowLabelProps {
  id: string;
  row: Row;
  index: number;
  rowCount: number;
  gauge?: Gauge;
  selected: boolean;
  onToggle: (row: Row) => void;
}

/** A row's name, with its state and count at the playhead. */
export function RowLabel({ id, row, index, rowCount, gauge, selected, onToggle }: RowLabelProps) {
  const track = trackOf(row);
  const since = Math.max(row.undeterminedSince ?? Infinity, track?.points[0]?.at ?? 0);
  const state = useView(({ playhead }) => (playhead >= since ? UNDETERMINED : pointAt(track, playhead)?.state));
  const figure = useView(({ playhead }) => {
    if (playhead >= since) return undefined;
    const point = pointAt(track, playhead);
    return row.kind === "gang" && point ? gangCount(row.gang, point, playhead) : gauge?.brief(playhead);
  });
  const look = lookOf(state ?? "");
  const Icon = (state === "Open" && Layers) || (state === "Ready" && Server) || look.icon;
  const Chevron = row.open ? ChevronDown : ChevronRight;

  return (
    <div
      id={id}
      className="timeline-row"
      role="treeitem"

      aria-level={row.depth + 1}
      aria-posinset={index + 1}
      aria-setsize={rowCount}
      aria-expanded={row.open}
      aria-selected={selected}
      data-kind={row.kind}
      style={{ top: index * ROW_HEIGHT, height: ROW_HEIGHT, "--depth": row.depth }}
    >
      <div className="row-label" onClick={() => select(row.ref || null)} onDoubleClick={() => onToggle(row)}>
        <span
          className="twisty"
          onDoubleClick={(event) => event.stopPropagation()}
          onClick={(event) => {
            event.stopPropagation();
            onToggle(row);
          }}
        >
          {row.open !== undefined && <Chevron />}
        </span>
        <Icon className="state-icon" color={`var(${Icon === look.icon ? look.color : "--muted"})`} />
        <span
          className="grow truncate"
          data-keeps-end={row.kind === "pod" || row.label.includes("/")}
          title={row.label}
        >
          <bdi>{row.label}</bdi>
          {state && (
            <span className="spoken">
              , {state}
              {figure && ", "}
            </span>
          )}
        </span>
        <span className="figure" title={row.kind === "gang" ? "Pods placed / the gang's minimum" : undefined}>
          {figure}
        </span>
      </div>
    </div>
  );
}
