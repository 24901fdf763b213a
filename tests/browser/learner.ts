// The site around the workbench, as its tests reach it: by role and name, as a screen reader does.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { FrameLocator, Locator, Page } from "@playwright/test";
import { ROOT } from "../../web/build/folders";
import { expect } from "./fixtures";

const SCHEMA = JSON.parse(readFileSync(join(ROOT, "docs/course.schema.json"), "utf8"));
export const TOPICS: string[] = SCHEMA.$defs.exercise.properties.topic.enum;

export type Scope = Page | FrameLocator | Locator;

export const button = (scope: Scope, name: string | RegExp): Locator => scope.getByRole("button", { name, exact: true });
export const link = (scope: Scope, name: string | RegExp): Locator => scope.getByRole("link", { name, exact: true });
export const heading = (scope: Scope): Locator => scope.getByRole("heading", { level: 1 });
export const main = (scope: Scope): Locator => scope.getByRole("main");
export const dialog = (page: Page): Locator => page.getByRole("dialog");
export const notice = (page: Page, text: string): Locator => page.getByRole("status").or(page.getByRole("alert")).filter({ hasText: text });
export const languageMenu = (scope: Scope): Locator => scope.getByRole("combobox", { name: /^(Language|语言|語言)$/ });
export const filePicker = (page: Page, label: string): Locator => page.getByLabel(label, { exact: true });

export const lesson = (scope: Scope): Locator => scope.getByRole("region", { name: /^(Lesson|课文|課文)$/ });
export const goal = (scope: Scope): Locator => scope.getByRole("region", { name: /^(Goal|目标|目標)$/ });
/** What a screen reader is told of the grade. */
export const grade = (scope: Scope): Locator => scope.getByRole("status", { name: /^(Goal|目标|目標)$/ });
export const next = (page: Page): Locator => link(page, /^(Next|Another|Overview)$/);
export const trail = (page: Page): Locator => page.getByRole("navigation", { name: "Exercises" });
export const choice = (page: Page, node: string): Locator => page.getByLabel(new RegExp(`^(Pick|选择|選擇) ${node}$`));

export function expectPassed(scope: Scope, passed = true) {
  const said = expect(grade(scope));
  return (passed ? said : said.not).toHaveText(/^(Passed|已通过|已通過)$/);
}

/** On the course's page. */
export function expectProgress(page: Page, passed: number, total: number | string = "\\d\\d") {
  return expect(main(page).getByRole("progressbar")).toHaveAccessibleName(new RegExp(`^${passed} of ${total} passed$`));
}

/** Changes the route without loading the page again. */
export async function go(page: Page, route: string) {
  await page.evaluate((route) => void (location.hash = route), route);
}

export async function pick(page: Page, ...nodes: string[]) {
  for (const node of nodes) await choice(page, node).check();
}

export const takeSolution = (page: Page): Locator => button(dialog(page), /^(Put it in the editor|Run it from the start|Pick these and see why)$/);

export async function useSolution(page: Page) {
  await button(page, "Solution").click();
  await takeSolution(page).click();
}

export async function readSolution(page: Page): Promise<string> {
  await button(page, "Solution").click();
  const text = await dialog(page).getByRole("code").innerText();
  await page.keyboard.press("Escape");
  return text;
}

export const versions = (page: Page): Locator => dialog(page).getByRole("listitem");

export async function showVersions(page: Page) {
  await button(page, /^Versions/).last().click();
  await expect(dialog(page)).toHaveAccessibleName("Versions");
}

/** Opens the one version whose entry in the list holds `text`. */
export async function openVersion(page: Page, text: string) {
  await showVersions(page);
  await button(versions(page).filter({ hasText: text }), "Open").click();
}

export const sharedLink = (page: Page): Locator => dialog(page).getByRole("textbox", { name: "Link", exact: true });
export const importBox = (page: Page): Locator => dialog(page).getByRole("textbox", { name: /^Paste kubectl's output/ });
export const confirmImport = (page: Page): Locator => button(dialog(page), "Import");

export function file(name: string, content: string | Buffer) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(content) };
}

export async function drop(page: Page, name: string, text: string, target = page.getByRole("banner")) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text] as const,
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

/** Presses the button, and gives the text of the file, which must have this name. */
export async function downloaded(source: Locator, name: string): Promise<string> {
  const [download] = await Promise.all([source.page().waitForEvent("download"), source.click()]);
  expect(download.suggestedFilename()).toBe(name);
  return readFileSync(await download.path(), "utf8");
}
