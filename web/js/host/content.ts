// Gets the catalogs and the course, a piece at a time. Each piece is a script, because a script can be loaded wherever
// the page can, and can stand inline in the single file.

import { runScript } from "./script";

/** What the build tells the loader of the site's content. */
export interface ContentIndex {
  languages: Language[];
  /** Each chapter's exercises. */
  chapters: Record<string, string[]>;
  /** Each piece's script, by the piece's name. The single file has none. */
  paths: Record<string, string>;
  /** That of all the early pages together. */
  earlyHash: string;
}

/** As `words::Language`, with what may have to be said before there is an engine. */
export interface Language {
  tag: string;
  name: string;
  tags: string[];
  needsScripts: string;
  startFailed: string;
  retry: string;
}

const EARLY = "early.";

declare const podplacePieces: Record<string, string> | undefined;

/** The script that hands over a piece. With `<` escaped, nothing in it can end an inline script. */
export function pieceScript(name: string, text: string): string {
  return `(globalThis.podplacePieces??={})[${JSON.stringify(name)}]=${JSON.stringify(text).replaceAll("<", "\\x3c")};`;
}

/** As in `crates/workbench/src/content/pieces.rs`. A language's own piece is named by its tag. */
export function chapterPiece(language: string, chapter: string): string {
  return `${language}.${chapter}`;
}

/** An exercise's page as HTML. Only the loader reads it. */
export function earlyPiece(language: string, exercise: string): string {
  return `${EARLY}${language}.${exercise}`;
}

/** There are hundreds of those, so they share one hash, and the loader needs no list of them. */
export function earlyPath(piece: string, hash: string): string {
  return `assets/${piece}-${hash}.js`;
}

/** As in `web/src/hosting/loader.rs`. */
export class Pieces {
  readonly #index: ContentIndex;
  readonly #underWay = new Map<string, Promise<unknown>>();

  constructor(index: ContentIndex) {
    this.#index = index;
  }

  atHand(name: string): string | undefined {
    return typeof podplacePieces === "undefined" ? undefined : podplacePieces[name];
  }

  /** After a failure, the next call tries again. */
  async fetch(name: string): Promise<string> {
    const path = name.startsWith(EARLY) ? earlyPath(name, this.#index.earlyHash) : this.#index.paths[name];
    if (path && this.atHand(name) === undefined) {
      if (!this.#underWay.has(name)) this.#underWay.set(name, runScript(path).finally(() => this.#underWay.delete(name)));
      await this.#underWay.get(name);
    }
    const text = this.atHand(name);
    // Some hosts answer for a missing file with their front page.
    if (text === undefined) throw new Error(`${path ?? name} is not of this release.`);
    return text;
  }
}
