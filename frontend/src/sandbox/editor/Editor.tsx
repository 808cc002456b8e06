import { completionKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyField, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { foldGutter, foldKeymap } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, Transaction, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import type { Problem, SourceFile } from "../../api/types";
import { useRevealed } from "../../view/reveal";
import { CATALOGUE } from "../draft/hooks";
import { LARGE } from "../draft/files";
import { assistance } from "./assistance";
import { indentation } from "./indentation";
import { theme } from "./theme";
import { wrapping } from "./wrapping";

interface EditorProps {
  file: SourceFile;
  problems?: Problem[];
  /** As long as this stays the same, Ctrl+Z outlasts a visit to another file or tab. */
  opening?: object;
  /** The line in view at first. */
  opensAt?: number;
  /** Without it the text is read-only. `inserted` is what was just typed, pasted or dragged in. */
  onChange?: (text: string, inserted: string) => void;
  onLargePaste?: (text: string) => void;
  onRun?: () => void;
  onLeave?: () => void;
}

const SAVED_FIELDS = { history: historyField };
const savedStates = new WeakMap<object, Map<string, unknown>>();

/** One file. Give it a `key`, so that another file gets another history. */
export default function Editor({
  file,
  problems,
  opening,
  opensAt,
  onChange,
  onLargePaste,
  onRun,
  onLeave,
}: EditorProps) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const queries = useQueryClient();
  const reveal = useRevealed(({ place }) => place);

  const changed = useEffectEvent((text: string, inserted: string) => onChange?.(text, inserted));
  const run = useEffectEvent(() => (onRun?.(), true));
  // Going to another window, to copy a name, is not leaving.
  const blurred = useEffectEvent(() => void (document.hasFocus() && onLeave?.()));
  const pasted = useEffectEvent((event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length > LARGE) onLargePaste?.(text);
    return text.length > LARGE;
  });

  const { name, text } = file;
  const readOnly = !onChange;

  useLayoutEffect(() => {
    const config = {
      extensions: [
        lineNumbers(),
        lintGutter(),
        foldGutter(),
        highlightActiveLine(),
        history(),
        yaml(),
        theme,
        wrapping,
        indentation,
        assistance(() => queries.ensureQueryData(CATALOGUE).catch(() => null)),
        EditorView.cspNonce.of(document.querySelector<HTMLMetaElement>("meta[name=csp-nonce]")?.content ?? ""),
        placeholder("Paste your manifests here, or drop files."),
        keymap.of([{ key: "Mod-Enter", run: () => run() }, ...completionKeymap, ...defaultKeymap, ...historyKeymap]),
        keymap.of([...searchKeymap, ...lintKeymap, ...foldKeymap, indentWithTab]),
        EditorState.readOnly.of(readOnly),
        EditorView.contentAttributes.of({
          "aria-label": `YAML of ${name}`,
          "aria-description": "Tab indents. Press Escape, then Tab, to leave.",
          tabindex: "0",
        }),
        EditorView.domEventHandlers({
          paste: (event) => pasted(event),
          beforeinput: insertLines,
          blur: () => blurred(),
          // A dropped file is added beside this one, by the pane around the editor.
          drop: (event) => Boolean(event.dataTransfer?.files.length),
        }),
        EditorView.updateListener.of(({ docChanged, transactions, state, changes }) => {
          if (!docChanged || transactions.some((each) => each.annotation(Transaction.remote))) return;
          let inserted = "";
          changes.iterChanges((_fromA, _toA, from, to) => (inserted += state.sliceDoc(from, to)));
          changed(state.doc.toString(), inserted);
        }),
      ],
    };
    const states = (opening && savedStates.get(opening)) ?? new Map<string, unknown>();
    if (opening) savedStates.set(opening, states);
    const saved = states.get(name);
    const state = saved ? EditorState.fromJSON(saved, config, SAVED_FIELDS) : EditorState.create(config);
    const editor = (view.current = new EditorView({ parent: parent.current!, state }));
    return () => {
      states.set(name, editor.state.toJSON(SAVED_FIELDS));
      editor.destroy();
    };
  }, [name, opening, queries, readOnly]);

  useLayoutEffect(() => {
    if (view.current) replaceText(view.current, text);
  }, [name, opening, readOnly, text]);

  useEffect(() => {
    const editor = view.current;
    const here = problems?.filter((problem) => problem.file === name && problem.line) ?? [];
    editor?.dispatch(
      setDiagnostics(
        editor.state,
        here.map((problem) => diagnosticOf(problem, editor.state.doc)),
      ),
    );
  }, [name, opening, problems]);

  useEffect(() => {
    const editor = view.current;
    if (editor && opensAt)
      editor.dispatch({
        effects: EditorView.scrollIntoView(lineOf(editor.state.doc, opensAt).from, { y: "start", yMargin: 100 }),
      });
  }, [opensAt]);

  useEffect(() => {
    const editor = view.current;
    if (!editor || !reveal || (reveal.file ?? name) !== name) return;
    const { to } = lineOf(editor.state.doc, reveal.line);
    editor.dispatch({
      selection: { anchor: to },
      effects: EditorView.scrollIntoView(lineOf(editor.state.doc, reveal.line).from, { y: "center" }),
    });
    editor.focus();
    useRevealed.setState({ place: null });
  }, [name, reveal]);

  return <div ref={parent} className="editor" />;
}

/** As from dictation or a text expander. Reading them back from the page, CodeMirror can lose other line breaks. */
function insertLines({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== "insertText" || !data?.includes("\n") || view.state.readOnly) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  return true;
}

function lineOf(doc: Text, line: number | null) {
  return doc.line(Math.min(Math.max(line ?? 1, 1), doc.lines));
}

function diagnosticOf({ line, severity, message }: Problem, doc: Text): Diagnostic {
  const { from, to, text } = lineOf(doc, line);
  return {
    from: from + Math.max(0, text.search(/\S/)),
    to,
    severity: severity === "note" ? "info" : severity,
    message,
  };
}

/** Replaces only what differs, so that the cursor stays put, and brings that into view. */
function replaceText(view: EditorView, text: string): void {
  const [old, next] = [view.state.doc.toString(), text.replace(/\r\n?/g, "\n")];
  if (old === next) return;
  let [head, tail] = [0, 0];
  while (old[head] === next[head]) head += 1;
  while (head + tail < Math.min(old.length, next.length) && old.at(-1 - tail) === next.at(-1 - tail)) tail += 1;
  view.dispatch({
    changes: { from: head, to: old.length - tail, insert: next.slice(head, next.length - tail) },
    annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(old !== "")],
    effects: head ? EditorView.scrollIntoView(next.lastIndexOf("\n", head) + 1, { y: "center" }) : [],
  });
}
