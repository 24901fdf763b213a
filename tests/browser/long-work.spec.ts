// Work that takes seconds shows progress, leaves the page to the user, and can be stopped.

import type { Page } from "@playwright/test";
import { destination, editor, exchanges, openPlayground, pod, prompt, run, setEditorText, terminal, working } from "./bench";
import { expect, test } from "./fixtures";

/** It takes far longer than the few steps of a test, once a long file has earned it the budget. */
const ENDLESS = "for a in {1..9000}; do for b in {1..9000}; do kubectl label node node1 turn=$b --overwrite > /dev/null; done; done";

async function begin(page: Page, command: string) {
  await prompt(page).fill(command);
  await prompt(page).press("Enter");
  await expect(working(page).getByRole("progressbar")).toBeVisible();
  await expect(terminal(page)).toContainText(command);
}

test("typing is previewed during a long command, which Stop and Ctrl-C leave as a line to recall", async ({ page }) => {
  await openPlayground(page);
  await run(page, "for i in {1..10}; do seq 1 9000; done > long");
  await begin(page, ENDLESS);
  await setEditorText(page, pod("  nodeName: node3\n"));
  await expect(destination(page)).toHaveText("node3");

  const stopped = exchanges(page).filter({ hasText: "You stopped" });
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(stopped).toContainText(ENDLESS);
  await page.keyboard.press("ArrowUp");
  await expect(prompt(page)).toHaveValue(ENDLESS);
  await prompt(page).press("Enter");
  await expect(working(page).getByRole("progressbar")).toBeVisible();
  await prompt(page).press("Control+c");
  await expect(stopped).toHaveCount(2);
  await expect(await run(page, "kubectl get nodes -l turn")).toContainText("No resources found");
  await expect(editor(page)).toContainText("nodeName: node3");

  await page.reload();
  await expect(terminal(page)).toContainText("No resources found");
  await expect(terminal(page)).not.toContainText("turn=");
});

test("what is typed during a long command outlasts it, and its draft opens again", async ({ page }) => {
  await openPlayground(page);
  await begin(page, "kubectl create deployment big --image=nginx --replicas=3000; echo done > note");
  await setEditorText(page, pod("  nodeName: nowhere\n"));
  await expect(working(page)).toHaveCount(0, { timeout: 60_000 });
  await expect(editor(page)).toContainText("nodeName: nowhere");

  await page.reload();
  await editor(page).waitFor({ timeout: 60_000 });
  const output = await run(page, "cat *.yaml note; kubectl get pods --no-headers | wc -l");
  await expect(output).toContainText(/nodeName: nowhere\s+done\s+3000/);
});

test("output of 30,000 lines is all there, in order, with its end in sight", async ({ page }) => {
  await openPlayground(page);
  const output = (await run(page, "for i in {1..4}; do seq ${i}0001 ${i}7500; done")).locator("pre").last();
  const lines = [1, 2, 3, 4].flatMap((round) => Array.from({ length: 7500 }, (_, index) => `${round * 10_000 + index + 1}\n`));
  await expect.poll(async () => (await output.textContent())?.trimEnd() === lines.join("").trimEnd()).toBe(true);
  await expect(prompt(page)).toBeInViewport();

  // The middle of it is as far down as its lines are, and is laid out once it is scrolled to.
  await terminal(page).locator(".terminal").evaluate((screen) => void (screen.scrollTop = (screen.scrollHeight * 15_100) / 30_000));
  const middle = output.locator(".output-page").filter({ hasText: "30100" });
  await expect(middle).toBeInViewport();
  await expect.poll(() => middle.innerText()).toContain("30100");
});

test("a command's output starts in sight after a wide table was scrolled sideways", async ({ page }) => {
  await openPlayground(page);
  const screen = terminal(page).locator(".terminal");
  const scrolledBy = () => screen.evaluate(({ scrollLeft }) => scrollLeft);
  await (await run(page, "kubectl get nodes -o wide --show-labels")).hover();
  await page.mouse.wheel(300, 0);
  await expect.poll(scrolledBy).toBe(300);
  await run(page, "kubectl version");
  await expect.poll(scrolledBy).toBe(0);
});
