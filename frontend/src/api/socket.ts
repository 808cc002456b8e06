import { WebSocket } from "partysocket";

const REFUSALS: Record<number, string> = {
  4400: "The server did not understand this link.",
  4401: "This instance requires you to log in.",
  4404: "Nothing is stored under this link. It may be mistyped, or its owner may have deleted it.",
};

interface Listener<Message> {
  onMessage: (message: Message) => void;
  onConnected: (connected: boolean) => void;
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
  socket.onclose = ({ code }) => {
    const refusal = REFUSALS[code];
    if (!refusal) return listener.onConnected(false);
    close();
    listener.onRefused(refusal);
  };
  return close;
}
