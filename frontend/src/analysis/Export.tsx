import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { apiUrl, requestJson } from "../api/http";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";

interface Verdict {
  kept: boolean | null;
  text: string;
  differences: string[];
}

/** The button, and what to show beneath its row. An export that has lost the problem is saved only on a second press. */
export function useExport(runOf: () => Promise<string>) {
  const checked = useMutation({
    mutationFn: async () => {
      const path = `runs/${await runOf()}/export/`;
      const { kept, text, differences } = await requestJson<Verdict>(path, { query: { output: "json" } });
      return { kept, text, differences, url: apiUrl(path) };
    },
    onSuccess: ({ kept, url }) => {
      if (kept !== false) location.assign(url);
    },
  });
  const { data, error } = checked;

  const button = (
    <Button
      icon={Download}
      disabled={checked.isPending}
      once
      onClick={() => checked.mutate()}
      title="Plain manifests and a script, to confirm the run on real Volcano"
    >
      Manifests for KWOK
    </Button>
  );
  const verdict = error ? (
    <Notice tone="bad">{error.message}</Notice>
  ) : (
    data && (
      <Notice tone={data.kept ? "good" : "warn"}>
        <p role="status">{data.text}</p>
        {data.differences.length > 0 && (
          <ul>
            {data.differences.map((difference) => (
              <li key={difference}>{difference}</li>
            ))}
          </ul>
        )}
        {data.kept === false && (
          <a href={data.url} download>
            Download it all the same
          </a>
        )}
      </Notice>
    )
  );
  return { button, verdict };
}
