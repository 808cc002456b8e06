import { useId, type KeyboardEvent, type ReactNode } from "react";

interface Choice<Id extends string> {
  label: string;
  options: readonly { id: Id; label: ReactNode }[];
  value: Id;
  onChange: (id: Id) => void;
}

/** A tab list and its panel, which holds `children`. Both belong in a flex column. */
export function Tabs<Id extends string>({
  label,
  options,
  value,
  onChange,
  children,
}: Choice<Id> & { children: ReactNode }) {
  const prefix = useId();

  function onKeyDown(event: KeyboardEvent) {
    const index = options.findIndex((option) => option.id === value);
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    const next = target === undefined ? undefined : options.at(target % options.length);
    if (!next) return;
    event.preventDefault();
    onChange(next.id);
    document.getElementById(prefix + next.id)?.focus();
  }

  return (
    <>
      <div className="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {options.map((option) => (
          <button
            key={option.id}
            id={prefix + option.id}
            type="button"
            role="tab"
            aria-selected={option.id === value}
            tabIndex={option.id === value ? 0 : -1}
            onClick={() => onChange(option.id)}
          >
            {option.label}
          </button>
        ))}
      </div>
      <div className="tab-panel" role="tabpanel" aria-labelledby={prefix + value} tabIndex={0}>
        {children}
      </div>
    </>
  );
}

export function Segmented<Id extends string>({ label, options, value, onChange }: Choice<Id>) {
  return (
    <div className="segmented" role="group" aria-label={label}>
      {options.map((option) => (
        <button key={option.id} type="button" aria-pressed={option.id === value} onClick={() => onChange(option.id)}>
          {option.label}
        </button>
      ))}
    </div>
  );
}
