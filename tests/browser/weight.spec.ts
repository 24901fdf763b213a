// A build weighs the same every time, so its weight is held to a ceiling. `cargo xtask bench weight` lists the files.

import { lastEngine } from "../../web/build/engine";
import { expect, test } from "./fixtures";
import { gzipKb, weighFirstVisit } from "./weighing";

const CEILING_KB = { lesson: 60, grade: 2200 };

for (const language of ["en", "zh-Hans", "zh-Hant"]) {
  test(`a first visit in ${language} is under its ceilings`, async ({ page }) => {
    const { lesson, grade } = await weighFirstVisit(page, language);
    expect(lesson.at(-1)).toContain("early.");
    expect(gzipKb(lesson), lesson.join(" ")).toBeLessThan(CEILING_KB.lesson);
    // wasm-opt strips this list of the tools that made the file.
    test.skip(Buffer.from(lastEngine()).includes("processed-by"), "A development build has no ceiling for its engine.");
    expect(gzipKb(grade), grade.join(" ")).toBeLessThan(CEILING_KB.grade);
  });
}
