import { Play } from "lucide-react";
import { useEffect, useRef } from "react";
import type { Reading } from "../api/generated";
import { SnapshotCommand } from "../sandbox/upload/Choices";
import { Button } from "../ui/Button";

interface Props {
  reading: Reading;
  disabled: boolean;
  onOpen: (scenario: string) => void;
  onOpenAsItIs: () => void;
}

/** The answer to a pasted message: what gives it, and how to find out which. */
export function Causes({ reading, disabled, onOpen, onOpenAsItIs }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [reading]);

  return (
    <section className="causes card stack" aria-labelledby="causes-heading">
      <h2 id="causes-heading" ref={heading} tabIndex={-1}>
        What gives this message
      </h2>
      <p>{reading.text}</p>
      {reading.messages.map(({ words, meaning, causes }) => (
        <div key={words} className="stack tight">
          <h3>
            <code>{words}</code>
          </h3>
          <p className="muted">{meaning}</p>
          <ul className="plain-list">
            {causes.map(({ name, title, remedy, thread, example }) => (
              <li key={name}>
                <span className="grow">
                  <strong>{title}.</strong> {remedy}{" "}
                  {thread && (
                    <a href={thread} target="_blank" rel="noreferrer">
                      Upstream thread
                    </a>
                  )}
                </span>
                <Button
                  compact
                  icon={Play}
                  disabled={disabled}
                  aria-label={`See it: ${title}`}
                  onClick={() => onOpen(example)}
                >
                  See it
                </Button>
              </li>
            ))}
          </ul>
        </div>
      ))}
      <div className="stack tight">
        <h3>Collect what is missing</h3>
        <p className="muted">This only reads your cluster. Drop the file on this page.</p>
        <SnapshotCommand />
      </div>
      <div className="row">
        <span className="small muted grow">What you pasted was not stored.</span>
        <Button compact disabled={disabled} onClick={onOpenAsItIs}>
          Open it in the editor
        </Button>
      </div>
    </section>
  );
}
