// The bridge to CodeMirror. It knows nothing of Kubernetes: problems, completions and linked ranges come from
// Rust, with offsets already in UTF-16 units.

import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yamlLanguage } from "@codemirror/lang-yaml";
import { HighlightStyle, indentService, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, diagnosticCount, forEachDiagnostic, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers, tooltips } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { type Complete, completion } from "./editor/completion";
import { wrapping } from "./editor/wrapping";

interface Range {
  from: number;
  to: number;
}

interface Edit extends Range {
  insert: string;
}

interface Problem extends Range {
  severity: Diagnostic["severity"];
  /** Backticks mark code. */
  message: string;
  fix?: Edit & { name: string };
}

interface Settings {
  readOnly: boolean;
  /** For a screen reader: the editor's name, and the id of the text that lists its keys. */
  label: string;
  describedBy: string;
  phrases: Record<string, string>;
}

/** `cursor` is left out while the editor lacks the focus. */
type Tell = (event: "changed" | "moved" | "saved", text: string, cursor?: number) => void;

/** The page decodes every file itself, and calls `insert` only if it could. */
type ReadFiles = (files: FileList, insert: (text: string) => void) => void;

/** Marks a change that came from the page, which need not be told of it. */
const fromPage = Annotation.define<boolean>();

const setLinked = StateEffect.define<Range[]>();
const linkedLine = Decoration.line({ class: "cm-linked" });
const linked = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(lines, { changes, effects, newDoc }) {
    const ranges = effects.find((effect) => effect.is(setLinked))?.value as Range[] | undefined;
    if (!ranges) return lines.map(changes);
    const starts = new Set<number>();
    for (const { from, to } of ranges) {
      for (let at = from; at < Math.min(to, newDoc.length); at = newDoc.lineAt(at).to + 1) {
        starts.add(newDoc.lineAt(at).from);
      }
    }
    return Decoration.set(Array.from(starts, (start) => linkedLine.range(start)), true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const colours = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), class: "cm-key" },
  { tag: tags.string, class: "cm-string" },
  { tag: tags.comment, class: "cm-comment" },
  { tag: [tags.punctuation, tags.meta, tags.labelName], class: "cm-mark" },
]);

/** A new line lines up with the key above it, one level deeper if that key still awaits its value. */
const indentation = indentService.of((context, position) => {
  const above = context.lineAt(position, -1).text;
  const column = /^[ ]*(?:- +)*/.exec(above)?.[0].length ?? 0;
  return /:\s*[|>]?-?\s*$/.test(above) ? column + 2 : column;
});

function prose(text: string): HTMLElement {
  const paragraph = document.createElement("span");
  for (const [index, part] of text.split("`").entries()) {
    paragraph.appendChild(document.createElement(index % 2 ? "code" : "span")).textContent = part;
  }
  return paragraph;
}

function diagnostic({ from, to, severity, message, fix }: Problem): Diagnostic {
  // Typing may have moved the problem since it was found, and its fix moves with it.
  const actions = fix && [
    {
      name: fix.name,
      apply(view: EditorView, now: number): void {
        view.dispatch({ changes: { from: fix.from + now - from, to: fix.to + now - from, insert: fix.insert } });
        view.focus();
      },
    },
  ];
  return { from, to, severity, message, renderMessage: () => prose(message), actions: actions ?? [] };
}

/** Applies the quick fix that is nearest to the cursor. */
function fixNearest(view: EditorView): boolean {
  const cursor = view.state.selection.main.head;
  const fixes: { distance: number; apply(): void }[] = [];
  forEachDiagnostic(view.state, ({ actions }, from, to) => {
    const distance = Math.max(from - cursor, cursor - to, 0);
    for (const action of actions ?? []) fixes.push({ distance, apply: () => action.apply(view, from, to) });
  });
  fixes.sort((a, b) => a.distance - b.distance)[0]?.apply();
  return fixes.length > 0;
}

const UNTIL_ANOTHER_KEY_MS = 3_600_000;

/** CodeMirror's own Escape lasts two seconds, and does nothing when it has a completion to close. */
function escaping(event: KeyboardEvent, view: EditorView): void {
  if (event.key === "Escape") view.setTabFocusMode(UNTIL_ANOTHER_KEY_MS);
}

/** Tab indents, except on the way through: it passes after Escape, and in an editor that was reached by Tab. */
const passingTab = EditorView.domEventObservers({
  focus: (_, view) => view.setTabFocusMode(UNTIL_ANOTHER_KEY_MS),
  keydown: escaping,
  keyup: escaping,
  click: (_, view) => view.setTabFocusMode(false),
});

/** The browser has one undo history for the whole page, and would hand the editor a Ctrl+Z that was pressed elsewhere. */
const ownUndoOnly = EditorView.domEventHandlers({
  beforeinput: ({ inputType }, view) => inputType.startsWith("history") && !view.hasFocus,
});

