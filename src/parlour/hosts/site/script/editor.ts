// The workshop's editor.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import * as language from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import * as codemirror from "@codemirror/view";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Device } from "../../../views/script/view.js";

/** Room for a problem's message, and for the bar that sticks to the top of a phone's screen. */
const MARGIN = { yMargin: 90 };
const setMarks = StateEffect.define<DecorationSet>();

/** The line that a traceback points at, until the code is changed. */
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, docChanged }) =>
    effects.find((each) => each.is(setMarks))?.value ?? (docChanged ? Decoration.none : old),
  provide: (field) => EditorView.decorations.from(field),
});

const EXTENSIONS = [
  python(),
  history(),
  marks,
  language.indentUnit.of("    "),
  language.indentOnInput(),
  language.bracketMatching(),
  language.syntaxHighlighting(classHighlighter),
  codemirror.lineNumbers(),
  codemirror.highlightActiveLineGutter(),
  // Code from a link must not be able to hide anything from its reader.
  codemirror.highlightSpecialChars(),
  EditorView.lineWrapping,
  codemirror.keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
  EditorView.darkTheme.of(true),
  EditorView.contentAttributes.of({
    tabindex: "0",
    "aria-label": "Python code",
    "aria-description": "Tab indents. To leave the editor, press Escape and then Tab.",
  }),
];

export const editor: Device = (view, signal) => {
  const pane = new EditorView();
  signal.addEventListener("abort", () => pane.destroy());
  const run = () => {
    view.send("shortcut", "Ctrl+Enter");
    return true;
  };
  const startOf = (line: number) =>
    pane.state.doc.line(Math.min(Math.max(line, 1), pane.state.doc.lines)).from;
  const go = (line: number) => {
    const anchor = startOf(line);
    pane.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, MARGIN) });
  };
  return {
    edit(name, doc) {
      const report = EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) view.send("edited", name, state.doc.toString());
      });
      const extensions = [codemirror.keymap.of([{ key: "Mod-Enter", run }]), report, EXTENSIONS];
      pane.setState(EditorState.create({ doc, extensions }));
      document.getElementById("editor")?.append(pane.dom);
    },
    mark(line, message) {
      if (!line) return pane.dispatch({ effects: setMarks.of(Decoration.none) });
      const mark = Decoration.line({ attributes: { "data-problem": message } });
      pane.dispatch({ effects: setMarks.of(Decoration.set(mark.range(startOf(line)))) });
      go(line);
    },
    go(line) {
      go(line);
      pane.focus();
    },
  };
};
