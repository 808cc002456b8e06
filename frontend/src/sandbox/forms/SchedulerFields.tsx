import { ArrowDown, ArrowUp, Plus, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button, IconButton } from "../../ui/Button";
import type { Catalogue, Manifest, Part, Path } from "../types";
import { Arguments } from "./Arguments";
import { YesNo, type Form } from "./inputs";
import { listAt, moved, textAt } from "./manifest";

type Props = { form: Form; scheduler: Catalogue["scheduler"] };

export function actionsOf(configuration: Manifest): string[] {
  return textAt(configuration, ["actions"]).match(/[^\s,]+/g) ?? [];
}

export function tiersOf(configuration: Manifest): Manifest[][] {
  return listAt(configuration, ["tiers"]).map((tier) => listAt(tier, ["plugins"]));
}

export const nameOf = (entry: Manifest) => textAt(entry, ["name"]);

export function SchedulerFields(props: Props) {
  return (
    <>
      <Actions {...props} />
      <Tiers {...props} />
    </>
  );
}

function Actions({ form, scheduler }: Props) {
  const actions = actionsOf(form.value);
  const setActions = (next: string[]) => form.set(["actions"], next.join(", "));
  const configured = listAt(form.value, ["configurations"]);

  /** An action has an entry under `configurations` only while it has arguments. */
  function argumentsOf(name: string) {
    const found = configured.findIndex((entry) => nameOf(entry) === name);
    const index = found < 0 ? configured.length : found;
    const set = (path: Path, next: unknown) => {
      form.set(["configurations", index, "name"], name);
      form.set(path, next);
    };
    return { form: { ...form, set }, path: ["configurations", index, "arguments"] };
  }

  return (
    <fieldset>
      <legend>
        Actions <span className="muted">run in this order in every cycle</span>
      </legend>
      <ol className="parts plain-list">
        {actions.map((name, index) => {
          const part = scheduler.actions.find((action) => action.name === name);
          return (
            <PartRow
              key={`${name} ${actions.slice(0, index).filter((other) => other === name).length}`}
              name={name}
              part={part}
              onUp={index > 0 && (() => setActions(moved(actions, index, index - 1)))}
              onDown={index < actions.length - 1 && (() => setActions(moved(actions, index, index + 1)))}
              onRemove={() => setActions(actions.toSpliced(index, 1))}
            >
              {part?.arguments.length ? <Arguments {...argumentsOf(name)} known={part.arguments} /> : null}
            </PartRow>
          );
        })}
      </ol>
      <Adder
        label="Action to add"
        parts={scheduler.actions}
        present={actions}
        onAdd={(name) => setActions([...actions, name])}
      />
    </fieldset>
  );
}

function Tiers({ form, scheduler }: Props) {
  const tiers = tiersOf(form.value);
  const setTiers = (next: Manifest[][]) =>
    form.set(
      ["tiers"],
      next.map((plugins) => ({ plugins })),
    );

  /** Past the end of its tier, a plugin moves into the next. */
  function move(tier: number, index: number, step: 1 | -1) {
    const [plugins = [], neighbours] = [tiers[tier], tiers[tier + step]];
    if (plugins[index + step]) return () => setTiers(tiers.with(tier, moved(plugins, index, index + step)));
    const joined = neighbours?.toSpliced(step === 1 ? 0 : neighbours.length, 0, plugins[index]!);
    return joined ? () => setTiers(tiers.with(tier, plugins.toSpliced(index, 1)).with(tier + step, joined)) : false;
  }

  return (
    <>
      {tiers.map((plugins, tier) => (
        <fieldset key={tier}>
          <legend>
            Tier {tier + 1}{" "}
            <span className="muted">
              {tier ? "asked if the tier before settles nothing" : "plugins that are asked first"}
            </span>
          </legend>
          <ol className="parts plain-list">
            {plugins.map(nameOf).map((name, index) => {
              const part = scheduler.plugins.find((plugin) => plugin.name === name);
              const path = ["tiers", tier, "plugins", index];
              const flags = scheduler.flags.filter(
                (flag) => part?.flags?.includes(flag.name) || flag.name in plugins[index]!,
              );
              return (
                <PartRow
                  key={name}
                  name={name}
                  part={part}
                  onUp={move(tier, index, -1)}
                  onDown={move(tier, index, 1)}
                  onRemove={() => setTiers(tiers.with(tier, plugins.toSpliced(index, 1)))}
                >
                  <Arguments form={form} path={[...path, "arguments"]} known={part?.arguments ?? []} />
                  {flags.map((flag) => (
                    <YesNo
                      key={flag.name}
                      form={form}
                      path={[...path, flag.name]}
                      label={flag.name}
                      hint={flag.summary}
                    />
                  ))}
                </PartRow>
              );
            })}
          </ol>
          <Adder
            label={`Plugin to add to tier ${tier + 1}`}
            parts={scheduler.plugins}
            present={tiers.flat().map(nameOf)}
            onAdd={(name) => setTiers(tiers.with(tier, [...plugins, { name }]))}
          />
        </fieldset>
      ))}
      <div>
        <Button compact icon={Plus} onClick={() => setTiers([...tiers, []])}>
          Add a tier
        </Button>
      </div>
    </>
  );
}

/** Without the empty tiers and entries that editing leaves behind. */
export function tidied(configuration: Manifest): Manifest {
  const configurations = listAt(configuration, ["configurations"]).filter((entry) => entry.arguments);
  return {
    ...configuration,
    tiers: tiersOf(configuration).flatMap((plugins) => (plugins.length ? [{ plugins }] : [])),
    configurations: configurations.length ? configurations : undefined,
  };
}

interface PartRowProps {
  name: string;
  part?: Part;
  onUp: false | (() => void);
  onDown: false | (() => void);
  onRemove: () => void;
  children: ReactNode;
}

function PartRow({ name, part, onUp, onDown, onRemove, children }: PartRowProps) {
  const summary = part?.summary ?? "Volcano has nothing of this name.";
  return (
    <li>
      <details>
        <summary className="truncate">
          <strong>{name}</strong> {part?.simulated === false && <span className="tag">not simulated</span>}{" "}
          <span className="muted small">{summary}</span>
        </summary>
        <p className="small">{summary}</p>
        <div className="arguments">{children}</div>
      </details>
      <div className="part-buttons">
        <IconButton label={`Move ${name} up`} icon={ArrowUp} disabled={!onUp} onClick={onUp || undefined} />
        <IconButton label={`Move ${name} down`} icon={ArrowDown} disabled={!onDown} onClick={onDown || undefined} />
        <IconButton label={`Remove ${name}`} icon={X} onClick={onRemove} />
      </div>
    </li>
  );
}

function Adder({
  label,
  parts,
  present,
  onAdd,
}: {
  label: string;
  parts: Part[];
  present: string[];
  onAdd: (name: string) => void;
}) {
  const [chosen, setChosen] = useState("");
  const offered = parts.filter(({ name, simulated }) => simulated && !present.includes(name));
  const part = offered.find(({ name }) => name === chosen);
  return (
    <div className="row adder">
      <select aria-label={label} value={part?.name ?? ""} onChange={(event) => setChosen(event.target.value)}>
        <option value="">Choose…</option>
        {offered.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <Button icon={Plus} disabled={!part} onClick={() => onAdd(chosen)}>
        Add {part?.name}
      </Button>
      <span className="grow small muted">{part?.summary}</span>
    </div>
  );
}
