import { useEffect, type RefObject } from "react";
import { RULER_HEIGHT } from "../timeline/paint";
import { ROW_HEIGHT } from "../timeline/rows";

/** A result that is narrower is one long page, with the drawer as a sheet over its foot. As in result.css. */
const NARROW = 700;
const LEGEND_HEIGHT = 30;
const CAPTION_HEIGHT = 19;

/** How many rows each timeline shows without scrolling, in the space that they share with the panels. */
export function roomForRows(stage: { width: number; height: number }, timelines: number, panels: boolean): number {
  const share = !panels ? 1 : timelines > 1 ? 0.68 : 0.55;
  const each = stage.width < NARROW ? innerHeight / 2 : (stage.height * share - LEGEND_HEIGHT) / timelines;
  return Math.floor((each - RULER_HEIGHT - (timelines > 1 ? CAPTION_HEIGHT : 0)) / ROW_HEIGHT);
}

/** Brings the timeline up above the sheet, which would otherwise open over it. */
export function useTimelineInSight(stage: RefObject<HTMLElement | null>, selection: string | null): void {
  useEffect(() => {
    const element = stage.current;
    const timeline = element?.querySelector(".timeline:not([data-active=false])");
    if (!selection || !element || !timeline || element.clientWidth >= NARROW) return;
    // Only the result scrolls: a lesson's words, or the page around an embed, stay where they are.
    const body = element.parentElement!;
    const above = element.previousElementSibling!.clientHeight;
    const align = () =>
      body.scrollBy(0, timeline.getBoundingClientRect().top - body.getBoundingClientRect().top - above);
    // The findings may still be on their way, and push it down.
    const observer = new ResizeObserver(align);
    for (const part of body.children) if (part !== element) observer.observe(part);
    return () => observer.disconnect();
  }, [stage, selection]);
}
