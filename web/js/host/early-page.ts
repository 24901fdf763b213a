// Shows an exercise's page as the build has drawn it, until the engine has drawn the same one beneath it.

import type { Config } from "./config";
import { type ContentIndex, earlyPiece, type Pieces } from "./content";
import { element } from "./crash";
import { type Destination, destination } from "./destination";
import { isSet, parameter, stored } from "./settings";

/** The pages of one exercise. Each is a list of parts of HTML, by their places in `parts`. */
export interface EarlyPages {
  parts: string[];
  pages: Record<string, number[]>;
}

/** Once the engine has started, it gets the screen after this long at the latest. It may have a button to stop a long opening. */
const PATIENCE_MS = 2000;
const SCROLLERS = [".lesson-body", ".goal-body", ".view", ".node-scroll", ".map-scroll", ".why-body"];

export class EarlyPage {
  /** Ends when the first page is on screen, or there is none to show. */
  readonly shown: Promise<void>;
  readonly #page = element("div", { className: "early-page" });
  readonly #waiting = new AbortController();
  readonly #isEmbed = isSet("embed");
  readonly #destination: () => Destination;
  /** The exercise whose page is on screen. */
  #exercise?: string;
  #pages?: EarlyPages;
  #shape?: string;
  /** The download's progress, or its failure. It stays as the reader goes from page to page. */
  #status?: Element | null;
  /** Called whenever a page comes on screen. */
  onShown?: () => void;

  /** `hasWork` says whether the browser has stored any. */
  constructor(index: ContentIndex, config: Config, pieces: Pieces, language: string, hasWork: Promise<boolean>) {
    this.#destination = () => destination(index, config);
    const follow = async (): Promise<void> => {
      this.#page.remove();
      const [{ chapter, exercise, isInPart = false, isForNewcomers }, route] = [this.#destination(), location.hash];
      if (!chapter || !exercise || (isForNewcomers && (await hasWork))) return;
      const pages = JSON.parse(await pieces.fetch(earlyPiece(language, exercise))) as EarlyPages;
      // A first visit's grade and verdicts would not be true of that work.
      this.#page.classList.toggle("has-work", await hasWork);
      this.#page.classList.toggle("in-part", isInPart);
      if (route !== location.hash || this.#waiting.signal.aborted) return;
      [this.#exercise, this.#pages, this.#shape] = [exercise, pages, undefined];
      this.#show(language);
    };
    // Without it there is the splash, and the page comes with the engine.
    const tryToFollow = (): Promise<void> => follow().catch(() => undefined);
    addEventListener("hashchange", () => void tryToFollow(), { signal: this.#waiting.signal });
    addEventListener("resize", () => this.#draw(), { signal: this.#waiting.signal });
    this.shown = tryToFollow();
  }

  /** For when the engine has started, and is about to ask for the screen. */
  giveWaySoon(): void {
    this.#waiting.abort();
    setTimeout(() => this.giveWay(), PATIENCE_MS);
  }

  /** The reader keeps their place. */
  giveWay(): void {
    this.#waiting.abort();
    const app = document.getElementById("app");
    if (!this.#page.isConnected || !app) return;
    const restorePlace = placeIn(this.#page);
    this.#page.remove();
    if (this.#exercise === this.#destination().exercise) restorePlace(app);
  }

  #show(language: string): void {
    const root = document.documentElement;
    // As in `web/src/theme.rs` and `web/src/arrival.rs`.
    const theme = parameter("theme") ?? stored("podplace:theme");
    if (theme) root.dataset.theme = theme;
    root.toggleAttribute("data-embed", this.#isEmbed);
    root.lang = language;
    this.#page.replaceChildren();
    document.body.prepend(this.#page);
    this.#draw();
    this.onShown?.();
  }

  /** The HTML is the build's own, and holds an author's text only as the page's components escape it. */
  #draw(): void {
    // As `Shape::fitting` in `web/src/panes/mod.rs`.
    const width = document.documentElement.clientWidth;
    const shape = width >= 1200 ? "columns" : width >= 680 ? "beside" : "tabs";
    if (this.#pages && shape !== this.#shape) {
      const [{ parts, pages }, restorePlace] = [this.#pages, placeIn(this.#page)];
      this.#shape = shape;
      this.#page.innerHTML = (pages[this.#isEmbed ? `${shape} embed` : shape] ?? []).map((part) => parts[part]).join("");
      // Nothing but the glossary answers yet, and what was typed would be lost.
      const controls = this.#page.querySelectorAll("button:not([popovertarget]), input, select, textarea");
      for (const control of controls) control.toggleAttribute("disabled", true);
      const status = this.#page.querySelector(".splash");
      if (status) status.replaceWith((this.#status ??= status));
      this.#page.querySelector(".editor-host")?.append(element("p", {}, status?.ariaLabel ?? ""));
      restorePlace(this.#page);
    }
    fitTable(this.#page.querySelector(".node-scroll:not(.long)"));
  }
}

/** Notes what is scrolled, open and focused. The function that it gives does the same to another drawing of the page. */
function placeIn(page: Element): (other: Element) => void {
  const scrolled = SCROLLERS.map((selector) => [selector, page.querySelector(selector)?.scrollTop ?? 0] as const);
  const opened = Array.from(page.querySelectorAll("details"), ({ open }) => open);
  const focused = page.contains(document.activeElement) && SCROLLERS.find((it) => document.activeElement?.closest(it));
  return (other) => {
    other.querySelectorAll("details").forEach((details, index) => (details.open ||= opened[index] ?? false));
    for (const [selector, top] of scrolled) if (top > 0) other.querySelector(selector)?.scrollTo({ top });
    if (focused) other.querySelector<HTMLElement>(focused)?.focus({ preventScroll: true });
  };
}

/** As `Fit` in `web/src/panes/table/fit.rs`. */
function fitTable(scroller: HTMLElement | null): void {
  if (!scroller) return;
  for (const way of ["line", "two-lines", "card"]) {
    scroller.dataset.fit = way;
    if (scroller.scrollWidth <= scroller.clientWidth) return;
  }
}
