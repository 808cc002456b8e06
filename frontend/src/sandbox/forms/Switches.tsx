import { useState } from "react";
import type { Run } from "../../api/types";
import { Field } from "../../ui/Field";
import type { Switch } from "../types";

interface Props {
  switches: Switch[];
  release: Run["release"];
  isPending: (name: string) => boolean;
  /** With null, the switch follows the release again. */
  onChange: (name: string, on: boolean | null) => void;
}

export function Switches({ switches, release, isPending, onChange }: Props) {
  const [search, setSearch] = useState("");
  const words = search.toLowerCase().split(/\s+/);
  const found = switches.filter(({ name, summary, releases, concerns }) => {
    const text = [name, summary, releases, ...concerns].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const moved = Object.entries(release.moved).map(([name, on]) => `${name} ${on ? "on" : "off"}`);

  return (
    <section className="stack">
      <h2>Switches</h2>
      <p className="small muted">
        Single differences between releases, and fixes that were only proposed.{" "}
        {moved.length ? `Moved: ${moved.join(", ")}.` : `All are as ${release.name} has them.`}
      </p>
      <Field label="Find a switch">
        <input
          type="search"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          placeholder="reclaim, queue, v1.14"
        />
      </Field>
      {found.length === 0 && <p className="muted">No switch matches.</p>}
      {found.map(({ name, summary, releases, reference }) => (
        <div key={name}>
          <label className="check">
            <input
              type="checkbox"
              checked={release.switches.includes(name) !== isPending(name)}
              onChange={(event) => onChange(name, name in release.moved ? null : event.target.checked)}
            />
            <code>{name}</code>
          </label>
          <p className="small muted switch-summary">
            {summary}{" "}
            <a href={reference} rel="noreferrer" target="_blank">
              {releases}
            </a>
          </p>
        </div>
      ))}
    </section>
  );
}
