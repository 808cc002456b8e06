import { useEffect, useEffectEvent, useState, type DragEvent as ReactDragEvent } from "react";

type Drag = DragEvent | ReactDragEvent;

function useDragHandlers(onFiles: (files: File[]) => void) {
  const [dropping, setDropping] = useState(false);

  function take(event: Drag) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    setDropping(event.type === "dragover");
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  }

  return [dropping, take] as const;
}

/** Props that make an element take dropped files; it gets `data-dropping` while they hover. */
export function useDrop(onFiles: (files: File[]) => void) {
  const [dropping, take] = useDragHandlers(onFiles);
  return { "data-dropping": dropping, onDragOver: take, onDragLeave: take, onDrop: take };
}

/** Likewise for files that are dropped anywhere on the page, where the browser would leave it to open them. */
export function useDropAnywhere(onFiles: (files: File[]) => void) {
  const [dropping, take] = useDragHandlers(onFiles);
  const onDrag = useEffectEvent(take);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return { "data-dropping": dropping };
}
