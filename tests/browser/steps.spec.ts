// The step-through and a lesson's figure: by keyboard, as a screen reader hears them, and with or without motion.

import type { Page } from "@playwright/test";
import { destination, editorLines, expectAccessible, nodeCard, nodesPane } from "./bench";
import { expect, test } from "./fixtures";
import { button, lesson } from "./learner";

const said = (page: Page) => page.getByRole("group", { name: "The step on show" }).getByRole("status");
const lit = (page: Page) => editorLines(page).and(page.locator(".cm-linked"));

test("the first visit steps through by keyboard, says each step, and lights its lines", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 657 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./");
  await expect(said(page)).toContainText("app needs a node");
  await expect(destination(page)).toHaveText("no node yet");

  await button(page, "Next step").press("Enter");
  await expect(said(page)).toContainText("rules out node3");
  await expect(nodeCard(page, "node3")).toContainText("zone is north; needs east or west");
  await expect(lit(page)).toContainText(["key: zone"]);

  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(said(page)).toContainText("node preferences");
  await expect(lit(page).last()).toContainText("gpu");
  await expect(lit(page).last()).toBeInViewport({ ratio: 0.9 });
  await expectAccessible(page);

  await page.keyboard.press("Enter");
  await expect(said(page)).toContainText("node4 has the highest score");
  await expect(nodeCard(page, "node4")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Next step")).toBeFocused();

  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(said(page)).toContainText("Step 4 of 5");
  await page.reload();
  await expect(said(page)).toContainText("Step 4 of 5");
});

test("on a phone each step brings its node into sight, and keeps its sentence and its buttons there", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("./");
  await button(page, "Bind").click();
  await expect(said(page)).toContainText("node4 has the highest score");
  for (const part of [nodeCard(page, "node4"), said(page), button(page, "Back")]) await expect(part).toBeInViewport({ ratio: 0.95 });
});

test("Play runs to the end by itself", async ({ page }) => {
  await page.goto("./");
  await button(page, "Score").click();
  await button(page, "Play").click();
  await expect(button(page, "Play again")).toBeVisible({ timeout: 30_000 });
  await expect(destination(page)).toHaveText("node4");
});

test("Ask me first takes a guess, and says whether it was right", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await page.goto("./");
  await page.getByLabel("Ask me first").check();
  await expect(said(page)).toContainText("Which nodes will it rule out?");
  await nodeCard(page, "node2").getByRole("checkbox").press("Space");
  await expectAccessible(page);
  await button(nodesPane(page), "Check").click();
  await expect(said(page)).toContainText(/Not quite: you picked node2.*rules out node3/);
});

for (const [reducedMotion, moves] of [["no-preference", true], ["reduce", false]] as const) {
  test(`with reduced motion at ${reducedMotion}, the pod ${moves ? "glides" : "jumps"} to its node`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto("./");
    await expect(said(page)).toContainText("Step 1 of 5");
    // A stopped timeline keeps each animation where it can be counted.
    await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
    await button(page, "Bind").click();
    await expect(destination(page)).toHaveText("node4");
    const moving = () => nodeCard(page, "node4").locator("[data-pod]").evaluate((chip) => chip.getAnimations().length > 0);
    await expect.poll(moving).toBe(moves);
    const animations = await page.locator(".frame").evaluate((frame) => frame.getAnimations({ subtree: true }).length);
    expect(animations > 0).toBe(moves);
  });
}

test("a figure rests at its end, and steps through from its start", async ({ page }) => {
  await page.goto("./#/exercise/first-label");
  await expect(nodesPane(page)).toBeVisible();
  const caption = lesson(page).getByRole("figure").locator("figcaption");
  await expect(caption).toContainText("Only node-b can take video");
  await button(lesson(page), "Step through").press("Enter");
  await expect(caption).toContainText("video needs a node");
  await page.keyboard.press("Enter");
  await expect(caption).toContainText("rules out node-a");
});
