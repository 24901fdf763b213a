// The manual: static pages beside the site.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { DIST, expect, test } from "./fixtures";

const MANUAL = join(DIST, "manual");

test("every link in the manual leads to a file, and to a heading that it has", () => {
  const read = (name: string): string => readFileSync(join(MANUAL, name), "utf8");
  const pages = readdirSync(MANUAL).filter((name) => name.endsWith(".html"));
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/<\w+ [^<>]*(?:href|src)="(?!https:)([^"#]*)#?([^"]*)"/g)].map(([, file, id]) => ({ page, file: file || page, id })),
  );
  expect(links).toContainEqual({ page: "readme.html", file: "courses.html", id: "" });
  const leadsSomewhere = ({ file, id }: (typeof links)[number]): boolean =>
    existsSync(join(MANUAL, file)) && (!id || id.startsWith("/") || read(file).includes(` id="${decodeURIComponent(id)}"`));
  expect(links.filter((link) => !leadsSomewhere(link))).toEqual([]);
  expect(pages.filter((page) => read(page).includes("<script"))).toEqual([]);
});

test("the course page links to the manual, which reads well in the dark on a phone", async ({ page, context }) => {
  await page.goto("./#/course");
  const [manual] = await Promise.all([context.waitForEvent("page"), page.getByRole("link", { name: "Read the manual" }).click()]);
  await manual.emulateMedia({ colorScheme: "dark" });
  await manual.setViewportSize({ width: 360, height: 700 });
  await manual.getByRole("link", { name: "The command line", exact: true }).click();
  await expect(manual.getByRole("heading", { level: 1 })).toHaveText("The command line");
  await expect(manual.locator("body")).toHaveCSS("background-color", "rgb(22, 27, 35)");
  expect(await manual.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect((await new AxeBuilder({ page: manual }).withTags(["wcag2a", "wcag2aa"]).analyze()).violations).toEqual([]);
});

test("the single file, which has no manual, has no link to it", async ({ page }) => {
  await page.goto(`${pathToFileURL(join(DIST, "podplace.html"))}#/course`);
  await expect(page.getByRole("button", { name: "Export" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Read the manual" })).toHaveCount(0);
});
