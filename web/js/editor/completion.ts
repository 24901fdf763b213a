// The editor's list of completions: when it opens, and when Enter takes from it instead of making a new line.

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  completionKeymap,
  selectedCompletion,
  startCompletion,
} from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { EditorView, type KeyBinding, keymap } from "@codemirror/view";

interface Offer {
  from: number;
  to: number;
  /** `needed` says that what was typed is not finished without it. */
  options: { label: string; insert: string; needed: boolean }[];
}

interface Option extends Completion {
  byEnter: boolean;
}

export type Complete = (text: string, offset: number) => Offer | undefined;

function offer(complete: Complete, context: CompletionContext): CompletionResult | null {
  // Unasked, offer only within a word or where a value starts.
  if (!context.explicit && !context.matchBefore(/[\w./]$|\w-$|: $|[[,] ?"?$/)) return null;
  const found = complete(context.state.doc.toString(), context.pos);
  if (!found) return null;
  const typed = context.state.sliceDoc(found.from, context.pos);
  if (!context.explicit && found.options.some(({ insert }) => insert === typed)) return null;
  const options = found.options.map(
    ({ label, insert, needed }, index): Option => ({
      label,
      apply: insert,
      sortText: String(index).padStart(4, "0"),
      byEnter: needed && typed !== "",
    }),
  );
  return { from: found.from, to: found.to, options };
}

/** Enter takes an option that finishes a half-typed word, or any option once the user has turned to the list. */
export function completion(complete: Complete): Extension {
  let isInList = false;
  // Chinese input methods take Ctrl-Space for themselves.
  const listKeys = [...completionKeymap.filter(({ key }) => key !== "Enter"), { key: "Alt-/", run: startCompletion }];
  const noticed = (binding: KeyBinding): KeyBinding => ({
    ...binding,
    run: (view) => (isInList = binding.run?.(view) ?? false),
  });
  const enter = (view: EditorView): boolean => {
    const option = selectedCompletion(view.state) as Option | null;
    return option !== null && (isInList || option.byEnter) && acceptCompletion(view);
  };
  return [
    autocompletion({ override: [(context) => offer(complete, context)], icons: false, defaultKeymap: false }),
    Prec.highest(keymap.of([...listKeys.map(noticed), { key: "Enter", run: enter }])),
    EditorView.updateListener.of(({ docChanged }) => void (isInList &&= !docChanged)),
  ];
}
