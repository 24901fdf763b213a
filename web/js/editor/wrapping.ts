// Long lines wrap, and the rest of a line hangs further in than its start, so that YAML's nesting stays readable.

import type { Extension, Range } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** In characters. A deeper hang would leave no room on a phone. */
const DEEPEST_HANG = 16;
/** A longer first word may not fit beside its indentation, and would leave a blank line above itself. */
const LONG_WORD = 24;
/** Where the two longest fields wrap, so that no `n:` is left to look like a field of its own. */
const SECOND_HALF = "IgnoredDuringExecution:";
const unbroken = Decoration.mark({ class: "cm-unbroken" });

function hangingLines({ viewport, state: { doc } }: EditorView): DecorationSet {
  const lines: Range<Decoration>[] = [];
  for (let at = viewport.from; at <= viewport.to; at = doc.lineAt(at).to + 1) {
    const { from, text } = doc.lineAt(at);
    const [, indent = "", word = ""] = /^([ -]*)(\S*)/.exec(text) ?? [];
    const style = `--hang: ${Math.min(indent.length + 2, DEEPEST_HANG)}ch`;
    const kind = word.length > LONG_WORD ? { class: "cm-long-word" } : {};
    lines.push(Decoration.line({ ...kind, attributes: { style } }).range(from));
    const joint = text.indexOf(SECOND_HALF);
    if (joint >= 0) lines.push(unbroken.range(from + joint, from + joint + SECOND_HALF.length));
  }
  return Decoration.set(lines);
}

export const wrapping: Extension = [EditorView.lineWrapping, EditorView.decorations.of(hangingLines)];
