import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, type ReactNode } from "react";
import { ApiError } from "../../api/http";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";

interface SubmittingProps {
  label: string;
  disabled?: boolean;
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog's form. It closes on success; a refusal is shown, and what was typed stays. */
export function Submitting({ label, disabled, onSubmit, onClose, children }: SubmittingProps) {
  const { mutate, error, isPending } = useMutation({ mutationFn: onSubmit, onSuccess: onClose });
  const problems = error instanceof ApiError ? error.problems.filter(({ severity }) => severity === "error") : [];
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    // A dialog opens with the focus on its close button; its first field is of more use.
    if (document.activeElement?.closest(".dialog-head"))
      form.current?.closest("dialog")?.querySelector<HTMLElement>(":checked:is([type=radio]), form input")?.focus();
  }, []);

  return (
    <form
      ref={form}
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate();
      }}
    >
      {children}
      <div className="form-foot stack">
        {error && <Notice tone="bad">{problems.map(({ message }) => message).join("; ") || error.message}</Notice>}
        <div className="row form-buttons">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={disabled}>
            {label}
          </Button>
        </div>
      </div>
    </form>
  );
}
