// The editor of the workshop and the course.

import * as commands from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import * as language from "@codemirror/language";
import {
  Annotation,
  EditorState,
  type Extension,
  StateEffect,
  StateField,
} from "@codemirror/state";
import * as codemirror from "@codemirror/view";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Device } from "../../../views/script/view.js";

/** Room for a problem's message, and for the bar that sticks to the top of a phone's screen. */
const MARGIN = { yMargin: 90 };
const fromPython = Annotation.define<true>();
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
  commands.history(),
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
  codemirror.keymap.of([
    ...commands.defaultKeymap,
    ...commands.historyKeymap,
    commands.indentWithTab,
  ]),
  EditorView.darkTheme.of(true),
  EditorView.contentAttributes.of({
    tabindex: "0",
    "aria-label": "Python code",
    "aria-description": "Tab indents. To leave the editor, press Escape and then Tab.",
  }),
];

const KEPT_FIELDS = { history: commands.historyField };
/** Each file as it was left, with its history. The tab's own storage takes it past a reload. */
const left = new Map<string, string>();

function keep(key: string, state: EditorState): void {
  const json = JSON.stringify(state.toJSON(KEPT_FIELDS));
  left.set(key, json);
  try {
    sessionStorage.setItem(key, json);
  } catch {} // It is full or barred. The code itself is saved elsewhere.
}

function resume(key: string, doc: string, extensions: Extension): EditorState {
  try {
    const json = left.get(key) ?? sessionStorage.getItem(key);
    if (json) return EditorState.fromJSON(JSON.parse(json), { extensions }, KEPT_FIELDS);
  } catch {} // It is barred, or from another version of the editor.
  return EditorState.create({ doc, extensions });
}

export const editor: Device = (view, signal) => {
  const [pane, page] = [new EditorView(), view.page];
  let key = "";
  const leave = () => key && keep(key, pane.state);
  addEventListener("pagehide", leave, { signal });
  signal.addEventListener("abort", () => {
    leave();
    pane.destroy();
  });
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
      const report = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        const isTyped = docChanged && !transactions.some((each) => each.annotation(fromPython));
        if (isTyped) view.send("edited", name, state.doc.toString());
      });
      const extensions = [codemirror.keymap.of([{ key: "Mod-Enter", run }]), report, EXTENSIONS];
      leave();
      key = `parlour-undo ${location.pathname} ${page} ${name}`;
      pane.setState(resume(key, doc, extensions));
      if (!pane.state.doc.eq(pane.state.toText(doc))) {
        pane.dispatch({
          changes: { from: 0, to: pane.state.doc.length, insert: doc },
          annotations: [fromPython.of(true), commands.isolateHistory.of("full")],
        });
      }
      document.getElementById("editor")?.append(pane.dom);
    },
    undo: () => commands.undo(pane),
    redo: () => commands.redo(pane),
    mark(line, message, goesThere) {
      if (!line) return pane.dispatch({ effects: setMarks.of(Decoration.none) });
      const mark = Decoration.line({ attributes: { "data-problem": message } });
      pane.dispatch({ effects: setMarks.of(Decoration.set(mark.range(startOf(line)))) });
      if (goesThere) go(line);
    },
    go(line) {
      go(line);
      pane.focus();
    },
  };
};
