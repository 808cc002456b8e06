import { csrfToken } from "../api/login";
import type { Session } from "../api/types";
import { clearStorage } from "../mine/storage";
import "../sandbox/forms/forms.css";
import { Submitting } from "../sandbox/forms/Submitting";
import "../sandbox/sandbox.css";
import { Dialog } from "../ui/Dialog";

/** Behind a proxy the playground cannot end the login, but it can clear what it kept. */
export function signOutLabel({ login }: Session): string {
  return login === "accounts" ? "Sign out" : "Clear this browser";
}

async function endLogin(): Promise<void> {
  const headers = { "X-CSRFToken": csrfToken() };
  const response = await fetch("/logout/", { method: "POST", headers, redirect: "manual" }).catch(() => null);
  if (response?.type !== "opaqueredirect") throw new Error("The server did not sign you out, so nothing was cleared.");
}

export function SignOut({ session, onClose }: { session: Session; onClose: () => void }) {
  const label = signOutLabel(session);

  async function leave() {
    // The login ends first, since the other tabs reload once the storage is cleared.
    if (session.login === "accounts") await endLogin();
    await clearStorage();
    location.replace("/");
  }

  return (
    <Dialog title={`${label}?`} onClose={onClose}>
      <Submitting
        label={session.login === "accounts" ? "Clear and sign out" : "Clear"}
        onSubmit={leave}
        onClose={onClose}
      >
        <p>This removes from this browser, in every tab and for good:</p>
        <ul>
          <li>your own text, with the commands, environment and all else that the server blanked</li>
          <li>text that has not run yet</li>
          <li>the tables that translate masked names back, and your text as it was before masking</li>
          <li>your progress in the course</li>
        </ul>
        <p>Your scenarios and links stay on the server, blanked. Download first what you still need.</p>
      </Submitting>
    </Dialog>
  );
}
