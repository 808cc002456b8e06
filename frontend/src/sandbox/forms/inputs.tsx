import { useId, useState, type ComponentProps } from "react";
import { Field } from "../../ui/Field";
import type { Manifest, Path } from "../types";
import { textAt, valueAt, withValue } from "./manifest";

/** A manifest being edited. Inputs set single fields of it, so whatever a form does not know stays. */
export interface Form {
  value: Manifest;
  set: (path: Path, next: unknown) => void;
  /** For an object from a cluster, some of whose fields cannot be changed. */
  isFixed?: (path: Path) => boolean;
}

export function useForm(initial: Manifest): Form {
  const [value, setValue] = useState(initial);
  return { value, set: (path, next) => setValue((old) => withValue(old, path, next) ?? {}) };
}

const FORMATS = {
  text: {},
  name: { pattern: "[a-z0-9]([\\-a-z0-9.]*[a-z0-9])?", title: "Lower-case letters, digits and hyphens" },
  count: { type: "number", min: 0, step: 1 },
  int: { type: "number", step: 1 },
  float: { type: "number", step: "any" },
  quantity: { pattern: "[\\d.]+([eE]\\d+|[KMGTPE]i|[mkMGTPE])?", title: "A quantity, such as 2, 500m or 16Gi" },
  duration: { pattern: "([\\d.]+(ms|s|m|h))+", title: "A duration, such as 90s or 1h30m" },
};

interface Bound {
  form: Form;
  path: Path;
  label: string;
  hint?: string;
}

interface InputProps extends Bound, Pick<ComponentProps<"input">, "placeholder" | "required" | "min" | "max"> {
  format?: keyof typeof FORMATS;
  /** Annotations and quantities are strings, even when they hold a number. */
  quoted?: boolean;
  suggestions?: string[];
}

export function Input({ form, path, label, hint, format = "text", quoted, suggestions, ...rest }: InputProps) {
  const list = useId();
  const numeric = "type" in FORMATS[format] && !quoted;
  return (
    <>
      <Field label={label} hint={hint}>
        <input
          {...FORMATS[format]}
          {...rest}
          disabled={form.isFixed?.(path)}
          list={suggestions && list}
          autoComplete="off"
          spellCheck={false}
          value={textAt(form.value, path)}
          onChange={({ target: { value } }) =>
            form.set(path, value === "" ? undefined : numeric ? Number(value) : value)
          }
        />
      </Field>
      {suggestions && (
        <datalist id={list}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
    </>
  );
}

/** A boolean that may be left to its default. */
export function YesNo({ form, path, label, hint }: Bound) {
  return (
    <Field label={label} hint={hint}>
      <select
        value={textAt(form.value, path)}
        onChange={({ target: { value } }) => form.set(path, value ? value === "true" : undefined)}
      >
        <option value="">Default</option>
        <option value="true">Yes</option>
        <option value="false">No</option>
      </select>
    </Field>
  );
}

/** Labels or a selector, as `key=value, key=value`. */
export function Pairs({ form, path, label, hint }: Bound) {
  const pairs = Object.entries((valueAt(form.value, path) ?? {}) as Record<string, string>);
  const [typed, setTyped] = useState<string | null>(null);

  function onChange(text: string) {
    setTyped(text);
    const found = [...text.matchAll(/([^\s=,]+)\s*=\s*([^\s=,]*)/g)].map(([, key, value]) => [key, value]);
    form.set(path, found.length ? Object.fromEntries(found) : undefined);
  }

  return (
    <Field label={label} hint={hint}>
      <input
        pattern="\s*([^\s=,]+\s*=\s*[^\s=,]*\s*(,\s*|$))*"
        title="key=value, key=value"
        placeholder="key=value"
        disabled={form.isFixed?.(path)}
        spellCheck={false}
        value={typed ?? pairs.map((pair) => pair.join("=")).join(", ")}
        onChange={(event) => onChange(event.target.value)}
      />
    </Field>
  );
}
