import { WebSocket } from "partysocket";
import { noteLoginLapsed } from "./login";

const LOGIN_REQUIRED = 4401;
const OVER_LIMIT = 4429;
const REFUSALS: Record<number, string> = {
  4400: "The server did not understand this link.",
  [LOGIN_REQUIRED]: "This instance requires you to sign in.",
  4404: "Nothing is stored under this link. It may be mistyped, or its owner may have deleted it.",
};

interface Listener<Message> {
  onMessage: (message: Message) => void;
  onConnected: (connected: boolean) => void;
  /** A limit may pass, so a message may still follow. */
  onRefused: (reason: string) => void;
}

/** Listens until the returned function is called. After a drop it connects again, asking `path` anew. */
export function listen<Message>(path: () => string, listener: Listener<Message>): () => void {
  const socket = new WebSocket(() => `${location.origin.replace(/^http/, "ws")}/ws/${path()}`, [], {
    minReconnectionDelay: 300,
    maxReconnectionDelay: 4000,
  });
  const close = () => {
    socket.onmessage = socket.onclose = null;
    socket.close();
  };
  socket.onopen = () => listener.onConnected(true);
  socket.onmessage = (event: MessageEvent<string>) => listener.onMessage(JSON.parse(event.data) as Message);
  socket.onclose = ({ code, reason }) => {
    if (code === OVER_LIMIT) return listener.onRefused(`${reason} Trying again…`);
    if (code === LOGIN_REQUIRED) noteLoginLapsed();
    const refusal = REFUSALS[code];
    if (!refusal) return listener.onConnected(false);
    close();
    listener.onRefused(refusal);
  };
  return close;
}
