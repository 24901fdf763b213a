// Work that takes seconds shows progress, leaves the page to the user, and can be stopped.

import type { Page } from "@playwright/test";
import { destination, openPlayground, pod, run } from "./bench";
import { expect, setEditorText, test } from "./fixtures";

/** It takes far longer than the few steps of a test. */
const ENDLESS = "for n in {1..4000}; do kubectl label node node1 turn=$n --overwrite; kubectl get nodes -o yaml > all; done";

async function begin(page: Page, command: string) {
  const prompt = page.getByRole("textbox", { name: "Command" });
  await prompt.fill(command);
  await prompt.press("Enter");
  await expect(page.getByRole("progressbar", { name: "Working" })).toBeVisible();
  await expect(page.locator(".terminal")).toContainText(command);
}

test("typing is previewed during a long command, and Stop leaves no trace of the command", async ({ page }) => {
  await openPlayground(page);
  await begin(page, ENDLESS);
  await setEditorText(page, pod("  nodeName: node3\n"));
  await expect(destination(page)).toHaveText("node3");

  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.locator(".terminal")).not.toContainText("turn=");
  await expect(await run(page, "kubectl get nodes -l turn")).toContainText("No resources found");
  await expect(page.locator(".cm-content")).toContainText("nodeName: node3");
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
