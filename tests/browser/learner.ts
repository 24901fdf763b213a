// The site around the workbench, as its tests reach it.

import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures";

export const button = (page: Page, action: string): Locator => page.locator(`[data-action="${action}"]:visible`);
export const editor = (page: Page): Locator => page.locator(".cm-content");
export const notice = (page: Page, text: string): Locator => page.locator(".notice", { hasText: text });
export const nodeRows = (page: Page): Locator => page.locator("tr[data-node]");

export function expectPassed(page: Page, passed = true) {
  return expect(page.locator(".exercise")).toHaveAttribute("data-passed", String(passed));
}

/** Changes the route without loading the page again. */
export async function go(page: Page, route: string) {
  await page.evaluate((route) => void (location.hash = route), route);
}

export async function pick(page: Page, ...nodes: string[]) {
  for (const node of nodes) await page.locator(`tr[data-node="${node}"] input`).check();
}

export async function useSolution(page: Page) {
  await button(page, "solution").click();
  await button(page, "use-solution").click();
}

export function file(name: string, content: string | Buffer) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(content) };
}

export async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.locator(".site-header").dispatchEvent("drop", { dataTransfer });
}

export async function downloaded(page: Page, action: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, action).last().click()]);
  return readFileSync(await download.path(), "utf8");
}

export function stored(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() => ({ ...localStorage }));
}

/** Waits until a draft that holds `text` is in storage. */
export async function expectSaved(page: Page, text: string) {
  await expect.poll(async () => Object.values(await stored(page)).join()).toContain(text);
}
