// CodeMirror, set up for GLSL. This file and the library are loaded when the editor is first opened.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, indentOnInput, StreamLanguage } from '@codemirror/language';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { shader } from '@codemirror/legacy-modes/mode/clike';
import { setDiagnostics } from '@codemirror/lint';
import type { Diagnostic } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { color, oneDarkHighlightStyle } from '@codemirror/theme-one-dark';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import type { Mistake } from './changes.js';
import './editor.css';

/** The theme has every name in red, which is kept for mistakes here. */
const HIGHLIGHTS = HighlightStyle.define(
  oneDarkHighlightStyle.specs.filter((spec) => spec.color !== color.coral),
);

export interface Editor {
  text(): string;
  /** Starts afresh with this text, which is not typing and so calls nothing back. */
  setText(text: string): void;
  mark(mistake?: Mistake): void;
  focus(): void;
}

export function createEditor(parent: HTMLElement, onType: () => void): Editor {
  const extensions = [
    lineNumbers(),
    highlightSpecialChars(),
    history(),
    indentOnInput(),
    bracketMatching(),
    // Tab is left to move the focus, so that a keyboard can leave the editor.
    keymap.of([...defaultKeymap, ...historyKeymap]),
    StreamLanguage.define(shader),
    syntaxHighlighting(HIGHLIGHTS),
    EditorView.darkTheme.of(true),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': 'The shader’s code', tabindex: '0' }),
    EditorView.updateListener.of(({ docChanged }) => {
      if (docChanged) onType();
    }),
  ];
  const view = new EditorView({ parent });

  function diagnosticsFor(mistake?: Mistake): Diagnostic[] {
    const { doc } = view.state;
    if (!mistake?.line || mistake.line > doc.lines) return [];
    const { text, to } = doc.line(mistake.line);
    const from = to - text.trimStart().length;
    return [{ from, to, severity: 'error', message: mistake.problem }];
  }

  return {
    text: () => view.state.doc.toString(),
    setText: (doc) => view.setState(EditorState.create({ doc, extensions })),
    mark: (mistake) => view.dispatch(setDiagnostics(view.state, diagnosticsFor(mistake))),
    focus: () => view.focus(),
  };
}
