// The catalogs and the course, as `podplace-content` prints them.

import { readFileSync } from "node:fs";
import type { ContentIndex } from "../js/host/content";
import { CONTENT } from "./folders";

export interface Content extends Omit<ContentIndex, "paths"> {
  /** Set where another course takes the built-in one's place. */
  ownCourse: { id: string; title: string } | null;
  /** Each piece's text, by its name. */
  pieces: Record<string, string>;
}

/** As `cargo xtask` last cut it. */
export function lastContent(): Content {
  return JSON.parse(readFileSync(CONTENT, "utf8")) as Content;
}
