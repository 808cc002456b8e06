import type { RunModel } from "../run/model";
import { useCanvas } from "../ui/canvas";
import { usePalette } from "../ui/palette";
import { STATES } from "../ui/states";
import type { Axis } from "./axis";
import { paintSwatch, SWATCH_WIDTH } from "./paint";
import { useGrouping } from "./useRows";

export function Legend({ axis, models }: { axis: Axis; models: RunModel[] }) {
  const grouping = useGrouping();
  return (
    <ul className="legend plain-list" aria-label="Legend">
      {STATES.filter((state) => models.some((model) => model.states.has(state))).map((state) => (
        <li key={state}>
          <Swatch state={state} /> {state}
        </li>
      ))}
      {grouping !== "job" && <li>▟ resources held</li>}
      {grouping === "queue" && <li>▁ jobs waiting</li>}
      {models.some((model) => model.evictions.length) && <li>●→ evicted for</li>}
      {axis.quiet.length > 0 && <li>∿ quiet time, shortened</li>}
    </ul>
  );
}

function Swatch({ state }: { state: string }) {
  const palette = usePalette();
  const canvas = useCanvas(SWATCH_WIDTH, 11, (context) => paintSwatch(context, palette, state, 0, 0));
  return <canvas {...canvas} aria-hidden />;
}
