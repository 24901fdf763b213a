// Work that takes seconds shows progress, leaves the page to the user, and can be stopped.

import type { Page } from "@playwright/test";
import { destination, openPlayground, pod, run } from "./bench";
import { expect, setEditorText, test } from "./fixtures";

/** It takes far longer than the few steps of a test, once a long file has earned it the budget. */
const ENDLESS = "for a in {1..9000}; do for b in {1..9000}; do kubectl label node node1 turn=$b --overwrite > /dev/null; done; done";

async function begin(page: Page, command: string) {
  const prompt = page.getByRole("textbox", { name: "Command" });
  await prompt.fill(command);
  await prompt.press("Enter");
  await expect(page.getByRole("progressbar", { name: "Working" })).toBeVisible();
  await expect(page.locator(".terminal")).toContainText(command);
}

test("typing is previewed during a long command, which Stop and Ctrl-C leave as a line to recall", async ({ page }) => {
  await openPlayground(page);
  await run(page, "for i in {1..10}; do seq 1 9000; done > long");
  await begin(page, ENDLESS);
  await setEditorText(page, pod("  nodeName: node3\n"));
  await expect(destination(page)).toHaveText("node3");

  const [prompt, stopped] = [page.getByRole("textbox", { name: "Command" }), page.locator(".exchange", { hasText: "You stopped" })];
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(stopped).toContainText(ENDLESS);
  await page.keyboard.press("ArrowUp");
  await expect(prompt).toHaveValue(ENDLESS);
  await prompt.press("Enter");
  await expect(page.getByRole("progressbar", { name: "Working" })).toBeVisible();
  await prompt.press("Control+c");
  await expect(stopped).toHaveCount(2);
  await expect(await run(page, "kubectl get nodes -l turn")).toContainText("No resources found");
  await expect(page.locator(".cm-content")).toContainText("nodeName: node3");

  await page.reload();
  await expect(page.locator(".terminal")).toContainText("No resources found");
  await expect(page.locator(".terminal")).not.toContainText("turn=");
});

test("what is typed during a long command outlasts it, and its draft opens again", async ({ page }) => {
  await openPlayground(page);
  await begin(page, "kubectl create deployment big --image=nginx --replicas=3000; echo done > note");
  await setEditorText(page, pod("  nodeName: nowhere\n"));
  await expect(page.locator(".busy")).toHaveCount(0, { timeout: 60_000 });
  await expect(page.locator(".cm-content")).toContainText("nodeName: nowhere");

  await page.reload();
  await page.locator(".cm-content").waitFor({ timeout: 60_000 });
  const output = await run(page, "cat *.yaml note; kubectl get pods --no-headers | wc -l");
  await expect(output).toContainText(/nodeName: nowhere\s+done\s+3000/);
});
