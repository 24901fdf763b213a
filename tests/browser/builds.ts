// What a build would make of other content. `cargo xtask build` has compiled the tool.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Content } from "../../web/build/content";
import { CATALOGS, ROOT } from "../../web/build/folders";

const TOOL = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/podplace-content");

/** `course` is its text, which is put in the folder `scratch`. */
export function contentOf(course: string, scratch: string, catalogs = CATALOGS): Content {
  const file = join(scratch, "course.yaml");
  mkdirSync(scratch, { recursive: true });
  writeFileSync(file, course);
  return JSON.parse(execFileSync(TOOL, [catalogs, file], { encoding: "utf8", maxBuffer: Infinity })) as Content;
}
