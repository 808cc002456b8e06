import { useQuery } from "@tanstack/react-query";
import { createContext, use, useEffect, useState } from "react";
import { requestJson } from "../api/http";
import { hasEnded, type Data, type Run } from "../api/types";
import { useResting } from "../ui/useResting";
import { useView } from "../view/store";
import type { Shown } from "./feed";
import type { Need } from "./overview";
import { pointAt } from "./track";

export const ShownRun = createContext<Shown | null>(null);

export function useShown(): Shown {
  const shown = use(ShownRun);
  if (!shown) throw new Error("Only what is inside a Result can read its run");
  return shown;
}

/** What has settled stays so. Of any other run that has ended, what would have come later is not known. */
export function knownUntil(run: Run): number {
  return hasEnded(run) && run.outcome?.ended !== "settled" ? run.progress.at : Infinity;
}

/** The playhead, as far as the run goes, for what lists or asks the server and need not keep up with every frame. */
export function useMoment(interval = 150): number {
  const { run } = useShown();
  const [at, setAt] = useState(useView.getState().playhead);

  useEffect(() => {
    let timer: number | undefined;
    let due = 0;
    const update = () => {
      timer = undefined;
      due = performance.now() + interval;
      setAt(useView.getState().playhead);
    };
    setAt(useView.getState().playhead);
    const unsubscribe = useView.subscribe((view, before) => {
      if (view.playhead !== before.playhead) timer ??= window.setTimeout(update, due - performance.now());
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [interval]);

  return Math.min(at, knownUntil(run));
}

/** Has a big run load some pods. True until they are in the model. */
export function usePods(need: Need): boolean {
  const { detail } = useShown();
  const missing = detail?.missing(need).join() ?? "";
  useEffect(() => (missing ? detail?.want(missing.split(",").map(Number)) : undefined), [detail, missing]);
  return missing !== "";
}

/** A search that most pods match must not load them all. */
const MOST_PAGES_FOUND = 4;

/** Has a big run load the pods that have a text in their names. `more` says that some were left out. */
export function usePodsNamed(text: string): { loading: boolean; more: boolean } {
  const { run, detail } = useShown();
  const search = useResting(text);
  const wanted = Boolean(detail && text);
  const found = useQuery({
    queryKey: ["pages", run.id, search],
    queryFn: ({ signal }) =>
      requestJson<{ pages: number[] }>(`runs/${run.id}/pages/`, {
        query: { search, limit: MOST_PAGES_FOUND + 1 },
        signal,
      }),
    enabled: wanted && search === text,
    staleTime: Infinity,
  });
  const pages = (wanted && found.data?.pages) || [];
  const loading = usePods({ pages: pages.slice(0, MOST_PAGES_FOUND) });
  return {
    loading: loading || (wanted && (search !== text || found.isPending)),
    more: pages.length > MOST_PAGES_FOUND,
  };
}

export function useObjectsAt(kind: string): { ref: string; name: string; state: string; data: Data }[] {
  const { model } = useShown();
  const at = useMoment();
  usePods(kind === "pod" ? { from: at, to: at } : []);
  return model.ofKind(kind).flatMap((track) => {
    const point = pointAt(track, at);
    return point ? [{ ref: track.ref, name: track.name, state: point.state, data: point.data }] : [];
  });
}
