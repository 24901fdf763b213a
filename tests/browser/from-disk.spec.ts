// Podplace opened from a disk, with no server.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { assemble } from "../../web/build/site";
import { OWN_COURSE, solve } from "./answers";
import { contentOf } from "./builds";
import { DIST, expect, test } from "./fixtures";
import { expectPassed, languageMenu, lesson } from "./learner";

test("podplace.html solves an exercise with no request made, and keeps the work", async ({ page, context }) => {
  const file = pathToFileURL(join(DIST, "podplace.html")).href;
  const requests: string[] = [];
  context.on("request", (request) => requests.push(request.url()));
  await page.goto(`${file}#/exercise/ssd-only`);
  await solve(page, "ssd-only");
  await languageMenu(page).selectOption("zh-Hant");
  await expect(lesson(page)).toContainText("節點");
  expect(requests).toEqual([file]);

  await page.reload();
  await expectPassed(page);
});

test("the site's folder works too", async ({ page }) => {
  await page.goto(`${pathToFileURL(join(DIST, "index.html"))}#/exercise/ssd-only`);
  await solve(page, "ssd-only");
  await languageMenu(page).selectOption("zh-Hans");
  await expect(lesson(page)).toContainText("节点");
});

test("a build for another course opens on that course", async ({ page }, testInfo) => {
  const file = testInfo.outputPath("podplace.html");
  writeFileSync(file, (await assemble({ content: contentOf(OWN_COURSE.text, testInfo.outputDir) })).get("podplace.html")!);
  await page.goto(pathToFileURL(file).href);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(OWN_COURSE.title);
  await page.getByRole("link", { name: "Keep it cool" }).first().click();
  await expect(lesson(page)).toContainText("</script> $& <!-- 冷通道");
  await solve(page, "cold-aisle");
});
