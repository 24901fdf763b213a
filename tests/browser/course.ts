// The built-in course, as its files have it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { ROOT } from "../../web/build/folders";

export interface Exercise {
  id: string;
  kind: "write" | "fix" | "cluster" | "terminal" | "predict";
  title: string | Record<string, string>;
  solution: string;
}

const read = (path: string) => parse(readFileSync(join(ROOT, "course", path), "utf8"));

export const exercise = (id: string): Exercise => read(`exercises/${id}.yaml`);

/** In the course's order. */
export function exercises(): Exercise[] {
  const ids = (read("course.yaml").chapters as { exercises: string[] }[]).flatMap((chapter) => chapter.exercises);
  return ids.map(exercise);
}
