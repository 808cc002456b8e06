import { CircleAlert, CircleCheck, Info, LoaderCircle, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

export type Tone = "info" | "good" | "warn" | "bad";

const TONES = {
  info: { Icon: Info, label: "Note" },
  good: { Icon: CircleCheck, label: "Good" },
  warn: { Icon: TriangleAlert, label: "Warning" },
  bad: { Icon: CircleAlert, label: "Problem" },
};

export function ToneIcon({ tone }: { tone: Tone }) {
  const { Icon, label } = TONES[tone];
  return <Icon className={`tone ${tone}`} role="img" aria-label={label} aria-hidden={false} />;
}

export function Notice({ tone = "info", children }: { tone?: Tone; children: ReactNode }) {
  return (
    <div className={`notice ${tone}`} role={tone === "bad" ? "alert" : undefined}>
      <ToneIcon tone={tone} />
      <div className="grow">{children}</div>
    </div>
  );
}

export function Empty({ title, children }: { title?: string; children?: ReactNode }) {
  return (
    <div className="placeholder">
      {title && <h2>{title}</h2>}
      {children}
    </div>
  );
}

export function Spinner() {
  return <LoaderCircle className="spinner" aria-hidden />;
}

export function Loading({ children = "Loading…" }: { children?: ReactNode }) {
  return (
    <div className="placeholder" role="status">
      <Spinner />
      {children}
    </div>
  );
}
