// Where the address leads, as far as the loader can tell. The engine decides: this only gives it a head start.

import type { Config } from "./config";
import type { ContentIndex } from "./content";
import { namesAnotherCourse } from "./crash";
import { parameter } from "./settings";

/** The chapter of the site's own course that the page will open in, and the exercise if the route names one. */
export function destination({ chapters }: ContentIndex, config: Config): { chapter?: string; exercise?: string } {
  if (config.course || namesAnotherCourse()) return {};
  const chapterWith = (exercise = ""): string | undefined => Object.keys(chapters).find((id) => chapters[id]?.includes(exercise));
  const exercise = /^#\/exercise\/([^/]+)/.exec(location.hash)?.[1];
  if (exercise) return { chapter: chapterWith(exercise), exercise };
  return { chapter: parameter("chapter") ?? chapterWith(parameter("exercises")?.match(/[\w-]+/)?.[0]) };
}
