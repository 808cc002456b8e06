import { useMutation, useQuery } from "@tanstack/react-query";
import { LogOut } from "lucide-react";
import { useState, type FormEvent } from "react";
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
  const make = useMutation({
    mutationFn: () => requestJson<Token & { token: string }>("tokens/", { json: { name } }),
    onSuccess: () => {
      setName("");
      return tokens.refetch();
    },
  });
  const revoke = useMutation({
    mutationFn: (id: string) => request(`tokens/${id}/`, { method: "DELETE" }),
    onSuccess: () => tokens.refetch(),
  });
  const error = make.error ?? revoke.error;
  const made = tokens.data?.some(({ id }) => id === make.data?.id) && make.data;

  function submit(event: FormEvent) {
    event.preventDefault();
    make.mutate();
  }

  return (
    <>
      <h3>API tokens</h3>
      <p className="small muted">
        A token lets a script act as you. The command line takes it from <code>PLAYGROUND_TOKEN</code>.
      </p>
      <Loaded query={tokens}>
        {(listed) =>
          listed.map((token) => (
            <div key={token.id} className="row token">
              <span className="grow">{token.name}</span>
              <span className="small muted">{new Date(token.created).toLocaleDateString()}</span>
              <Button compact aria-label={`Revoke ${token.name}`} onClick={() => revoke.mutate(token.id)}>
                Revoke
              </Button>
            </div>
          ))
        }
      </Loaded>
      {made && <Copyable label="Your new token" hint="Copy it now: it is shown only once." text={made.token} />}
      <form className="field-and-button" onSubmit={submit}>
        <Field label="What a new token is for">
          <input required maxLength={100} value={name} onChange={(event) => setName(event.target.value)} />
        </Field>
        <Button type="submit" variant="primary" disabled={make.isPending}>
          Make a token
        </Button>
      </form>
      {error && <Notice tone="bad">{error.message}</Notice>}
    </>
  );
}
