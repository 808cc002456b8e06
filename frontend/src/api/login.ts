import { create } from "zustand";

/** True once the server has refused something for want of a login. */
export const useLoginLapsed = create(() => false);

export function noteLoginLapsed(): void {
  useLoginLapsed.setState(true, true);
}

export function csrfToken(): string {
  return /(?:^|; )csrftoken=(\w+)/.exec(document.cookie)?.[1] ?? "";
}
