import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const HANG = 2;

const indents = new MatchDecorator({
  regexp: /^ *(?=\S)[- ]*./g,
  decorate(add, from, _, [start]) {
    const columns = start.length - 1 + HANG;
    add(
      from,
      from,
      Decoration.line({ attributes: { style: `text-indent: -${columns}ch; padding-left: ${columns + 0.5}ch` } }),
    );
  },
});

/** Long lines wrap under their own indentation, so that a narrow pane still shows the YAML's shape. */
export const wrapping = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      decorations: indents.createDeco(view),
      update(update: ViewUpdate) {
        if (update.docChanged || update.viewportChanged) this.decorations = indents.createDeco(update.view);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  ),
];
