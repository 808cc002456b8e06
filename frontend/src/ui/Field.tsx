import { cloneElement, useId, type ComponentProps, type ReactElement, type ReactNode } from "react";

interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: string;
  children: ReactElement<ComponentProps<"input">>;
}

/** Labels the one input, select or textarea inside it. */
export function Field({ label, hint, error, children }: FieldProps) {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {cloneElement(children, {
        id,
        "aria-invalid": Boolean(error),
        "aria-describedby": note ? `${id}note` : undefined,
      })}
      {note && (
        <span id={`${id}note`} className={error ? "small field-error" : "small muted"}>
          {note}
        </span>
      )}
    </div>
  );
}
