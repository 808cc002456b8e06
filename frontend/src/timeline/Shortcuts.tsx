import { Keyboard } from "lucide-react";
import { useEffect, useState } from "react";
import { IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { select } from "../view/store";
import { fit, jump, pan, togglePlay, zoom, type Course } from "./navigation";

const HELP: [keys: string[], does: string][] = [
  [["Space"], "Play or pause"],
  [[",", "."], "Go to the previous or next change"],
  [["W", "S"], "Zoom in or out; or Ctrl and the wheel"],
  [["A", "D"], "Pan left or right; or drag the rows"],
  [["F"], "Fit the whole run"],
  [["↑", "↓"], "Select a row of the timeline"],
  [["←", "→"], "Close or open that row"],
  [["Enter"], "Go from that row to its drawer"],
  [["/"], "Search"],
  [["Esc"], "Select nothing"],
  [["?"], "Show these keys"],
];

/** Perfetto's keys. They work while the focus is in the result, or nowhere. */
export function Shortcuts({ course }: { course: Course }) {
  const [helping, setHelping] = useState(false);

  useEffect(() => {
    const actions: Record<string, () => void> = {
      " ": () => togglePlay(course),
      ",": () => jump(course, -1),
      ".": () => jump(course, 1),
      w: () => zoom(course, 0.7),
      s: () => zoom(course, 1 / 0.7),
      a: () => pan(course, -0.15),
      d: () => pan(course, 0.15),
      f: fit,
      "/": () => document.querySelector<HTMLElement>(".result [type=search]")?.focus(),
      escape: () => select(null),
      "?": () => setHelping(true),
    };
    function onKeyDown(event: KeyboardEvent) {
      const target = event.target as Element;
      const action = actions[event.key.toLowerCase()];
      const takers = `input, select, textarea${event.key === " " ? ", button, summary" : ""}`;
      if (!action || event.ctrlKey || event.metaKey || event.altKey || target.closest(takers)) return;
      if (document.querySelector("dialog[open]") || (target !== document.body && !target.closest(".result"))) return;
      event.preventDefault();
      action();
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [course]);

  return (
    <>
      <IconButton label="Keys" icon={Keyboard} className="icon wide-only" onClick={() => setHelping(true)} />
      {helping && (
        <Dialog title="Keys" onClose={() => setHelping(false)}>
          <dl className="facts">
            {HELP.map(([keys, does]) => (
              <div key={does}>
                <dt className="row">
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dt>
                <dd>{does}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
