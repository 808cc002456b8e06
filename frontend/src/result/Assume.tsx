import { useMutation } from "@tanstack/react-query";
import { forkRun } from "../api/runs";
import { Button } from "../ui/Button";

interface AssumeProps {
  runId: string;
  codes: string[];
  onFork: (runId: string) => void;
}

/** States an assumption in a fork, which then has the answer under it. */
export function Assume({ runId, codes, onFork }: AssumeProps) {
  const assume = useMutation({
    mutationFn: (code: string) => forkRun(runId, [], { assume: code }),
    onSuccess: ({ run }) => onFork(run.id),
  });
  return (
    <>
      {codes.map((code) => (
        <Button
          key={code}
          compact
          once
          aria-label={`Assume ${code}`}
          title={`Fork this run with assume: [${code}]`}
          disabled={assume.isPending}
          onClick={() => assume.mutate(code)}
        >
          {codes.length > 1 ? `Assume ${code}` : "Assume"}
        </Button>
      ))}
      {assume.error && <span role="alert">{assume.error.message}</span>}
    </>
  );
}
