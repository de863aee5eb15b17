// The Code page's editor. scripts/lay-out-site bundles it with CodeMirror, and src/browser/editor.rs calls it.
// It lives in a shadow root, because there CodeMirror needs no inline style sheet, which the page's policy forbids.

import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javaLanguage } from '@codemirror/lang-java';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { Annotation, Compartment, EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

/** @typedef {import('@codemirror/view').DecorationSet} DecorationSet */

const LEAST_WRAPPING_WIDTH = 480;
const LANGUAGES = { python: pythonLanguage, java: javaLanguage, javascript: javascriptLanguage };
// What looks like a space, or like nothing, beyond those that CodeMirror shows by itself.
const ODD_CHARACTERS = /[\u00a0\u2000-\u200a\u200c\u202f\u205f\u2060\u3000]/;
/** The least share of the work, in hundredths, for each depth of shade. */
const SHADES = [2, 10, 25, 50];

// The page's variables reach into the shadow root, so the editor follows its light and dark colours.
const THEME = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--editor-size)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', fontVariantLigatures: 'none', lineHeight: '1.55' },
  '.cm-content': { padding: '8px 0', caretColor: 'var(--text) !important' },
  '.cm-lineWrapping .cm-line': { paddingLeft: 'calc(6px + 14ch)', textIndent: '-14ch' },
  '.cm-gutters': { color: 'var(--muted) !important', background: 'var(--surface) !important', border: '0 !important' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.6em', padding: '0 8px 0 4px' },
  '.cm-specialChar': { color: 'var(--danger) !important' },
  '.shade-1': { '--shade': '8%' },
  '.shade-2': { '--shade': '16%' },
  '.shade-3': { '--shade': '26%' },
  '.shade-4': { '--shade': '38%' },
  '[data-share]': { position: 'relative', background: 'color-mix(in srgb, var(--seen) var(--shade), transparent)' },
  '[data-share]::after': { content: 'attr(data-share)', float: 'right', padding: '0 4px 0 8px', textIndent: '0', color: 'var(--text)' },
  '.current-line': { background: 'var(--frontier-fill)', boxShadow: 'inset 3px 0 var(--frontier)' },
  '.faulty-line': { background: 'var(--danger-fill)', boxShadow: 'inset 3px 0 var(--danger)' },
  '.faulty-line.current-line': { boxShadow: 'inset 3px 0 var(--danger), inset 6px 0 var(--frontier)' },
});

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--route)' },
  { tag: [tags.string, tags.regexp], color: 'var(--ladder)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--focus)' },
  { tag: tags.comment, color: 'var(--muted)' },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], fontWeight: '700' },
]);

const DESCRIPTION = { 'aria-label': 'Your program', 'aria-description': 'Tab indents. To leave, press Escape, then Tab.' };

/** Marks a change that the page made, which it need not hear of. */
const fromPage = Annotation.define();

/** @type {import('@codemirror/state').StateEffectType<DecorationSet>} */
const setLitLines = StateEffect.define();

const indentation = new Compartment();

const litLines = StateField.define({
  create: () => Decoration.none,
  update(lines, transaction) {
    const effect = transaction.effects.find((effect) => effect.is(setLitLines));
    return effect ? effect.value : lines.map(transaction.changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Left to itself, Chromium carries the old text's colour over in an inline style, which the page's policy forbids.
 * @type {(event: InputEvent, view: EditorView) => boolean}
 */
function typeOverSelection(event, view) {
  if (event.inputType !== 'insertText' || !event.data || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(event.data), { userEvent: 'input.type', scrollIntoView: true });
  return true;
}

export class ProgramEditor {
  /**
   * @param {HTMLElement} host
   * @param {((text: string) => void) | undefined} onEdit With none, the text is only for reading.
   */
  constructor(host, onEdit) {
    const root = host.attachShadow({ mode: 'open' });
    this.onEdit = onEdit;
    this.language = '';
    this.view = new EditorView({ root, parent: root });
    // From outside the shadow root this does not look like a field, so the player would take its arrow keys.
    root.addEventListener('keydown', (event) => event.stopPropagation());
  }

  /**
   * Within one language, Undo takes the change back.
   * @param {keyof typeof LANGUAGES} language
   * @param {string} text
   * @param {string} indent
   */
  show(language, text, indent) {
    const { state } = this.view;
    if (language !== this.language) {
      this.language = language;
      this.view.setState(EditorState.create({ doc: text, extensions: [LANGUAGES[language], this.extensions()] }));
    } else if (!state.toText(text).eq(state.doc)) {
      this.view.dispatch({ changes: { from: 0, to: state.doc.length, insert: text }, annotations: fromPage.of(true) });
    }
    if (this.view.state.facet(indentUnit) !== indent) this.view.dispatch({ effects: indentation.reconfigure(indentUnit.of(indent)) });
  }

  extensions() {
    return [
      lineNumbers(),
      highlightSpecialChars({ addSpecialChars: ODD_CHARACTERS }),
      indentation.of([]),
      EditorState.readOnly.of(!this.onEdit),
      history(),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(COLOURS),
      keymap.of([...defaultKeymap, ...historyKeymap, ...(this.onEdit ? [indentWithTab] : [])]),
      litLines,
      EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
      // On a phone, an indented line would wrap into a column of scraps.
      this.view.dom.clientWidth >= LEAST_WRAPPING_WIDTH ? EditorView.lineWrapping : [],
      THEME,
      EditorView.contentAttributes.of({ ...(this.onEdit ? DESCRIPTION : { 'aria-label': 'The program' }), tabindex: '0' }),
      EditorView.updateListener.of((update) => {
        const isByUser = update.transactions.some((change) => change.docChanged && !change.annotation(fromPage));
        // The page answers with a change of its own, which CodeMirror refuses in the midst of an update.
        if (isByUser) queueMicrotask(() => this.onEdit?.(this.view.state.doc.toString()));
      }),
    ];
  }

  /**
   * Lines count from 1.
   * @param {number | undefined} current
   * @param {number | undefined} faulty
   * @param {Uint8Array} shares Of the work, in hundredths, from the first line on.
   */
  light(current, faulty, shares) {
    const { doc } = this.view.state;
    /** @type {(line: number | undefined, name: string, attributes?: Record<string, string>) => any[]} */
    const mark = (line, name, attributes) => (line && line <= doc.lines ? [Decoration.line({ class: name, attributes }).range(doc.line(line).from)] : []);
    const shaded = [...shares].flatMap((share, index) => {
      const depth = SHADES.filter((least) => share >= least).length;
      return depth > 0 ? mark(index + 1, `shade-${depth}`, { 'data-share': `${share}%` }) : [];
    });
    const lit = [...mark(current, 'current-line'), ...mark(faulty, 'faulty-line')];
    this.view.dispatch({ effects: setLitLines.of(Decoration.set([...shaded, ...lit], true)) });
    const [shown] = shaded.length > 0 ? mark(shares.indexOf(Math.max(...shares)) + 1, '') : lit.slice(-1);
    if (shown) this.reveal(shown.from);
  }

  /**
   * CodeMirror's own way would scroll the page too, away from the stage on a phone.
   * @param {number} position
   */
  reveal(position) {
    const scroller = this.view.scrollDOM;
    const line = this.view.lineBlockAt(position);
    const isInView = line.top >= scroller.scrollTop && line.bottom + line.height <= scroller.scrollTop + scroller.clientHeight;
    if (!isInView) scroller.scrollTop = line.top - scroller.clientHeight / 2;
  }

  destroy() {
    this.onEdit = undefined;
    this.view.destroy();
  }
}
