import type { ReactNode } from "react";
import { ApiError } from "../api/http";
import type { Problem } from "../api/types";
import { withoutFlags } from "../format/flags";
import { asSentence } from "../format/names";
import { Notice } from "../ui/Notice";

export function Sentences({ lines }: { lines: string[] }) {
  if (!lines.length) return null;
  return (
    <ul className="sentences">
      {lines.map((line, index) => (
        <li key={index}>{withoutFlags(line)}</li>
      ))}
    </ul>
  );
}

export function inWords({ message, file, line }: Problem): string {
  return file ? `${file}${line ? `, line ${line}` : ""}: ${withoutFlags(message)}` : asSentence(message);
}

export function Refusal({ error }: { error: Error | null }) {
  if (!error) return null;
  const errors = error instanceof ApiError ? error.problems.filter(({ severity }) => severity === "error") : [];
  return (
    <Notice tone="bad">
      {errors.length ? errors.slice(0, 10).map((one, index) => <p key={index}>{inWords(one)}</p>) : error.message}
      {errors.length > 10 && <p>And {errors.length - 10} more.</p>}
    </Notice>
  );
}

export function Section({ title, tools, children }: { title: string; tools?: ReactNode; children: ReactNode }) {
  return (
    <section className="card stack" aria-label={title}>
      <div className="row">
        <h2 className="section-title">{title}</h2>
        {tools}
      </div>
      {children}
    </section>
  );
}

/** Scrolls sideways by itself where the page is narrow. */
export function Table({ label, note, children }: { label: string; note?: string; children: ReactNode }) {
  return (
    <div className="stack tight">
      <div className="sideways" role="group" aria-label={label} tabIndex={0}>
        <table className="table">{children}</table>
      </div>
      {note && <p className="small muted">{note}</p>}
    </div>
  );
}
