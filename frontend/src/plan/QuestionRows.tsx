import type { ComponentProps } from "react";
import type { Goal, Knobs } from "../api/generated";
import { count } from "../format/names";
import { byImportance, formatAmount } from "../format/resources";
import { Field } from "../ui/Field";
import { newGoal, newPool, type GoalFields, type PoolFields, type QueueFields } from "./question";

export interface RowProps<Fields> {
  knobs: Knobs;
  value: Fields;
  onChange: (value: Fields) => void;
}

const GOALS: Record<Goal["kind"], string> = {
  wait: "Wait",
  starved: "Jobs starved",
  "gpu-hours-lost": "GPU-hours lost",
  "pod-hours-lost": "Pod-hours lost",
};
const QUEUE_FIELDS = ["weight", "deserved", "guarantee", "capability"] as const;

/** Props that tie an input to one of the fields. */
export function bound<Fields>(value: Fields, onChange: (value: Fields) => void) {
  return (key: keyof Fields) => ({
    value: value[key] as string,
    onChange: (event: { target: { value: string } }) => onChange({ ...value, [key]: event.target.value }),
  });
}

function QueueChoice({ knobs, children, ...rest }: ComponentProps<"select"> & { knobs: Knobs }) {
  return (
    <select {...rest}>
      {children}
      {knobs.queues.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

export function GoalRow({ knobs, value, onChange }: RowProps<GoalFields>) {
  const field = bound(value, onChange);
  return (
    <>
      <Field label="Measure">
        <select value={value.kind} onChange={({ target }) => onChange(newGoal(target.value as Goal["kind"]))}>
          {Object.entries(GOALS).map(([kind, label]) => (
            <option key={kind} value={kind}>
              {label}
            </option>
          ))}
        </select>
      </Field>
      {value.kind === "wait" ? (
        <>
          <Field label="Queue">
            <QueueChoice knobs={knobs} {...field("queue")}>
              <option value="">Each queue</option>
            </QueueChoice>
          </Field>
          <Field label="Percentile">
            <input type="number" required min={1} max={100} step="any" {...field("percentile")} />
          </Field>
          <Field label="At most" hint="Such as 90s or 1h30m">
            <input required {...field("limit")} />
          </Field>
        </>
      ) : (
        <Field label="At most">
          <input type="number" required min={0} step="any" {...field("limit")} />
        </Field>
      )}
    </>
  );
}

export function PoolRow({ knobs: { pools }, value, onChange }: RowProps<PoolFields>) {
  const field = bound(value, onChange);
  const named = (name: string) => pools.find(({ pool }) => pool === name);
  const choose = (name: string) => onChange(newPool(named(name) ?? { pool: name, size: 0 }, value.price));
  return (
    <>
      <Field label="Pool">
        <select className="long" value={value.pool} onChange={({ target }) => choose(target.value)}>
          {!named(value.pool) && <option>{value.pool}</option>}
          {pools.map(({ pool, size }) => (
            <option key={pool} value={pool}>
              {pool} ({count(size, "node")})
            </option>
          ))}
        </select>
      </Field>
      <Field label="Fewest nodes">
        <input type="number" min={0} max={1e6} {...field("least")} />
      </Field>
      <Field label="Most nodes">
        <input type="number" min={value.least || 0} max={1e6} {...field("most")} />
      </Field>
      <Field label="In steps of">
        <input type="number" min={1} max={1e6} {...field("step")} />
      </Field>
      <Field label="Price of a node">
        <input type="number" min={0} max={1e15} step="any" placeholder="Optional" {...field("price")} />
      </Field>
    </>
  );
}

export function QueueRow({ knobs, value, onChange }: RowProps<QueueFields>) {
  const field = bound(value, onChange);
  const queue = knobs.queues.find(({ name }) => name === value.queue);
  const now = value.field === "weight" ? queue?.weight : queue?.[value.field][value.resource];
  const shown = now === undefined ? "unset" : formatAmount(value.field === "weight" ? "" : value.resource, now);
  const isUnread = !knobs.fields.includes(value.field);
  return (
    <>
      <Field label="Queue">
        <QueueChoice knobs={knobs} {...field("queue")} />
      </Field>
      <Field label="Setting" hint={isUnread && "The configured plugins do not read it"}>
        <select {...field("field")}>
          {QUEUE_FIELDS.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </Field>
      {value.field !== "weight" && (
        <Field
          label="Resource"
          hint={`The nodes have ${formatAmount(value.resource, knobs.allocatable[value.resource] ?? 0)}`}
        >
          <select required {...field("resource")}>
            {!value.resource && <option />}
            {byImportance(Object.keys(knobs.allocatable)).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </Field>
      )}
      <Field label="Values to try" hint={`Now ${shown}. Such as 2, 4, 8 or 16..64/8`}>
        <input className="long" required {...field("values")} />
      </Field>
    </>
  );
}
