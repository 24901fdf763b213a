// A node table of more rows than are drawn, whose order follows the verdicts.

import type { Locator, Page } from "@playwright/test";
import { cell, drawn, editCell, exchanges, nodeNames, openPlayground, pod, run, setEditorText, table, terminal } from "./bench";
import { expect, test } from "./fixtures";
import { button } from "./learner";

const scroller = (page: Page): Locator => page.locator(".node-scroll");

async function scrollBy(page: Page, pixels: number, until: string) {
  await scroller(page).hover();
  await page.mouse.wheel(0, pixels);
  await expect(cell(page, until, "Node")).toBeInViewport();
}

test.beforeEach(async ({ page }) => {
  await openPlayground(page);
  const node = (number: number) => `{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "spare${1000 + number}"}}`;
  const nodes = Array.from({ length: 200 }, (_, number) => node(number)).join(",");
  await run(page, `kubectl create -f - <<'EOF'\n{"apiVersion": "v1", "kind": "List", "items": [${nodes}]}\nEOF`);
  await expect(table(page)).toHaveAttribute("aria-rowcount", "205");
});

test("a large cluster draws only the rows in sight", async ({ page }) => {
  const rows = nodeNames(page);
  expect(await rows.count()).toBeLessThan(30);
  await expect(rows.last()).not.toBeInViewport();
  await expect(rows.first()).toContainText("node4");
  await rows.first().hover();
  await page.mouse.wheel(0, 100_000);
  await expect(cell(page, "spare1199", "Node")).toBeInViewport();
  await page.getByLabel("Name or label").fill("zone=east");
  await expect(nodeNames(page)).toHaveText(["node4", "node1"]);

  // The rows stay in place when other nodes come into sight, and each answers for its new node.
  await page.getByLabel("Name or label").fill("spare10");
  await expect(rows.first()).toHaveText("spare1000");
  await page.getByLabel("Name or label").fill("spare11");
  await expect(rows.first()).toHaveText("spare1100");
  await page.getByLabel("Cordon spare1102").check();
  await expect(terminal(page)).toContainText("node/spare1102 cordoned");
  await page.getByLabel("Name or label").fill("spare10");
  await expect(rows.first()).toHaveText("spare1000");
  await expect(table(page).getByRole("checkbox", { checked: true })).toHaveCount(0);
});

test("a node stays under the pointer and keeps the focus when an edit changes its verdict", async ({ page }) => {
  const box = page.getByLabel("Cordon node4");
  await box.scrollIntoViewIfNeeded();
  const place = await box.boundingBox();
  await box.click();
  await expect(cell(page, "node4", "Taints")).toContainText("unschedulable");
  expect(await box.boundingBox()).toEqual(place);
  await page.keyboard.press("Space");
  await expect(exchanges(page).last()).toContainText("node/node4 uncordoned");
  await expect(box).toBeFocused();

  await cell(page, "node4", "zone").getByRole("button").click();
  await page.keyboard.type("north");
  await editCell(page, "node1", "zone", "south");
  await expect(cell(page, "node4", "zone")).toHaveText("north");
  await expect(cell(page, "node1", "zone")).toHaveText("south");
  await expect(nodeNames(page).first()).toHaveText("node4");
  await button(page, "Best first").click();
  await expect(nodeNames(page).first()).toHaveText("node2");
});

test("scrolling leaves a half-typed value and the focus as they are", async ({ page }) => {
  await cell(page, "node1", "zone").getByRole("button").click();
  await page.keyboard.type("so");
  await scrollBy(page, 100_000, "spare1199");
  await expect(exchanges(page)).toHaveCount(1);
  await page.keyboard.type("uth");
  await page.keyboard.press("Enter");
  await expect(cell(page, "node1", "zone")).toHaveText("south");

  await scrollBy(page, 100_000, "spare1199");
  await page.keyboard.press("ArrowUp");
  await expect(cell(page, "node4", "zone").getByRole("button")).toBeFocused();
  await page.keyboard.press("Control+End");
  await expect(cell(page, "spare1199", "zone").getByRole("button")).toBeFocused();
  await expect(cell(page, "spare1199", "zone")).toBeInViewport();
  await page.keyboard.press("Control+Home");
  await expect(cell(page, "node4", "zone")).toBeInViewport();
});

test("editing the pod shows the best nodes, wherever the selected one goes", async ({ page }) => {
  await cell(page, "node4", "Verdict").click();
  await setEditorText(page, pod("  nodeSelector: {zone: north}\n"));
  await expect(nodeNames(page).first()).toHaveText("node3");
  await drawn(page);
  expect(await scroller(page).evaluate(({ scrollTop }) => scrollTop)).toBe(0);
});

test("Remove leaves the table where it is, and Ctrl+Z brings the node back in its place", async ({ page }) => {
  await scrollBy(page, 3600, "spare1100");
  await cell(page, "spare1100", "Verdict").click();
  const place = await cell(page, "spare1100", "Node").boundingBox();
  await button(page, "Remove").click();
  await expect(cell(page, "spare1101", "Verdict")).toBeFocused();
  expect(await cell(page, "spare1101", "Node").boundingBox()).toEqual(place);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(cell(page, "spare1100", "Verdict")).toBeFocused();
  expect(await cell(page, "spare1100", "Node").boundingBox()).toEqual(place);
});
