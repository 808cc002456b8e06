import { CopyButton } from "./CopyButton";
import { Field } from "./Field";

export function Copyable({ label, hint, text }: { label: string; hint: string; text: string }) {
  return (
    <div className="field-and-button copyable">
      <Field label={label} hint={hint}>
        <input readOnly value={text} onFocus={(event) => event.target.select()} />
      </Field>
      <CopyButton text={text} title={`Copy the ${label.toLowerCase()}`} />
    </div>
  );
}
