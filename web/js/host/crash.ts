// The crash screen: a message, the user's text, and ways to carry on.
//
// An engine that has run out of stack or memory can't be called again, so it hands over all of this beforehand.

/** As in `web/src/crash.rs`. */
export interface CrashWords {
  title: string;
  text: string;
  files: string;
  reload: string;
  afresh: string;
  leave: string;
}

export interface CrashScreen {
  speak(words: CrashWords): void;
  keep(files: [name: string, text: string][]): void;
  /** False if the engine has not come far enough to have words for it. */
  show(report: string): boolean;
}

/** As in `web/src/crash.rs`. */
const SKIP_DRAFT_KEY = "podplace:skip-draft";

/** A trap, or a browser's own words for a full stack or a full memory. */
function isFatal(error: unknown): error is Error {
  const exhausted = /call stack|too much recursion|out of memory|allocation (failed|size overflow)/i;
  return error instanceof WebAssembly.RuntimeError || (error instanceof Error && exhausted.test(error.message));
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Where storage is blocked, there is nothing in it to get past. */
function withTabStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export function namesAnotherCourse(): boolean {
  return new URLSearchParams(location.search).has("course") || /^#\/course\/./.test(location.hash);
}

function showsSomeoneElsesWork(): boolean {
  return namesAnotherCourse() || location.hash.startsWith("#/share/");
}

function leaveLinkAndCourse(): void {
  const address = new URL(location.href);
  for (const name of ["course", "chapter", "exercises"]) address.searchParams.delete(name);
  address.hash = "";
  history.replaceState(null, "", address);
}

function reloadButton(className: string, label: string, first?: () => void): HTMLButtonElement {
  const button = element("button", { className }, label);
  button.addEventListener("click", () => {
    first?.();
    location.reload();
  });
  return button;
}

function screen(words: CrashWords, files: [string, string][], reports: HTMLElement): HTMLElement {
  const skipDraft = (): void => withTabStorage((storage) => storage.setItem(SKIP_DRAFT_KEY, ""));
  const buttons = [reloadButton("button primary", words.reload), reloadButton("button", words.afresh, skipDraft)];
  if (showsSomeoneElsesWork()) buttons.push(reloadButton("button", words.leave, leaveLinkAndCourse));
  return element(
    "main",
    { className: "crash" },
    element("h1", { role: "alert" }, words.title),
    element("p", {}, files.length > 0 ? `${words.text} ${words.files}` : words.text),
    ...files.map(([name, text]) => element("label", {}, name, element("textarea", { className: "field code", rows: 14 }, text))),
    element("div", { className: "button-row" }, ...buttons),
    reports,
  );
}

export function watchForCrashes(): CrashScreen {
  let words: CrashWords | undefined;
  let files: [string, string][] = [];
  // What a fault leaves broken can panic before the browser has reported the fault itself, so all are shown.
  const reports = element("pre", {});
  const show = (report: string): boolean => {
    if (!reports.textContent?.includes(report)) reports.append(`${report}\n`);
    if (words && !document.querySelector(".crash")) {
      // An open dialog would leave the rest of the page inert.
      for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
      document.getElementById("app")?.setAttribute("hidden", "");
      document.body.append(screen(words, files, reports));
    }
    return words !== undefined;
  };
  const showIfFatal = (error: unknown): boolean => isFatal(error) && show(error.message);
  addEventListener("error", (event) => showIfFatal(event.error));
  addEventListener("unhandledrejection", (event) => showIfFatal(event.reason));
  return { speak: (spoken) => void (words = spoken), keep: (kept) => void (files = kept), show };
}
