// Slips in the editor and in the table: where they are shown, and the click or key that mends them.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { cell, editCell, openPlayground, pod, run } from "./bench";
import { expect, setEditorText, test } from "./fixtures";
import { button } from "./learner";

const OPEN_QUOTE = readFileSync("crates/words/tests/slips/open-quote--line-8.yaml", "utf8");

const problems = (page: Page) => page.locator(".problems li");
const lines = (page: Page) => page.locator(".cm-line");

/** CodeMirror ignores Enter and the arrows for a moment after the list opens. */
async function listOffers(page: Page, option: string) {
  await expect(page.locator(".cm-tooltip-autocomplete li", { hasText: option })).toBeVisible();
  await page.waitForTimeout(200);
}

test("an unclosed quote is shown on its line, and one click closes it", async ({ page }) => {
  await openPlayground(page);
  await setEditorText(page, OPEN_QUOTE);
  await expect(problems(page)).toHaveText([/quotation mark is not closed.*line 8$/i]);
  await problems(page).getByRole("button", { name: "Add" }).click();
  await expect(problems(page)).toHaveCount(0);
});

test("one click mends the no-break spaces of every line", async ({ page }) => {
  await openPlayground(page);
  await setEditorText(page, OPEN_QUOTE.replace('"nginx', "nginx").replaceAll(" ", "\u00a0"));
  await expect(problems(page)).toHaveText([/no-break space.*27 lines/]);
  await page.getByRole("button", { name: "Use ordinary spaces everywhere" }).click();
  await expect(problems(page)).toHaveCount(0);
  expect(await (await run(page, "cat pod.yaml")).textContent()).toMatch(/^[^\u00a0]*image: nginx[^\u00a0]*$/);
});

test("Enter after a finished value makes a new line, and takes a completion only when it is wanted", async ({ page }) => {
  await openPlayground(page);
  await run(page, "kubectl label node node1 app=nginx1");
  const selector = pod("  nodeSelector:\n    app:");
  const typeValue = async () => {
    await setEditorText(page, selector);
    await page.keyboard.type(" nginx");
    await listOffers(page, "nginx1");
  };

  await typeValue();
  await page.keyboard.press("Enter");
  await expect(lines(page).nth(7)).toHaveText("    app: nginx");
  await expect(lines(page)).toHaveCount(9);
  for (const keys of [["Tab"], ["ArrowDown", "Enter"]]) {
    await typeValue();
    for (const key of keys) await page.keyboard.press(key);
    await expect(lines(page).last()).toHaveText("    app: nginx1");
  }

  await setEditorText(page, pod("  "));
  await page.keyboard.type("nodeNa");
  await listOffers(page, "nodeName");
  await page.keyboard.press("Enter");
  await expect(lines(page).last()).toHaveText("  nodeName: ");
});

test("a memory without its unit is pointed out, in the table and in a sheet", async ({ page }) => {
  await openPlayground(page);
  await editCell(page, "node1", "memory", "16");
  await expect(page.locator(".missing-unit")).toContainText("16 bytes; did you mean 16Gi?");
  await page.getByRole("button", { name: "Change to 16Gi" }).click();
  await expect(cell(page, "node1", "memory")).toContainText("16Gi");
  await expect(page.locator(".missing-unit")).toHaveCount(0);

  await button(page, "import").click();
  await page.locator("textarea[name=import]").fill("name,(memory)\nsmall,16\n");
  await expect(page.locator(".assumed")).toContainText("16 bytes; did you mean 16Gi?");
});