class Editor {
  readonly #view: EditorView;
  /** The page frees these when it destroys the editor, and a timer of CodeMirror's may fire after that. */
  #page: { tell: Tell; complete: Complete; readFiles: ReadFiles } | undefined;
  readonly #settings = new Compartment();
  /** Each file keeps its own cursor and undo history while another is open. */
  readonly #others = new Map<string, EditorState>();
  #file: string | undefined;
  /** The goal and the list of problems take their room from the editor, and must not hide the line being typed. */
  readonly #room = new ResizeObserver(() => {
    const view = this.#view;
    if (view.hasFocus) view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head) });
  });

  constructor(parent: HTMLElement, tell: Tell, complete: Complete, readFiles: ReadFiles) {
    this.#page = { tell, complete, readFiles };
    this.#view = new EditorView({ parent });
    this.#room.observe(parent);
  }

  show(file: string, text: string, settings: Settings): void {
    const view = this.#view;
    if (file !== this.#file) {
      if (this.#file !== undefined) this.#others.set(this.#file, view.state);
      view.setState(this.#others.get(file) ?? EditorState.create({ doc: text, extensions: this.#extensions() }));
      this.#file = file;
    }
    view.dispatch({
      effects: this.#settings.reconfigure([
        EditorState.readOnly.of(settings.readOnly),
        EditorState.phrases.of(settings.phrases),
        EditorView.contentAttributes.of({
          "aria-label": settings.label,
          "aria-describedby": settings.describedBy,
          tabindex: "0",
        }),
        settings.readOnly ? [] : keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab]),
      ]),
    });
    this.setText(text);
  }

  /** Replaces only what differs, so that the cursor and the scroll position stay. */
  setText(text: string): void {
    const { state } = this.#view;
    const [old, next] = [state.doc.toString(), state.toText(text).toString()];
    if (old === next) return;
    const shorter = Math.min(old.length, next.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === next[head]) head++;
    while (tail < shorter - head && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
    this.#view.dispatch({
      changes: { from: head, to: old.length - tail, insert: next.slice(head, next.length - tail) },
      effects: EditorView.scrollIntoView(head),
      annotations: fromPage.of(true),
    });
  }

  setProblems(problems: Problem[]): void {
    const { state } = this.#view;
    const inside = problems.filter(({ to }) => to <= state.doc.length);
    if (inside.length === 0 && diagnosticCount(state) === 0) return;
    this.#view.dispatch(setDiagnostics(state, inside.map(diagnostic)));
  }

  /** Lights the lines. `scrolls` brings them into sight too, unless the learner is typing. */
  link(ranges: Range[], scrolls: boolean): void {
    const view = this.#view;
    view.dispatch({ effects: setLinked.of(ranges) });
    if (!scrolls || view.hasFocus || ranges.length === 0) return;
    const lineAt = (offset: number) => view.lineBlockAt(Math.min(offset, view.state.doc.length));
    const top = lineAt(Math.min(...ranges.map(({ from }) => from))).top;
    const bottom = lineAt(Math.max(...ranges.map(({ to }) => to))).bottom + view.documentPadding.top;
    // Only the editor moves: `scrollIntoView` would move the page around it too.
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top >= scrollTop && bottom <= scrollTop + clientHeight) return;
    view.scrollDOM.scrollTop = Math.min(top, (top + bottom - clientHeight) / 2);
  }

  /** Takes the focus, and with an offset puts the cursor there. */
  focus(offset?: number): void {
    const view = this.#view;
    view.focus();
    if (offset === undefined) return;
    const anchor = Math.min(offset, view.state.doc.length);
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  }

  destroy(): void {
    this.#page = undefined;
    this.#room.disconnect();
    this.#view.destroy();
  }

  #takeFiles({ dataTransfer, clientX, clientY }: DragEvent): boolean {
    const [view, file] = [this.#view, this.#file];
    if (!dataTransfer?.files.length || view.state.readOnly) return false;
    const place = view.posAtCoords({ x: clientX, y: clientY }, false);
    this.#page?.readFiles(dataTransfer.files, (text) => {
      if (!this.#page || this.#file !== file) return;
      const [from, insert] = [Math.min(place, view.state.doc.length), view.state.toText(text)];
      view.focus();
      view.dispatch({ changes: { from, insert }, selection: { anchor: from + insert.length }, userEvent: "input.drop" });
    });
    return true;
  }

  #extensions(): Extension {
    const save = (): boolean => {
      this.#page?.tell("saved", "");
      return true;
    };
    return [
      this.#settings.of([]),
      lineNumbers(),
      wrapping,
      ownUndoOnly,
      history(),
      yamlLanguage,
      indentation,
      syntaxHighlighting(colours),
      linked,
      tooltips({ position: "fixed" }),
      completion((text, offset) => this.#page?.complete(text, offset)),
      keymap.of([
        { key: "Mod-Enter", run: save },
        { key: "Mod-s", run: save },
        { key: "Mod-.", run: fixNearest },
        { key: "F8", run: nextDiagnostic },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      passingTab,
      EditorView.domEventHandlers({ drop: (event) => this.#takeFiles(event) }),
      EditorView.updateListener.of(({ state, view, transactions, docChanged, selectionSet, focusChanged }) => {
        const typed = docChanged && !transactions.some((change) => change.annotation(fromPage));
        if (!typed && !selectionSet && !focusChanged) return;
        const cursor = view.hasFocus ? state.selection.main.head : undefined;
        this.#page?.tell(typed ? "changed" : "moved", state.doc.toString(), cursor);
      }),
    ];
  }
}

Object.assign(globalThis, { podplaceEditor: { Editor } });
