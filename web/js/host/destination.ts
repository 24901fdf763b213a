// Where the address leads, as far as the loader can tell. The engine decides: this only gives it a head start.

import type { Config } from "./config";
import type { ContentIndex } from "./content";
import { namesAnotherCourse } from "./crash";
import { isSet, parameter } from "./settings";

export interface Destination {
  /** Of the site's own course. */
  chapter?: string;
  exercise?: string;
  /** The address or the package sets only a part of the course, so the order of exercises is not the course's. */
  isInPart?: boolean;
  /** The address names no exercise. This one is where a learner starts who has passed none. */
  isForNewcomers?: boolean;
}

export function destination({ chapters }: ContentIndex, config: Config): Destination {
  if (config.course || namesAnotherCourse()) return {};
  const chapterWith = (exercise = ""): string | undefined => Object.keys(chapters).find((id) => chapters[id]?.includes(exercise));
  const listed = parameter("exercises")?.match(/[\w-]+/g) ?? config.exercises ?? [];
  const first = chapters[parameter("chapter")?.trim() ?? ""]?.[0] ?? listed.find(chapterWith);
  const exercise = /^#\/exercise\/([^/]+)/.exec(location.hash)?.[1];
  if (exercise) return { chapter: chapterWith(exercise), exercise, isInPart: first !== undefined };
  // An LMS knows of passes that the browser does not.
  const isHome = /^#?\/?$/.test(location.hash) && !config.scorm && !isSet("scorm");
  return { chapter: chapterWith(first), ...(isHome && first && { exercise: first, isInPart: true, isForNewcomers: true }) };
}
