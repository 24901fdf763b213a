// Slips in the editor and in the table: where they are shown, and the click or key that mends them.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { cell, completions, editCell, editorLines, nodesPane, openPlayground, pod, problems, run, setEditorText } from "./bench";
import { expect, test } from "./fixtures";
import { button, importBox } from "./learner";

const OPEN_QUOTE = readFileSync("crates/words/tests/slips/open-quote--line-8.yaml", "utf8");

/** CodeMirror ignores Enter and the arrows for a moment after the list opens, which it tells by the date. */
async function listOffers(page: Page, option: string) {
  await expect(completions(page).getByRole("option", { name: option })).toBeVisible();
  await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + 1000);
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
  await page.clock.install();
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
  await expect(editorLines(page).nth(7)).toHaveText("    app: nginx");
  await expect(editorLines(page)).toHaveCount(9);
  for (const keys of [["Tab"], ["ArrowDown", "Enter"]]) {
    await typeValue();
    for (const key of keys) await page.keyboard.press(key);
    await expect(editorLines(page).last()).toHaveText("    app: nginx1");
  }

  await setEditorText(page, pod("  "));
  await page.keyboard.type("nodeNa");
  await listOffers(page, "nodeName");
  await page.keyboard.press("Enter");
  await expect(editorLines(page).last()).toHaveText("  nodeName: ");
});

test("a memory without its unit is pointed out, in the table and in a sheet", async ({ page }) => {
  await openPlayground(page);
  await editCell(page, "node1", "Memory", "16");
  const doubt = nodesPane(page).getByText("16 bytes; did you mean 16Gi?");
  await expect(doubt).toBeVisible();
  await page.getByRole("button", { name: "Change to 16Gi" }).click();
  await expect(cell(page, "node1", "Memory")).toContainText("16Gi");
  await expect(doubt).toHaveCount(0);

  await button(page, "Import").click();
  await importBox(page).fill("name,(memory)\nsmall,16\n");
  await expect(page.getByRole("region", { name: "Assumed" })).toContainText("16 bytes; did you mean 16Gi?");
});
