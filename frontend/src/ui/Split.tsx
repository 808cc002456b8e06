import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from "react";

interface SplitProps {
  label: string;
  direction: "row" | "column";
  /** The first pane's share, in percent, until the divider is moved. Without it, it takes what it needs. */
  share?: number;
  className?: string;
  children: [ReactNode, ReactNode];
}

/** Two panes and a divider that moves by pointer or arrow keys. */
export function Split({ label, direction, share, className = "", children: [first, second] }: SplitProps) {
  const element = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState<number>();
  const percent = Math.round(10 * Math.min(85, Math.max(15, chosen ?? share ?? 50))) / 10;

  function onPointerMove(event: PointerEvent) {
    if (!element.current || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const box = element.current.getBoundingClientRect();
    setChosen(100 * (direction === "row" ? (event.clientX - box.x) / box.width : (event.clientY - box.y) / box.height));
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowLeft: -4, ArrowUp: -4, ArrowRight: 4, ArrowDown: 4 }[event.key];
    if (step) setChosen(percent + step);
  }

  return (
    <div
      ref={element}
      className={`split split-${direction} ${className}`}
      data-fitted={(chosen ?? share) === undefined}
      style={{ "--share": `${percent}%` }}
    >
      <div className="pane first">{first}</div>
      <div
        className="divider"
        role="separator"
        aria-label={label}
        aria-orientation={direction === "row" ? "vertical" : "horizontal"}
        aria-valuenow={percent}
        tabIndex={0}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={onPointerMove}
        onKeyDown={onKeyDown}
        onDoubleClick={() => setChosen(undefined)}
      />
      <div className="pane second">{second}</div>
    </div>
  );
}
