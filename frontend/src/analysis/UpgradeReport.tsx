import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { Upgrade, UpgradeDetail, UpgradeEdit, UpgradeFinding, UpgradeSwitch } from "../api/generated";
import { apiUrl, requestJson } from "../api/http";
import { forkRun, reviseRun } from "../api/runs";
import type { Scenario } from "../api/types";
import { withoutFlags } from "../format/flags";
import { count, nameOf } from "../format/names";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Notice } from "../ui/Notice";
import { resetView, useView } from "../view/store";
import { FixCard } from "./Fixes";

const TONES = { clear: "good", findings: "bad", "cannot-tell": "warn" } as const;
const MOST_SWITCHES = 6;

interface UpgradeReportProps {
  upgrade: Upgrade;
  analysisId: string;
  runId: string;
  onFork: (runId: string) => void;
}

export function UpgradeReport({ upgrade, analysisId, runId, onFork }: UpgradeReportProps) {
  const { current, to, headline, summary, switches } = upgrade;
  const apply = useMutation({
    mutationFn: (edit: UpgradeEdit) => reviseRun(runId, edit.files, { volcano: to }),
    onSuccess: ({ run }) => {
      useView.setState({ pinned: false, span: null });
      onFork(run.id);
    },
  });
  const open = useMutation({
    async mutationFn(body: string) {
      const before = await requestJson<Scenario>("scenarios/", { body, query: { volcano: current ?? undefined } });
      return [before, await forkRun(before.run.id, [], { volcano: to, draft: "true" })] as const;
    },
    onSuccess: ([before, after]) => {
      resetView();
      onFork(before.run.id);
      useView.setState({ compareWith: after.run.id });
    },
  });
  const changes = (some: UpgradeSwitch[]) => (
    <ul className="plain-list stack tight">
      {some.map((change) => (
        <Change key={change.name} change={change} busy={open.isPending || open.isSuccess} onOpen={open.mutate} />
      ))}
    </ul>
  );
  const shown = Math.max(MOST_SWITCHES, switches.filter(({ seen }) => seen).length);

  return (
    <div className="stack upgrade">
      <Notice tone={TONES[upgrade.verdict]}>
        <strong>{headline}</strong>
        <Sentences texts={summary} />
      </Notice>
      <div className="row">
        <CopyButton text={[headline, ...summary.map((line) => `- ${line}`)].join("\n")}>Copy for a ticket</CopyButton>
        <a className="button" href={apiUrl(`analyses/${analysisId}/report/`)} download>
          <Download aria-hidden /> All of it as Markdown
        </a>
      </div>
      {apply.error && <Notice tone="bad">{apply.error.message}</Notice>}
      {upgrade.findings.map((finding) => (
        <Found key={finding.title} finding={finding} busy={apply.isPending || apply.isSuccess} onApply={apply.mutate} />
      ))}
      {upgrade.luck.length > 0 && (
        <section className="stack tight">
          <h3>With some seeds only</h3>
          <Details details={upgrade.luck} />
        </section>
      )}
      {switches.length > 0 && (
        <section className="stack tight" aria-label="Changes">
          <h3>Changes that this cluster is open to</h3>
          {open.error && <Notice tone="bad">{open.error.message}</Notice>}
          {changes(switches.slice(0, shown))}
          {switches.length > shown && (
            <details>
              <summary>{count(switches.length - shown, "more change")}</summary>
              {changes(switches.slice(shown))}
            </details>
          )}
        </section>
      )}
      {Object.entries({ "Not checked": upgrade.unchecked, Assumed: upgrade.assumed }).map(
        ([title, texts]) =>
          texts.length > 0 && (
            <section key={title} className="stack tight" aria-label={title}>
              <h3>{title}</h3>
              <Sentences texts={texts.map(withoutFlags)} />
            </section>
          ),
      )}
    </div>
  );
}

function Sentences({ texts }: { texts: string[] }) {
  return (
    <ul className="sentences">
      {texts.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}

function Details({ details }: { details: UpgradeDetail[] }) {
  return (
    <ul className="sentences">
      {details.map(({ objects, text }) => (
        <li key={text}>
          {objects.length > 0 && <strong>{objects.map(nameOf).join(", ")}: </strong>}
          {text}
        </li>
      ))}
    </ul>
  );
}

interface FoundProps {
  finding: UpgradeFinding;
  busy: boolean;
  onApply: (edit: UpgradeEdit) => void;
}

function Found({ finding: { title, details, switches, edits, advice }, busy, onApply }: FoundProps) {
  return (
    <section className="stack tight" aria-label={title}>
      <h3>{title}</h3>
      {details.length > 0 && <Details details={details} />}
      {switches.length > 0 && <p className="muted">Caused by {switches.join(", ")}, below.</p>}
      {edits.map((edit) => (
        <FixCard
          key={edit.number}
          fix={{ ...edit, title: `Edit ${edit.number}: ${edit.title}`, costs: [] }}
          busy={busy}
          onApply={() => onApply(edit)}
        />
      ))}
      {advice && <p>{withoutFlags(advice)}</p>}
    </section>
  );
}

interface ChangeProps {
  change: UpgradeSwitch;
  busy: boolean;
  onOpen: (example: string) => void;
}

function Change({ change: { name, topic, summary, advice, reference, example }, busy, onOpen }: ChangeProps) {
  return (
    <li className="upgrade-change" aria-label={name}>
      <div className="grow">
        <a href={reference} target="_blank" rel="noopener noreferrer">
          {name}
        </a>{" "}
        <span className="tag">{topic}</span>
        <p>
          {summary} <span className="muted">{advice}</span>
        </p>
      </div>
      {example && (
        <Button compact disabled={busy} onClick={() => onOpen(example)}>
          Open the example
        </Button>
      )}
    </li>
  );
}
