import { createContext, use, useEffect, useState } from "react";
import type { Data } from "../api/types";
import { useView, type Span } from "../view/store";
import type { Shown } from "./feed";
import type { Gang } from "./model";
import { pointAt } from "./track";

export const ShownRun = createContext<Shown | null>(null);

export function useShown(): Shown {
  const shown = use(ShownRun);
  if (!shown) throw new Error("Only what is inside a Result can read its run");
  return shown;
}

/** The playhead for what lists or asks the server, and need not keep up with every frame. */
export function useMoment(interval = 150): number {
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

  return at;
}

/** Has a big run load the pods of some gangs, or of a span. True until they are in the model. */
export function usePods(need: readonly Gang[] | Span): boolean {
  const { detail } = useShown();
  const missing = detail?.missing(need).join() ?? "";
  useEffect(() => (missing ? detail?.want(missing.split(",").map(Number)) : undefined), [detail, missing]);
  return missing !== "";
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
