import { Wrench } from "lucide-react";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { useView } from "../view/store";
import type { Lesson } from "./api";
import { Prose } from "./Prose";

/** Each button lays another run beside the lesson's own. */
export function Variants({
  lesson: { variants, runs, classic, withheld },
  prominent,
}: {
  lesson: Lesson;
  prominent?: boolean;
}) {
  const compareWith = useView((view) => view.compareWith);
  const shown = variants[runs.variants.indexOf(compareWith ?? "")];
  if (!variants.length) return null;

  return (
    <section className="stack variants" aria-label="Variants">
      <div className="row">
        {variants.map((variant, index) => {
          const fix = classic && !withheld && index === 0;
          return (
            <Button
              key={index}
              variant={fix && prominent && !shown ? "primary" : undefined}
              icon={fix ? Wrench : undefined}
              aria-pressed={variant === shown}
              onClick={() => useView.setState({ compareWith: variant === shown ? null : runs.variants[index] })}
            >
              {fix ? `Show the fix: ${variant.title}` : variant.title}
            </Button>
          );
        })}
      </div>
      <div role="status">
        {shown?.say && (
          <Notice>
            <Prose>{shown.say}</Prose>
          </Notice>
        )}
      </div>
    </section>
  );
}
