import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useState } from "react";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { download } from "../../ui/download";
import { Notice } from "../../ui/Notice";
import { keptMaskTable } from "../draft/keeping";
import { useDraft } from "../draft/store";

const MOST_SHOWN = 200;

/** The table to translate masked names back. The server keeps no copy. */
export function Masked() {
  const scenarioId = useDraft((draft) => draft.scenario?.id);
  const table = useQuery({
    queryKey: ["mask table", scenarioId],
    queryFn: () => (scenarioId ? keptMaskTable(scenarioId) : null),
  }).data;
  const [open, setOpen] = useState(false);
  const [search, setSearch] = useState("");
  if (!table) return null;
  const found = Object.entries(table).filter((pair) => pair.some((name) => name.includes(search.trim())));

  return (
    <>
      <Notice>
        Names were masked. Only this browser has the table to translate them back.{" "}
        <button type="button" className="link-button" onClick={() => setOpen(true)}>
          See and save the table
        </button>
      </Notice>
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
