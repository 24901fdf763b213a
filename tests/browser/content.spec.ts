// The catalogs and the course come as pieces, beside the engine. `visits/content.rs` has the ways that they can be late.

import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { CATALOGS } from "../../web/build/folders";
import { staticFiles } from "../../web/build/server";
import { assemble, writeSite } from "../../web/build/site";
import { ANSWERS, OWN_COURSE, solve } from "./answers";
import { editor, editorLines, setEditorText } from "./bench";
import { contentOf } from "./builds";
import { DIST, expect, test } from "./fixtures";
import { button, expectPassed, heading, languageMenu, lesson, notice } from "./learner";

/** The names of the pieces that the page asks for from now on. */
function watchPieces(page: Page): string[] {
  const names: string[] = [];
  page.on("request", (request) => names.push(...(/assets\/((?:early|en|zh)\b.*)-\w+\.js$/.exec(request.url())?.slice(1) ?? [])));
  return names;
}

/** Holds the engine back until the function that it gives is called. */
async function holdEngine(page: Page): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/\.(xz|wasm)$/, (route) => released.then(() => route.continue()));
  return release;
}

test("the engine holds no message and no lesson", () => {
  const engine = readFileSync(join(DIST, "assets", readdirSync(join(DIST, "assets")).find((name) => name.endsWith(".wasm"))!));
  const inside = ["language-name = ", "简体中文", "繁體中文", "id: ssd-only"].filter((text) => engine.includes(text));
  expect(inside).toEqual([]);
});

test.describe("in Hong Kong", () => {
  test.use({ locale: "zh-HK" });

  test("a first visit fetches one language and one chapter beside the engine, and then the next chapter", async ({ page }) => {
    const first = ["early.zh-Hant.ssd-only", "zh-Hant", "zh-Hant.labels"];
    const [pieces, release] = [watchPieces(page), await holdEngine(page)];
    await page.goto("./#/exercise/ssd-only", { waitUntil: "commit" });
    await expect.poll(() => pieces).toEqual(first);
    release();
    await expect(editor(page)).toBeVisible();
    await expect(lesson(page)).toContainText("節點");
    await expect.poll(() => pieces).toEqual([...first, "zh-Hant.node-affinity"]);
  });
});

test("whatever does not arrive can be tried again, and no work is lost", async ({ page }) => {
  let missing: RegExp | undefined = /\/en-/;
  await page.route(/assets\//, (route) => (missing?.test(route.request().url()) ? route.fulfill({ status: 404 }) : route.continue()));
  await page.goto("./#/exercise/ssd-only");
  await expect(page.getByRole("alert")).toContainText("Podplace could not start");

  missing = /\/en\.labels-/;
  await button(page, "Try again").click();
  await expect(heading(page)).toHaveText("This chapter could not be loaded");

  missing = /\/zh-Hans-/;
  await button(page, "Try again").click();
  await setEditorText(page, ANSWERS["ssd-only"]);
  await languageMenu(page).selectOption("zh-Hans");
  await expect(notice(page, "Could not switch to 简体中文")).toBeVisible();
  await expect(languageMenu(page)).toHaveValue("en");

  missing = undefined;
  await button(page, "Try again").click();
  await expect(lesson(page)).toContainText("节点");
  await expect(languageMenu(page)).toHaveValue("zh-Hans");
  await expect(editorLines(page)).toHaveText(ANSWERS["ssd-only"].split("\n"));
  await expectPassed(page);
});

test("a new language is files alone, on a host that names the wrong encoding", async ({ page, serve }, { outputDir }) => {
  const [catalogs, site] = [join(outputDir, "catalogs"), join(outputDir, "site")];
  cpSync(CATALOGS, catalogs, { recursive: true });
  mkdirSync(join(catalogs, "fr"));
  writeFileSync(join(catalogs, "fr/language.ftl"), "language-name = Français\nsite-reset = Réinitialiser\n");
  const course = OWN_COURSE.text.replace(/^lesson: .*$/m, "lesson: {en: Some aisles are cold., fr: Certaines allées sont froides.}");
  writeSite(await assemble({ pageOnly: true, content: contentOf(course, outputDir, catalogs) }), site);
  const files = staticFiles(site);
  const host = await serve((request, response) => {
    if (request.url?.endsWith(".js")) response.setHeader("Content-Type", "text/javascript; charset=iso-8859-1");
    files(request, response);
  });

  await page.goto(`${host.url}?lang=fr-CA#/exercise/cold-aisle`);
  await expect(button(page, "Réinitialiser")).toBeVisible();
  await expect(lesson(page)).toContainText("Certaines allées sont froides.");
  await expect(languageMenu(page).getByRole("option")).toHaveText(["English", "Français", "简体中文", "繁體中文"]);
  await solve(page, "cold-aisle");
});
