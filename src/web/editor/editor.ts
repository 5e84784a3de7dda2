import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from '@codemirror/commands';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from '@codemirror/view';
import type { Catalog } from '../../messages.ts';
import tokenStyles from '../styles/tokens.css?inline';
import { highlighting, markedLine, markLine, theme } from './appearance.ts';
import { completion } from './completion.ts';
import { fileForm, formOf, lockedManagedBlock, setForm } from './file-form.ts';
import { changesBetween, markRepair, repairUndoing } from './replacing.ts';

export interface EditorWords {
  label: string;
  placeholder: string;
  /** CodeMirror's own words, by their English. */
  phrases: Record<string, string>;
  catalog: Catalog;
}

export type LineRemark = Omit<Diagnostic, 'from' | 'to'> & { line: number; column: number; endColumn: number };

const words = new Compartment();

function wordExtensions({ label, placeholder: hint, phrases, catalog }: EditorWords): Extension {
  return [
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    placeholder(hint),
    EditorState.phrases.of(phrases),
    completion(catalog),
  ];
}

/** CodeMirror, set up for one robots.txt. The text that it gives keeps the file's line breaks and byte order mark. */
export class Editor {
  private readonly view: EditorView;
  private readonly onChange: (text: string) => void;
  private current = '';

  constructor(host: HTMLElement, onChange: (text: string) => void) {
    // In a shadow root CodeMirror's styles are constructed sheets, which need no 'unsafe-inline' in the page's policy.
    const root = host.attachShadow({ mode: 'open' });
    const tokens = new CSSStyleSheet();
    tokens.replaceSync(tokenStyles);
    root.adoptedStyleSheets = [tokens];
    // From outside the root the gutter cannot see that the pointer is on its tooltip, and would close it.
    root.addEventListener('mousemove', (event) => {
      if ((event.target as Element).closest('.cm-tooltip-lint')) event.stopPropagation();
    });
    this.onChange = onChange;
    const report = EditorView.updateListener.of(({ docChanged, state, startState }) => {
      if (docChanged || state.field(fileForm) !== startState.field(fileForm)) this.report();
    });
    this.view = new EditorView({
      root,
      parent: root,
      extensions: [
        [lintGutter(), lineNumbers(), highlightSpecialChars({ addSpecialChars: /[\u00a0\u2007\u202f\u2060]/ })],
        [history(), keymap.of([...defaultKeymap, ...historyKeymap]), EditorView.lineWrapping],
        [highlighting, markedLine, theme, words.of([]), report, fileForm, lockedManagedBlock, repairUndoing],
        // A dropped file replaces the text: the page does that, and CodeMirror must not insert it too.
        EditorView.domEventHandlers({ drop: (event) => (event.dataTransfer?.files.length ?? 0) > 0 }),
      ],
    });
  }

  get text(): string {
    return this.current;
  }

  get canUndo(): boolean {
    return undoDepth(this.view.state) > 0;
  }

  get canRedo(): boolean {
    return redoDepth(this.view.state) > 0;
  }

  get canTakeBack(): boolean {
    return this.view.state.field(repairUndoing) !== null;
  }

  /** Replaces the text as one step that can be undone. A repair can be taken back later too, past what is typed. */
  replace(text: string, { isRepair = false } = {}): void {
    const form = formOf(text);
    this.view.dispatch({
      changes: changesBetween(this.view.state.doc.toString(), text.slice(form.mark.length).replace(/\r\n?/g, '\n')),
      effects: isRepair ? [setForm.of(form), markRepair.of(null)] : setForm.of(form),
      annotations: isolateHistory.of('full'),
    });
  }

  takeBackRepair(): void {
    const changes = this.view.state.field(repairUndoing);
    if (changes !== null) this.view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  /** Marks a line and scrolls the editor, but not the page, to it. Null takes the mark away. */
  markLine(number: number | null): void {
    const { state, scrollDOM } = this.view;
    const start = number === null || number > state.doc.lines ? null : state.doc.line(number).from;
    this.view.dispatch({ effects: markLine.of(start) });
    if (start !== null) scrollDOM.scrollTop = this.view.lineBlockAt(start).top - scrollDOM.clientHeight / 2;
  }

  /** Marks a line, and takes the user there. */
  goToLine(number: number): void {
    const { doc } = this.view.state;
    const { from } = doc.line(Math.min(number, doc.lines));
    this.view.focus();
    this.view.dom.scrollIntoView({ block: 'nearest' });
    this.view.dispatch({
      selection: { anchor: from },
      effects: [markLine.of(from), EditorView.scrollIntoView(from, { y: 'nearest', yMargin: 80 })],
    });
  }

  setRemarks(remarks: readonly LineRemark[]): void {
    const { state } = this.view;
    const diagnostics = remarks.map(({ line, column, endColumn, ...remark }) => {
      const { from, to } = state.doc.line(Math.min(line, state.doc.lines));
      return { ...remark, from: Math.min(from + column - 1, to), to: Math.min(from + endColumn - 1, to) };
    });
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  setWords(editorWords: EditorWords): void {
    this.view.dispatch({ effects: words.reconfigure(wordExtensions(editorWords)) });
  }

  destroy(): void {
    this.view.destroy();
  }

  private report(): void {
    const { doc } = this.view.state;
    const { mark, lineBreak } = this.view.state.field(fileForm);
    this.current = doc.length === 0 ? '' : mark + doc.sliceString(0, doc.length, lineBreak);
    this.onChange(this.current);
  }
}
