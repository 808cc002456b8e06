import { useState, type ReactNode } from "react";
import { resourceLabel } from "../format/resources";
import { useShown } from "../run/current";
import { resourcesInUse } from "../run/series";
import { Segmented } from "../ui/Tabs";

/** One of the resources that the run's pods ask for, and the control that chooses it. */
export function useResourceChoice(): [resource: string, control: ReactNode] {
  const resources = resourcesInUse(useShown().model);
  const [chosen, setChosen] = useState("");
  const resource = resources.includes(chosen) ? chosen : resources[0];
  const options = resources.map((id) => ({ id, label: resourceLabel(id) }));
  return [
    resource,
    options.length > 1 && <Segmented label="Resource" options={options} value={resource} onChange={setChosen} />,
  ];
}
