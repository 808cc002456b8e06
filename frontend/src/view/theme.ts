import { create } from "zustand";
import { attempt } from "../mine/storage";

const STORED = "theme";
const system = matchMedia("(prefers-color-scheme: dark)");

export const useTheme = create<{ dark: boolean }>(() => ({ dark: system.matches }));

function apply(theme: string | null): void {
  if (theme) document.documentElement.dataset.theme = theme;
  useTheme.setState({ dark: theme ? theme === "dark" : system.matches });
}

export function toggleTheme(): void {
  const theme = useTheme.getState().dark ? "light" : "dark";
  apply(theme);
  attempt(() => localStorage.setItem(STORED, theme));
}

/** An embed takes its theme from its link: a frame on another site may be denied storage. */
export function startTheme(): void {
  const embedded = location.pathname.startsWith("/embed/");
  apply(embedded ? new URLSearchParams(location.search).get("theme") : attempt(() => localStorage.getItem(STORED)));
  system.addEventListener("change", () => apply(document.documentElement.dataset.theme ?? null));
}
