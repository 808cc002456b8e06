import type { QueueAccuracy, WaitPair } from "../api/generated";
import { formatTime } from "../format/time";
import { Plot, type Axis } from "./Plot";

export function WaitCharts({ figures: { queue, quantiles, overTime } }: { figures: QueueAccuracy }) {
  const whose = queue === null ? "all jobs" : `queue ${queue}`;
  return (
    <div className="plots">
      <Waits
        title={`Waits of ${whose}, from the shortest to the longest`}
        across="Percentile"
        x={{ values: [0, 100], unit: "count", format: String }}
        points={quantiles.map((one) => ({ ...one, at: 100 * one.share }))}
      />
      <Waits
        title={`Mean wait of ${whose}, over time`}
        across="Submitted at"
        x={{ values: [0, ...overTime.map(({ ended }) => ended)], unit: "time", format: formatTime }}
        points={overTime.map((one) => ({ ...one, at: (one.began + one.ended) / 2 }))}
      />
    </div>
  );
}

interface WaitsProps {
  title: string;
  across: string;
  x: Axis;
  points: (WaitPair & { at: number })[];
}

function Waits({ title, across, x, points }: WaitsProps) {
  const waits = [0, ...points.flatMap(({ real, simulated }) => [real, simulated.most])];
  return (
    <figure>
      <figcaption className="eyebrow">{title}</figcaption>
      <Plot label={title} across={across} x={x} y={{ values: waits, unit: "time", format: formatTime }} height={220}>
        {(place) => {
          const line = (wait: (pair: WaitPair) => number) => points.map((one) => [place.x(one.at), place.y(wait(one))]);
          const band = [
            ...line(({ simulated }) => simulated.least),
            ...line(({ simulated }) => simulated.most).reverse(),
          ];
          return (
            <>
              <polygon className="band" points={band.join(" ")} />
              <polyline className="real" points={line(({ real }) => real).join(" ")} />
              <polyline className="replayed" points={line(({ simulated }) => simulated.mean).join(" ")} />
              {points.length === 1 && (
                <>
                  <circle className="real" cx={place.x(points[0]!.at)} cy={place.y(points[0]!.real)} r={3} />
                  <circle className="replayed" cx={band[0]![0]} cy={place.y(points[0]!.simulated.mean)} r={5} />
                </>
              )}
            </>
          );
        }}
      </Plot>
      <ul className="key plain-list plot">
        <li>
          <svg width={22} height={10} aria-hidden>
            <path className="real" d="M0 5H22" />
          </svg>
          real
        </li>
        <li>
          <svg width={22} height={10} aria-hidden>
            <rect className="band" width={22} height={10} />
            <path className="replayed" d="M0 5H22" />
          </svg>
          replayed, with the range over the seeds
        </li>
      </ul>
    </figure>
  );
}
