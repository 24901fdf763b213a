// Shows the lesson that the build has drawn, over the splash, until the engine draws the same one beneath it.

import type { Config } from "./config";
import { type ContentIndex, lessonsPiece, type Pieces } from "./content";
import { element } from "./crash";
import { destination } from "./destination";
import { parameter, stored } from "./settings";

/** After this long the engine has the screen, whatever it shows. That may be a button to stop a long opening. */
const PATIENCE_MS = 1000;

export class EarlyLesson {
  #shown?: HTMLElement;
  readonly #waiting = new AbortController();

  constructor(index: ContentIndex, config: Config, pieces: Pieces, language: string) {
    const follow = async (): Promise<void> => {
      this.#shown?.remove();
      const [{ chapter, exercise }, route] = [destination(index, config), location.hash];
      if (!chapter || !exercise) return;
      const html = (JSON.parse(await pieces.fetch(lessonsPiece(language, chapter))) as Record<string, string>)[exercise];
      if (html && route === location.hash && !this.#waiting.signal.aborted) this.#show(html, language);
    };
    // Without it there is the splash, and the lesson comes with the engine.
    const tryToFollow = (): void => void follow().catch(() => undefined);
    addEventListener("hashchange", tryToFollow, { signal: this.#waiting.signal });
    addEventListener("resize", () => this.#fit(), { signal: this.#waiting.signal });
    tryToFollow();
  }

  /** Shows no other from now on. */
  stop(): void {
    this.#waiting.abort();
  }

  /** Once the engine has started. The reader keeps their place in the text. */
  giveWay(): void {
    this.stop();
    const [shown, app, route] = [this.#shown, document.getElementById("app"), location.hash];
    const early = shown?.querySelector(".lesson-body");
    if (!shown?.isConnected || !early || !app) return;
    let place: { top: number; hadFocus: boolean } | undefined;
    const remove = (): void => {
      place ??= { top: early.scrollTop, hadFocus: early.contains(document.activeElement) };
      shown.remove();
    };
    const look = (): void => {
      const live = app.querySelector<HTMLElement>(".lesson-body:has(> .prose, > .figure)");
      if (!live) return;
      changes.disconnect();
      remove();
      if (route !== location.hash) return;
      live.scrollTop = place?.top ?? 0;
      if (place?.hadFocus) live.focus({ preventScroll: true });
    };
    const changes = new MutationObserver(look);
    changes.observe(app, { childList: true, subtree: true });
    setTimeout(remove, PATIENCE_MS);
    look();
  }

  /** `html` is the build's own, and holds an author's text only as the page's components escape it. */
  #show(html: string, lang: string): void {
    // As in `web/src/theme.rs`.
    const theme = parameter("theme") ?? stored("podplace:theme");
    if (theme) document.documentElement.dataset.theme = theme;
    document.documentElement.lang = lang;
    this.#shown?.remove();
    this.#shown = element("main", { className: "early-lesson", innerHTML: html });
    this.#fit();
    document.body.prepend(this.#shown);
  }

  /** As `Shape::fitting` and `Workbench` in `web/src/panes/mod.rs`. */
  #fit(): void {
    const width = document.documentElement.clientWidth;
    const shape = width >= 1200 ? "columns" : width >= 680 ? "beside" : "tabs";
    const isEmbedded = !["0", "false", null].includes(parameter("embed"));
    this.#shown?.querySelector(".workbench")?.setAttribute("class", `workbench with-side ${shape} ${isEmbedded ? "compact" : ""}`);
  }
}
