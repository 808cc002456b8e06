import { indentService } from "@codemirror/language";
import { Prec } from "@codemirror/state";

/** How far to indent the line after this one: as far again, or under the key that it leaves open. */
function indentAfter(line: string): number {
  const opens = /:( +[|>]-?)? *$/.test(line);
  return opens ? line.search(/[^ -]/) + 2 : line.search(/[^ ]|$/);
}

/** The grammar sees volcano-scheduler.conf as one string, and would send each new line of it back to its margin. */
export const indentation = Prec.high(
  indentService.of((context, position) =>
    context.simulatedBreak === position ? indentAfter(context.lineAt(position, -1).text) : undefined,
  ),
);
