import { useEffect, useState } from "react";

/** A value once it has stopped changing for a while. */
export function useResting<T>(value: T, milliseconds = 250): T {
  const [resting, setResting] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setResting(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return resting;
}
