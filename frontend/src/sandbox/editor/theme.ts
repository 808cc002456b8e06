import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: "var(--link)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: [tags.punctuation, tags.separator, tags.bracket], color: "var(--muted)" },
  { tag: [tags.meta, tags.labelName, tags.typeName], color: "var(--accent)" },
]);

const surface = { background: "var(--surface)", color: "var(--text)" };

const frame = EditorView.theme({
  "&": { ...surface, height: "100%", fontSize: "var(--text-xs)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", fontVariantLigatures: "none", lineHeight: "1.6" },
  ".cm-content": { caretColor: "var(--text)", padding: "8px 0" },
  ".cm-gutters": { ...surface, color: "var(--muted)", border: "none" },
  ".cm-activeLine": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: "color-mix(in srgb, var(--text) 4%, transparent)" },
  ".cm-placeholder": { color: "var(--muted)" },
  ".cm-foldPlaceholder": { ...surface, borderColor: "var(--border-strong)" },
  ".cm-panels": { background: "var(--surface-2)", color: "var(--text)" },
  ".cm-button": { ...surface, borderColor: "var(--border-strong)" },
  ".cm-tooltip": {
    ...surface,
    border: "1px solid var(--border-strong)",
    borderRadius: "var(--radius)",
    boxShadow: "var(--shadow)",
    fontFamily: "var(--font)",
    fontSize: "var(--text-sm)",
  },
  ".cm-tooltip-hover, .cm-tooltip-lint": { maxWidth: "380px" },
  ".cm-help, .cm-tooltip.cm-completionInfo": { padding: "6px 10px" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--mono)", fontSize: "var(--text-xs)" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--selected)", color: "var(--text)" },
  ".cm-completionDetail": { color: "var(--muted)" },
});

export const theme = [frame, syntaxHighlighting(colours)];
