// The catalogs and the course, as `podplace-content` prints them.

import { readFileSync } from "node:fs";
import { type ContentIndex, lessonsPiece } from "../js/host/content";
import { CONTENT } from "./folders";

export interface Content extends Omit<ContentIndex, "paths"> {
  /** Set where another course takes the built-in one's place. */
  ownCourse: { id: string; title: string } | null;
  /** Each piece's text, by its name. */
  pieces: Record<string, string>;
  /** Each lesson as HTML, by language and then by exercise. */
  lessons: Record<string, Record<string, string>>;
}

/** As `cargo xtask` last cut it. */
export function lastContent(): Content {
  return JSON.parse(readFileSync(CONTENT, "utf8")) as Content;
}

/** The texts of the pieces that hold the lessons, by name. */
export function lessonPieces({ chapters, lessons }: Content): Record<string, string> {
  const pieces = Object.entries(lessons).flatMap(([language, html]) =>
    Object.entries(chapters).map(([chapter, ids]) => [lessonsPiece(language, chapter), JSON.stringify(html, ids)]),
  );
  return Object.fromEntries(pieces);
}
