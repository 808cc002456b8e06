import { useState } from "react";
import { parse, stringify } from "yaml";
import { Field } from "../../ui/Field";
import type { Argument, Path } from "../types";
import { Input, YesNo, type Form } from "./inputs";
import { textAt, valueAt } from "./manifest";

/** An input of the right type for each argument of an action or a plugin. */
export function Arguments({ form, path, known }: { form: Form; path: Path; known: Argument[] }) {
  // `binpack.resources.` stands for one argument to each resource that `binpack.resources` lists.
  const spelledOut = known.flatMap((argument) => {
    if (!argument.name.endsWith(".")) return [argument];
    const listed = textAt(form.value, [...path, argument.name.slice(0, -1)]).match(/[^\s,]+/g) ?? [];
    return listed.map((resource) => ({ ...argument, name: argument.name + resource }));
  });

  return spelledOut.map((argument) => {
    const { name, type, summary } = argument;
    const bound = { form, path: [...path, name], label: name, hint: summary };
    if (type === "bool") return <YesNo key={name} {...bound} />;
    if (type === "object") return <Structured key={name} {...bound} />;
    return (
      <Input
        key={name}
        {...bound}
        format={type === "string" ? "text" : type}
        placeholder={textAt(argument, ["default"])}
      />
    );
  });
}

function Structured({ form, path, label, hint }: { form: Form; path: Path; label: string; hint: string }) {
  const [error, setError] = useState("");

  function onChange(input: HTMLTextAreaElement) {
    try {
      form.set(path, parse(input.value) ?? undefined);
      input.setCustomValidity("");
    } catch {
      input.setCustomValidity("This is not valid YAML.");
    }
    setError(input.validationMessage);
  }

  return (
    <Field label={label} hint={`${hint} Write it as YAML.`} error={error || undefined}>
      <textarea
        rows={3}
        spellCheck={false}
        defaultValue={stringify(valueAt(form.value, path))}
        onChange={(event) => onChange(event.target)}
      />
    </Field>
  );
}
