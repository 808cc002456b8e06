export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;

const UNITS: Record<string, number> = { h: HOUR, m: MINUTE, s: SECOND, ms: 1 };

/** Milliseconds as the Go duration that scenarios and the API read: 1h30m, 2.5s. */
export function formatTime(milliseconds: number): string {
  if (milliseconds < 0) return `-${formatTime(-milliseconds)}`;
  const whole = Math.round(milliseconds);
  const parts = [
    [Math.floor(whole / HOUR), "h"],
    [Math.floor((whole % HOUR) / MINUTE), "m"],
    [(whole % MINUTE) / SECOND, "s"],
  ] as const;
  return parts.map(([amount, unit]) => (amount ? `${amount}${unit}` : "")).join("") || "0s";
}

/** To its two largest units, for a figure that is no more exact than that: 2h5m, 47s, 1.5s. */
export function roughTime(milliseconds: number): string {
  const unit = milliseconds >= HOUR ? MINUTE : milliseconds >= 10 * SECOND ? SECOND : 100;
  return formatTime(Math.round(milliseconds / unit) * unit);
}

export function parseTime(text: string): number | null {
  const part = /(\d+(?:\.\d+)?)(ms|h|m|s)/g;
  if (!text || text.replace(part, "")) return null;
  let total = 0;
  for (const [, amount, unit = ""] of text.matchAll(part)) total += Number(amount) * (UNITS[unit] ?? 0);
  return Math.round(total);
}
