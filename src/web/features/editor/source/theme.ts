import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const tint = (color: string, percent: number): string =>
  `color-mix(in srgb, var(${color}) ${percent}%, transparent)`;
const underline = (color: string): Record<string, string> => ({
  backgroundImage: 'none',
  textDecoration: `underline wavy var(${color})`,
  textDecorationSkipInk: 'none',
});

/** Every colour is one of the page's, so the pane follows its theme. */
export const theme: Extension = [
  EditorView.theme({
    // Out of the flow, so that a long file cannot stretch the pane.
    '&': { position: 'absolute !important', inset: '0', color: 'var(--text)', fontSize: '0.8125rem' },
    // A phone zooms in on any smaller text that takes the focus.
    '@media (pointer: coarse)': { '.cm-scroller': { fontSize: '1rem' } },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'ui-monospace, Menlo, Consolas, monospace', lineHeight: '1.5' },
    '.cm-content': { caretColor: 'var(--accent-text)' },
    '.cm-gutters': { background: 'var(--surface)', color: 'var(--muted)', border: 'none' },
    '.cm-activeLine': { background: tint('--text', 6) },
    '&.cm-focused .cm-matchingBracket': { background: tint('--accent', 30) },
    '.cm-specialChar': { color: 'var(--bad)' },
    '.cm-tooltip': { background: 'var(--raised)', border: '1px solid var(--line)', borderRadius: '6px' },
    '.cm-lintRange-error': underline('--bad'),
    '.cm-lintRange-warning': underline('--accent-text'),
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
      { tag: [tags.propertyName, tags.keyword], color: 'var(--accent-text)' },
      { tag: [tags.string, tags.number, tags.bool], color: 'var(--good)' },
      { tag: tags.special(tags.string), color: 'var(--text)' },
    ]),
  ),
];
