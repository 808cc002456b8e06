import { useEffect, useState } from "react";
import { useSession } from "../api/runs";
import { loadProgress } from "../course/progress";
import { dropExpiredTexts } from "../mine/ownText";
import { openStorage } from "../mine/storage";

/** Opens what this browser keeps for the user. False until the server has said who that is, or has failed to. */
export function useStorage(): boolean {
  // Also sets the cookies that prove who made a scenario.
  const { data: session, isError } = useSession();
  const user = session?.user;
  const [open, setOpen] = useState(false);

  useEffect(() => {
    if (user === undefined) return;
    void openStorage(user, () => location.replace("/")).then(() => {
      loadProgress();
      setOpen(true);
      return dropExpiredTexts();
    });
  }, [user]);

  return open || isError;
}
