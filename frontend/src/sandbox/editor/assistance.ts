import { autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import type { EditorState, Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import type { Catalogue } from "../types";
import { choicesAt } from "./choices";
import { documentAt, placeAt } from "./place";

/** Completion and hover help. The catalogue is large, so it is fetched when first needed. */
export function assistance(getCatalogue: () => Promise<Catalogue | null>): Extension {
  async function lookAt(state: EditorState, position: number) {
    const { before, whole } = documentAt(state.doc.toString(), position);
    const place = placeAt(before);
    const catalogue = place && (await getCatalogue());
    return catalogue && { ...place, choices: choicesAt(place, whole, catalogue) };
  }

  async function complete({ state, pos, explicit }: CompletionContext) {
    const found = await lookAt(state, pos);
    // Offering the word that is already there would swallow the Enter that ends the line.
    const finished = found?.key && found.choices.some(({ label }) => label === found.word);
    if (!found || (!explicit && (!found.word || finished))) return null;
    const suffix = found.key || /^[\w./-]*:/.test(state.sliceDoc(pos, state.doc.lineAt(pos).to)) ? "" : ": ";
    return {
      from: pos - found.word.length,
      options: found.choices.map(({ label, help, detail }) => ({
        label,
        detail,
        info: help,
        apply: label.endsWith(".") ? label : label + suffix,
      })),
    };
  }

  const help = hoverTooltip(async ({ state }, position) => {
    const end = position + (/^[\w./-]*/.exec(state.sliceDoc(position, state.doc.lineAt(position).to))?.[0].length ?? 0);
    const found = await lookAt(state, end);
    const text = found?.choices.find(({ label }) => label === found.word)?.help;
    if (!text) return null;
    const dom = Object.assign(document.createElement("div"), { className: "cm-help", textContent: text });
    return { pos: end - found.word.length, end, above: true, create: () => ({ dom }) };
  });

  return [autocompletion({ override: [complete], icons: false }), help];
}
