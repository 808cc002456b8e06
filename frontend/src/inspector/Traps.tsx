import type { Diagnosis } from "../api/generated";
import { Linked } from "../result/ObjectLink";

/** Those of Volcano's known traps that hold the job. */
export function Traps({ traps, about }: { traps: Diagnosis[]; about: string }) {
  return traps.map(({ name, text, remedy, thread, objects }) => (
    <section key={name} className="stack tight">
      <h3 className="eyebrow">A known trap of Volcano</h3>
      <p>
        <Linked text={text} objects={objects.filter((ref) => ref !== about)} />
      </p>
      <p>
        {remedy}{" "}
        <a href={thread} target="_blank" rel="noreferrer">
          Upstream thread
        </a>
      </p>
    </section>
  ));
}
