import { useRef, useState, type KeyboardEvent, type MouseEvent } from "react";
import { count } from "../format/names";
import { resourceLabel } from "../format/resources";
import { entry } from "../run/model";
import { useCanvas, useSize } from "../ui/canvas";
import { seriesToken, usePalette } from "../ui/palette";
import { select, useView } from "../view/store";
import { NodeCard, useIsSelected } from "./NodeCard";
import type { Occupancy } from "./occupancy";

const HEADING = 20;

type Box = [x: number, y: number, width: number, height: number];

interface Tile {
  occupancy: Occupancy;
  x: number;
  y: number;
}

/** Many nodes, a tile to each, filled from the bottom by job. The card beside it shows the one pointed at. */
export function NodeMap({ groups, resources }: { groups: [string, Occupancy[]][]; resources: string[] }) {
  const frame = useRef<HTMLDivElement>(null);
  const { width } = useSize(frame);
  const palette = usePalette();
  const isSelected = useIsSelected();
  const selection = useView((view) => view.selection);
  const [pointed, setPointed] = useState<string>();

  const nodeCount = groups.reduce((total, [, members]) => total + members.length, 0);
  const pitch = nodeCount > 2000 ? 9 : nodeCount > 300 ? 12 : 24;
  const columns = Math.max(1, Math.floor(width / pitch));
  const tiles: Tile[] = [];
  const headings: [string, number][] = [];
  let height = 0;
  for (const [name, members] of groups) {
    if (name) headings.push([`${name} · ${count(members.length, "node")}`, (height += HEADING) - 9]);
    members.forEach((occupancy, index) =>
      tiles.push({ occupancy, x: (index % columns) * pitch, y: height + Math.floor(index / columns) * pitch }),
    );
    height += Math.ceil(members.length / columns) * pitch;
  }

  const canvas = useCanvas(width, height, (context) => {
    const side = pitch - 2;
    context.fillStyle = palette.color("--muted");
    for (const [text, y] of headings) context.fillText(text, 0, y);
    // One path to a colour: setting a canvas's colour costs more than drawing with it.
    const paths = new Map<string | CanvasPattern, Box[]>();
    const pathIn = (fill: string | CanvasPattern) => entry(paths, fill, () => []);
    const marks = new Path2D();
    const ground = pathIn(palette.color("--border"));
    for (const { occupancy, x, y } of tiles) {
      const resource = resources.find((name) => occupancy.allocatable[name]) ?? "cpu";
      ground.push([x, y, side, side]);
      let top = y + side;
      for (const tenant of occupancy.tenants) {
        const part = Math.min(
          top - y,
          (side * (tenant.request[resource] ?? 0)) / (occupancy.allocatable[resource] || 1),
        );
        const strength = isSelected && !isSelected(tenant) ? 0.25 : 0.8;
        const fill = tenant.releasing
          ? palette.fill("Releasing")
          : palette.color(seriesToken(tenant.gang.index), strength);
        pathIn(fill).push([x, (top -= part), side, part]);
      }
      if (occupancy.state !== "Ready")
        marks.addPath(new Path2D(`M${x} ${y}l${side} ${side}m0 ${-side}l${-side} ${side}`));
      if (occupancy.node.ref === selection) marks.rect(x - 0.5, y - 0.5, side + 1, side + 1);
    }
    for (const [fill, boxes] of paths) {
      context.beginPath();
      for (const box of boxes) context.rect(...box);
      context.fillStyle = fill;
      context.fill();
    }
    context.strokeStyle = palette.color("--text");
    context.stroke(marks);
  });

  function refUnder({ nativeEvent: { offsetX, offsetY } }: MouseEvent) {
    return tiles.find(({ x, y }) => offsetX >= x && offsetX < x + pitch && offsetY >= y && offsetY < y + pitch)
      ?.occupancy.node.ref;
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    event.preventDefault();
    const index = tiles.findIndex(({ occupancy }) => occupancy.node.ref === selection);
    select((index < 0 ? tiles[0] : tiles[index + step])?.occupancy.node.ref ?? selection);
  }

  const carded = tiles.find(({ occupancy }) => occupancy.node.ref === (pointed ?? selection)) ?? tiles[0];
  return (
    <div className="node-map">
      <div ref={frame}>
        <canvas
          {...canvas}
          role="application"
          aria-label={`Nodes, filled by the ${resourceLabel(resources[0] ?? "cpu")} in use. The arrow keys select one.`}
          tabIndex={0}
          onMouseMove={(event) => setPointed(refUnder(event))}
          onMouseLeave={() => setPointed(undefined)}
          onClick={(event) => select(refUnder(event) ?? null)}
          onKeyDown={onKeyDown}
        />
      </div>
      <ul className="plain-list">{carded && <NodeCard occupancy={carded.occupancy} resources={resources} />}</ul>
    </div>
  );
}
