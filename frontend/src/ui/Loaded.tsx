import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ApiError } from "../api/http";
import { Loading, Notice } from "./Notice";

/** Shows a query's answer, or that it is on its way, or why it failed. */
export function Loaded<T>({ query, children }: { query: UseQueryResult<T>; children: (data: T) => ReactNode }) {
  if (query.isPending) return <Loading />;
  if (query.isSuccess) return children(query.data);
  if (query.error instanceof ApiError && query.error.status === 403)
    return <Notice tone="warn">{query.error.message}</Notice>;
  return (
    <Notice tone="bad">
      {query.error.message}{" "}
      <button type="button" className="link-button" onClick={() => void query.refetch()}>
        Try again
      </button>
    </Notice>
  );
}
