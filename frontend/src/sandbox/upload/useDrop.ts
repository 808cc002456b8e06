import { useState, type DragEvent } from "react";

/** Props that make an element take dropped files; it gets `data-dropping` while they hover. */
export function useDrop(onFiles: (files: File[]) => void) {
  const [dropping, setDropping] = useState(false);

  function take(event: DragEvent, hovering: boolean): boolean {
    if (!event.dataTransfer.types.includes("Files")) return false;
    event.preventDefault();
    event.stopPropagation();
    setDropping(hovering);
    return true;
  }

  return {
    "data-dropping": dropping,
    onDragOver: (event: DragEvent) => take(event, true),
    onDragLeave: (event: DragEvent) => take(event, false),
    onDrop: (event: DragEvent) => take(event, false) && onFiles([...event.dataTransfer.files]),
  };
}
