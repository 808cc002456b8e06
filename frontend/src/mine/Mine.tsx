import { Columns2 } from "lucide-react";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import { useSession } from "../api/runs";
import { Loaded } from "../ui/Loaded";
import { Empty } from "../ui/Notice";
import "./mine.css";
import { More, usePages } from "./pages";
import { ScenarioCard, type Listed } from "./ScenarioCard";

export default function Mine() {
  const scenarios = usePages<Listed>("scenarios/");
  const user = useSession().data?.user;
  const [ticked, setTicked] = useState<string[]>([]);
  useEffect(() => {
    document.title = "My scenarios · Volcano Playground";
  }, []);

  const picking = {
    ticked,
    toggle: (id: string) =>
      setTicked(ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked.slice(-1), id]),
    clear: () => setTicked([]),
  };

  return (
    <div className="page stack mine">
      <div className="row">
        <h1 className="grow">My scenarios</h1>
        <Link href="/new" className="button primary">
          New scenario
        </Link>
      </div>
      <Loaded query={scenarios}>
        {(listed) =>
          listed.length ? (
            <>
              <p className="muted">What {user ? "you have" : "this browser"} made. Tick two runs to compare them.</p>
              <ul className="stack plain-list">
                {listed.map((scenario) => (
                  <ScenarioCard key={scenario.id} scenario={scenario} picking={picking} />
                ))}
              </ul>
              <More pages={scenarios} />
            </>
          ) : (
            <Empty title="Nothing here yet">
              <p>
                Whatever you paste, build or edit{user ? "" : " in this browser"} is listed here, with each of its runs.
              </p>
            </Empty>
          )
        }
      </Loaded>
      {ticked.length > 0 && (
        <div className="compare-bar card row" role="status">
          <span className="grow">{ticked.length === 1 ? "Tick one more run." : "Two runs are ticked."}</span>
          {ticked.length === 2 && (
            <Link href={`/r/${ticked[0]}?compare=${ticked[1]}`} className="button primary">
              <Columns2 aria-hidden /> Compare them
            </Link>
          )}
        </div>
      )}
    </div>
  );
}
