import { standardKeymap, indentLess, indentMore, toggleComment } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { nextDiagnostic, setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { Annotation, type Text } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers, type ViewUpdate } from '@codemirror/view';
import { effect } from '@preact/signals';
import type { Draft } from '../../../../editor/draft/draft.ts';
import {
  applyShownChanges,
  changeBetween,
  shownText,
  type Change,
} from '../../../../editor/draft/raw-text.ts';
import { boardPath } from '../../../../pack/edit/board-index.ts';
import { styleOf } from '../../../../pack/edit/print.ts';
import { isJson, SourceMap } from '../../../../pack/source-map.ts';
import type { Problem } from '../../../../pack/types.ts';
import { theme } from './theme.ts';

export interface CodeView {
  showBoard(index: number): void;
  /** Scrolls to a problem, and puts the caret there. */
  showProblem(problem: Problem): void;
  close(): void;
}

const fromDraft = Annotation.define<boolean>();

/** Underlines the word or cell at which a problem starts. */
function diagnostic(doc: Text, { line, column, severity, message }: Problem): Diagnostic {
  const { from: start, text } = doc.line(Math.min(line, doc.lines));
  const offset = Math.min(column - 1, text.length);
  const length = /^(?:[^\s,:+'"`]+|'[^']*'|"[^"]*"|.)?/u.exec(text.slice(offset))?.[0].length ?? 0;
  return { from: start + offset, to: start + offset + length, severity, message };
}

/** Shows a draft's source in `host`, and keeps the two in step. Tab is left alone, so it moves the focus. */
export function openCodeView(host: HTMLElement, draft: Draft): CodeView {
  // In a shadow root CodeMirror builds its style sheet in script. Elsewhere it adds a <style>, which the page forbids.
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  let source = draft.source.peek();

  const onUpdate = (update: ViewUpdate): void => {
    if (!update.docChanged || update.transactions.some((change) => change.annotation(fromDraft))) return;
    const changes: Change[] = [];
    update.changes.iterChanges((from, to, _start, _end, text) =>
      changes.push({ from, to, insert: text.toString() }),
    );
    source = applyShownChanges(source, changes);
    draft.setSource(source);
  };
  // The draft's history is the only one, so that undo goes through typing and painting alike.
  const travel = (way: 'undo' | 'redo') => (): boolean => {
    draft[way]();
    return true;
  };

  const view = new EditorView({
    root,
    parent: root,
    doc: shownText(source),
    extensions: [
      theme,
      lineNumbers(),
      highlightActiveLine(),
      javascript(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of(styleOf(source, draft.file.peek()).step),
      keymap.of([
        { key: 'Mod-z', run: travel('undo') },
        { key: 'Mod-Shift-z', run: travel('redo') },
        { key: 'Mod-y', run: travel('redo') },
        { key: 'Mod-]', run: indentMore },
        { key: 'Mod-[', run: indentLess },
        { key: 'Mod-/', run: toggleComment },
        { key: 'F8', run: nextDiagnostic },
        ...standardKeymap,
      ]),
      EditorView.domEventHandlers({
        beforeinput: ({ inputType }) =>
          inputType.startsWith('history') && travel(inputType === 'historyUndo' ? 'undo' : 'redo')(),
      }),
      // Bringing a line to the top in the usual way would move the page around the pane as well.
      EditorView.scrollHandler.of((scrolled, { head }, { y }) => {
        if (y === 'start') scrolled.scrollDOM.scrollTo({ top: scrolled.lineBlockAt(head).top, left: 0 });
        return y === 'start';
      }),
      EditorView.contentAttributes.of({ 'aria-label': 'Source', tabindex: '0' }),
      EditorView.updateListener.of(onUpdate),
    ],
  });

  // Outside the shadow root these seem to come from a plain element, and would be taken for hotkeys.
  for (const type of ['keydown', 'keyup', 'copy', 'cut', 'paste']) {
    view.dom.addEventListener(type, (event) => {
      if (!(event instanceof KeyboardEvent && event.key === 'Escape')) event.stopPropagation();
    });
  }

  const stopText = effect(() => {
    if (draft.source.value === source) return;
    const changes = changeBetween(view.state.doc.toString(), shownText((source = draft.source.value)));
    const cursor = { selection: { anchor: changes.from + changes.insert.length }, scrollIntoView: true };
    view.dispatch({ changes, annotations: fromDraft.of(true), ...(view.hasFocus && cursor) });
  });
  const stopProblems = effect(() => {
    if (draft.checking.value) return;
    const { problems } = draft.lastCheck.value;
    // The draft may change in the middle of an update of the view, which cannot start another.
    queueMicrotask(() => {
      if (draft.checking.peek()) return;
      view.dispatch(
        setDiagnostics(
          view.state,
          problems.map((problem) => diagnostic(view.state.doc, problem)),
        ),
      );
    });
  });

  return {
    showBoard(index) {
      const pack = draft.pack.peek();
      if (view.hasFocus || !pack) return;
      const map = new SourceMap(view.state.doc.toString(), isJson(draft.file.peek()) ? 'json' : 'commonjs');
      const { start, exact } = map.find(boardPath(pack, index));
      if (!exact) return;
      view.dispatch({
        selection: { anchor: start },
        effects: EditorView.scrollIntoView(start, { y: 'start' }),
      });
    },
    showProblem(problem) {
      const { from } = diagnostic(view.state.doc, problem);
      view.dispatch({
        selection: { anchor: from },
        effects: EditorView.scrollIntoView(from, { y: 'center' }),
      });
      view.focus();
    },
    close() {
      stopText();
      stopProblems();
      view.destroy();
    },
  };
}
