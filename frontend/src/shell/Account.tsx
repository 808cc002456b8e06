import { useMutation, useQuery } from "@tanstack/react-query";
import { LogOut } from "lucide-react";
import { useRef, useState, type FormEvent } from "react";
import { request, requestJson } from "../api/http";
import type { Session } from "../api/types";
import { Button } from "../ui/Button";
import { Copyable } from "../ui/Copyable";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Loaded } from "../ui/Loaded";
import { Notice } from "../ui/Notice";
import { SignOut, signOutLabel } from "./SignOut";

interface Token {
  id: string;
  name: string;
  created: string;
}

export default function Account({ session, onClose }: { session: Session; onClose: () => void }) {
  const [leaving, setLeaving] = useState(false);
  if (leaving) return <SignOut session={session} onClose={onClose} />;
  return (
    <Dialog title={`Signed in as ${session.user}`} onClose={onClose}>
      <Tokens />
      <div>
        <Button icon={LogOut} onClick={() => setLeaving(true)}>
          {signOutLabel(session)}
        </Button>
      </div>
    </Dialog>
  );
}

function Tokens() {
  const [name, setName] = useState("");
  const tokens = useQuery({ queryKey: ["tokens"], queryFn: () => requestJson<Token[]>("tokens/") });
  const making = useRef(false);
  const make = useMutation({
    mutationFn: () => requestJson<Token & { token: string }>("tokens/", { json: { name } }),
    onSuccess: () => {
      setName("");
      return tokens.refetch();
    },
  });
  const made = tokens.data?.some(({ id }) => id === make.data?.id) && make.data;

  function submit(event: FormEvent) {
    event.preventDefault();
    // `isPending` comes a render too late for a second Enter.
    if (making.current) return;
    making.current = true;
    make.mutate(undefined, { onSettled: () => (making.current = false) });
  }

  return (
    <>
      <h3>API tokens</h3>
      <p className="small muted">
        A token lets a script act as you. The command line takes it from <code>PLAYGROUND_TOKEN</code>.
      </p>
      <Loaded query={tokens}>
        {(listed) => listed.map((token) => <TokenRow key={token.id} token={token} onGone={tokens.refetch} />)}
      </Loaded>
      {made && <Copyable label="Your new token" hint="Copy it now: it is shown only once." text={made.token} />}
      <form className="field-and-button" onSubmit={submit}>
        <Field label="What a new token is for">
          <input required maxLength={100} value={name} onChange={(event) => setName(event.target.value)} />
        </Field>
        <Button type="submit" variant="primary" disabled={make.isPending} once>
          Make a token
        </Button>
      </form>
      {make.error && <Notice tone="bad">{make.error.message}</Notice>}
    </>
  );
}

function TokenRow({ token, onGone }: { token: Token; onGone: () => Promise<unknown> }) {
  const [asking, setAsking] = useState(false);
  const revoke = useMutation({
    mutationFn: () => request(`tokens/${token.id}/`, { method: "DELETE" }),
    // If another tab has revoked it, it goes all the same.
    onSettled: () => onGone(),
  });
  return (
    <>
      <div className="row token">
        <span className="grow">{token.name}</span>
        <span className="small muted">{new Date(token.created).toLocaleDateString()}</span>
        <Button compact once aria-label={`Revoke ${token.name}`} aria-expanded={asking} onClick={() => setAsking(true)}>
          Revoke
        </Button>
      </div>
      {asking && (
        <div className="row token" role="group" aria-label={`Revoke ${token.name}?`}>
          <span className="grow small">Scripts that use it will stop working. Revoke it?</span>
          <Button compact once onClick={() => setAsking(false)}>
            Keep it
          </Button>
          <Button compact once variant="danger" disabled={revoke.isPending} onClick={() => revoke.mutate()}>
            Revoke for good
          </Button>
        </div>
      )}
      {revoke.error && <Notice tone="bad">{revoke.error.message}</Notice>}
    </>
  );
}
