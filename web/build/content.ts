// The catalogs and the course, as `podplace-content` prints them.

import { readFileSync } from "node:fs";
import { type ContentIndex, earlyPiece } from "../js/host/content";
import type { EarlyPages } from "../js/host/early-page";
import { CONTENT } from "./folders";

export interface Content extends Omit<ContentIndex, "paths" | "earlyHash"> {
  /** Set where another course takes the built-in one's place. */
  ownCourse: { id: string; title: string } | null;
  /** Each piece's text, by its name. */
  pieces: Record<string, string>;
  /** By language, and then by exercise. */
  earlyPages: Record<string, Record<string, EarlyPages>>;
}

/** As `cargo xtask` last cut it. */
export function lastContent(): Content {
  return JSON.parse(readFileSync(CONTENT, "utf8")) as Content;
}

/** The texts of the pieces that hold the early pages, by name. */
export function earlyPieces({ earlyPages }: Content): [name: string, text: string][] {
  return Object.entries(earlyPages).flatMap(([language, exercises]) =>
    Object.entries(exercises).map(([id, pages]): [string, string] => [earlyPiece(language, id), JSON.stringify(pages)]),
  );
}
