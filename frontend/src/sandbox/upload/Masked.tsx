import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useState } from "react";
import type { Run } from "../../api/types";
import { asSentence } from "../../format/names";
import { keptUnmasked } from "../../mine/masking";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { download } from "../../ui/download";
import { Notice } from "../../ui/Notice";
import { useDraft } from "../draft/store";

const MOST_SHOWN = 200;

/** The table to translate masked names back. The server keeps no copy. */
export function Masked({ run }: { run?: Run }) {
  const home = useDraft((draft) => draft.home);
  const [open, setOpen] = useState(false);
  const [search, setSearch] = useState("");
  if (!run || !home?.scenarioId) return null;
  const { scenarioId, table } = home;
  if (!table) {
    if (!run.warnings.some(({ code }) => code === "masked")) return null;
    return (
      <Notice tone="warn">Names were masked in another browser. What you add here is stored as you write it.</Notice>
    );
  }
  const changed = run.warnings.find(({ code }) => code === "mask-changed-outcome");
  const found = Object.entries(table).filter((pair) => pair.some((name) => name.includes(search.trim())));

  return (
    <>
      <Notice>
        Names are masked, also in what you add. Only this browser has the table to translate them back.{" "}
        <button type="button" className="link-button" onClick={() => setOpen(true)}>
          See and save the table
        </button>
      </Notice>
      {changed && <Notice tone="warn">{asSentence(changed.message)}</Notice>}
      {open && (
        <Dialog title="Masked names" onClose={() => setOpen(false)}>
          <div className="row">
            <input
              className="grow"
              type="search"
              aria-label="Find a name"
              placeholder="Find a name"
              value={search}
              onChange={(event) => setSearch(event.target.value)}
            />
            <Button
              variant="primary"
              icon={Download}
              onClick={() => download("masked-names.json", JSON.stringify(table, null, 2))}
            >
              Save the table
            </Button>
          </div>
          <Unmasked scenarioId={scenarioId} />
          <table className="mask-table">
            <thead>
              <tr>
                <th>Masked</th>
                <th>Yours</th>
              </tr>
            </thead>
            <tbody>
              {found.slice(0, MOST_SHOWN).map(([masked, original]) => (
                <tr key={masked}>
                  <td>{masked}</td>
                  <td>{original}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {found.length > MOST_SHOWN && <p className="muted">The saved table has {found.length - MOST_SHOWN} more.</p>}
        </Dialog>
      )}
    </>
  );
}

function Unmasked({ scenarioId }: { scenarioId: string }) {
  const files = useQuery({ queryKey: ["unmasked", scenarioId], queryFn: () => keptUnmasked(scenarioId) }).data;
  if (!files?.length) return null;
  return (
    <div className="row" role="group" aria-label="Your text before it was masked">
      <span className="small muted">Your text before it was masked:</span>
      {files.map(({ name, text }) => (
        <Button key={name} compact icon={Download} onClick={() => download(name, text)}>
          {name}
        </Button>
      ))}
    </div>
  );
}
