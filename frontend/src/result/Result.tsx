import type { ReactNode } from "react";
import { Loading } from "../ui/Notice";

export interface ResultProps {
  runId: string;
  markers?: readonly { at: number; label: string }[];
  tools?: ReactNode;
  lead?: ReactNode;
  onFork?: (runId: string) => void;
  embedded?: boolean;
}

export function Result({ runId }: ResultProps) {
  return <Loading>{runId}</Loading>;
}
