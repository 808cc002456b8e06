import { useMutation } from "@tanstack/react-query";
import { Plus, Search, X } from "lucide-react";
import { useRef, useState, type ComponentType, type FormEvent, type ReactNode } from "react";
import { flushSync } from "react-dom";
import type { Knobs, PlanConfiguration } from "../api/generated";
import type { Run } from "../api/types";
import { withAdded } from "../sandbox/draft/files";
import { ChooseFiles } from "../sandbox/upload/Choices";
import { readFiles } from "../sandbox/upload/reading";
import { Button, IconButton } from "../ui/Button";
import { Field } from "../ui/Field";
import { Spinner } from "../ui/Notice";
import { useStartPlan } from "./api";
import { newGoal, newPool, newQueueKnob, requestOf, type Question } from "./question";
import { bound, GoalRow, PoolRow, QueueRow, type RowProps } from "./QuestionRows";
import { Refusal } from "./Sentences";

export function QuestionForm({ run, knobs, first }: { run: Run; knobs: Knobs; first: Question }) {
  const [question, setQuestion] = useState(first);
  const { goals, pools, queues, configurations } = question;
  const change = (fields: Partial<Question>) => setQuestion((before) => ({ ...before, ...fields }));
  const field = bound(question, setQuestion);
  const start = useStartPlan(run);
  const submit = useMutation({ mutationFn: () => start.mutateAsync(requestOf(question)) });
  const choose = useMutation({
    mutationFn: readFiles,
    onSuccess: (files) => change({ configurations: withAdded(configurations, files) }),
  });
  const sparePool = knobs.pools.find(({ pool }) => !pools.some((one) => one.pool === pool));

  function onSubmit(event: FormEvent) {
    event.preventDefault();
    if (!submit.isPending) submit.mutate();
  }

  return (
    <form className="stack asking" aria-label="The question" onSubmit={onSubmit}>
      <h3>Goals</h3>
      <Rows
        noun="goal"
        Row={GoalRow}
        knobs={knobs}
        rows={goals}
        fewest={1}
        next={newGoal(goals.some(({ kind }) => kind === "starved") ? "wait" : "starved")}
        onChange={(goals) => change({ goals })}
      />
      <h3>What may vary</h3>
      <Rows
        noun="pool"
        Row={PoolRow}
        knobs={knobs}
        rows={pools}
        next={sparePool && newPool(sparePool)}
        onChange={(pools) => change({ pools })}
      >
        {!knobs.pools.length && "No pool was found. Give the nodes a label, or a Node playground/count."}
      </Rows>
      <Rows
        noun="queue setting"
        Row={QueueRow}
        knobs={knobs}
        rows={queues}
        next={newQueueKnob(knobs)}
        onChange={(queues) => change({ queues })}
      />
      <Configurations chosen={configurations} onChange={(configurations) => change({ configurations })}>
        <ChooseFiles onFiles={choose.mutate}>Add configurations</ChooseFiles>
        <span className="small muted">Each a volcano-scheduler.conf, or its ConfigMap</span>
      </Configurations>
      <h3>The workload and the search</h3>
      <div className="inputs">
        <Field label="Growth in jobs" hint="An answer for each, such as 0%, 25%">
          <input className="long" placeholder="0%" {...field("growth")} />
        </Field>
        <Field label="Growing">
          <select
            value={question.growing.join()}
            onChange={({ target }) => change({ growing: target.value ? target.value.split(",") : [] })}
          >
            <option value="">All queues</option>
            {question.growing.length > 1 && <option>{question.growing.join()}</option>}
            {knobs.queues.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </Field>
        <Field label="Seeds" hint="The goals must hold with each">
          <input type="number" min={1} max={100} {...field("seeds")} />
        </Field>
        <Field label="Trials" hint="For each answer">
          <input type="number" min={1} max={100_000} placeholder="By its size" {...field("trials")} />
        </Field>
      </div>
      <Refusal error={submit.error ?? choose.error} />
      <div className="row">
        <Button type="submit" variant="primary" icon={Search} aria-disabled={submit.isPending}>
          Find the cheapest change
        </Button>
        {submit.isPending && <Spinner />}
        {!run.mine && <span className="small muted">This makes a fork of the run, which is yours.</span>}
      </div>
    </form>
  );
}

interface RowsProps<Fields> {
  noun: string;
  Row: ComponentType<RowProps<Fields>>;
  knobs: Knobs;
  rows: Fields[];
  fewest?: number;
  /** What its button adds. */
  next?: Fields;
  onChange: (rows: Fields[]) => void;
  children?: ReactNode;
}

function Rows<Fields>({ noun, Row, knobs, rows, fewest = 0, next, onChange, children }: RowsProps<Fields>) {
  const list = useRef<HTMLDivElement>(null);

  function changeAndFocus(changed: Fields[], selector: string) {
    flushSync(() => onChange(changed));
    [...list.current!.querySelectorAll<HTMLElement>(selector)].at(-1)?.focus();
  }

  return (
    <div ref={list} className="stack">
      {rows.map((row, index) => (
        <div key={index} className="knob" role="group" aria-label={`${noun} ${index + 1}`}>
          <div className="inputs grow">
            <Row knobs={knobs} value={row} onChange={(changed) => onChange(rows.with(index, changed))} />
          </div>
          {rows.length > fewest && (
            <IconButton
              label={`Remove ${noun} ${index + 1}`}
              icon={X}
              onClick={() => changeAndFocus(rows.toSpliced(index, 1), "button")}
            />
          )}
        </div>
      ))}
      {(next || children) && (
        <div className="row small muted">
          {next && (
            <Button icon={Plus} onClick={() => changeAndFocus([...rows, next], ".field:first-child select")}>
              Add a {noun}
            </Button>
          )}
          {children}
        </div>
      )}
    </div>
  );
}

interface ConfigurationsProps {
  chosen: PlanConfiguration[];
  onChange: (chosen: PlanConfiguration[]) => void;
  children: ReactNode;
}

function Configurations({ chosen, onChange, children }: ConfigurationsProps) {
  return (
    <>
      {chosen.map(({ name }, index) => (
        <div key={name} className="knob row">
          <span className="grow">The configuration {name}</span>
          <IconButton label={`Remove ${name}`} icon={X} onClick={() => onChange(chosen.toSpliced(index, 1))} />
        </div>
      ))}
      <div className="row">{children}</div>
    </>
  );
}
