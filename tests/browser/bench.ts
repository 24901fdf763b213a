// The workbench's panes, as its tests reach them.

import AxeBuilder from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures";

export async function openPlayground(page: Page, preset?: string) {
  await page.goto("./#/playground");
  if (preset) await page.getByLabel("Choose an example").selectOption(preset);
}

export function cell(page: Page, node: string, column: string): Locator {
  return page.locator(`tr[data-node="${node}"] [data-column="${column}"]`);
}

export function destination(page: Page): Locator {
  return page.locator(".headline .destination");
}

export function chipsOn(page: Page, node: string): Locator {
  return page.locator(`.node-card[data-node="${node}"] .chip`);
}

export async function editCell(page: Page, node: string, column: string, text: string) {
  await cell(page, node, column).getByRole("button").click();
  await cell(page, node, column).locator("input").fill(text);
  await page.keyboard.press("Enter");
}

/** Runs a command, or several as if pasted, and gives the last one's part of the transcript. */
export async function run(page: Page, commands: string): Promise<Locator> {
  const prompt = page.getByRole("textbox", { name: "Command" });
  await prompt.fill(commands);
  await prompt.press("Enter");
  await expect(page.locator(".busy")).toHaveCount(0);
  return page.locator(".terminal .exchange").last();
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).include(".workbench").analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** A Pod named `app`, with these lines at the end of its spec. */
export function pod(spec: string): string {
  return `apiVersion: v1\nkind: Pod\nmetadata:\n  name: app\nspec:\n  containers: [{name: app, image: nginx}]\n${spec}`;
}
