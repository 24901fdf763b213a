// Where the address leads, as far as the loader can tell. The engine decides: this only gives it a head start.

import type { Config } from "./config";
import type { ContentIndex } from "./content";
import { namesAnotherCourse } from "./crash";

/** The chapter of the site's own course that the page will open in, and the exercise if the route names one. */
export function destination({ chapters }: ContentIndex, config: Config): { chapter?: string; exercise?: string } {
  if (config.course || namesAnotherCourse()) return {};
  const query = new URLSearchParams(location.search);
  const chapterWith = (exercise = ""): string | undefined => Object.keys(chapters).find((id) => chapters[id]?.includes(exercise));
  const exercise = /^#\/exercise\/([^/]+)/.exec(location.hash)?.[1];
  if (exercise) return { chapter: chapterWith(exercise), exercise };
  return { chapter: query.get("chapter") ?? chapterWith(query.get("exercises")?.match(/[\w-]+/)?.[0]) };
}
