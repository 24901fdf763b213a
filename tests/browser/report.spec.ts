// From a pasted dump or message to its cause, its fix and its lesson.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expectAccessible, nodesPane, openPlayground, reasons, report } from "./bench";
import { expect, test } from "./fixtures";
import { button, confirmImport, dialog, drop } from "./learner";

const entry = (page: Page, name: RegExp) => report(page).getByRole("group", { name });

test("a dump opens on its report, where a fix can be tried", async ({ page }) => {
  await openPlayground(page);
  await drop(page, "cluster.yaml", readFileSync("tests/dumps/bad-day.whole-dump.yaml", "utf8"));
  await confirmImport(page).click();
  await expect(nodesPane(page)).toContainText("10 pods are Pending, and 1 workload lacks pods");

  const nightly = entry(page, /nightly/);
  await nightly.getByText("Nearest miss, c1: cordoned").click();
  await expect(nightly).toContainText("1 node(s) were unschedulable");
  await expect(nightly).toContainText("spec.nodeSelector.pool: batch");
  const uncordon = nightly.getByRole("listitem").filter({ hasText: "kubectl uncordon c1" });
  await expect(uncordon).toBeVisible();
  await expectAccessible(page);
  await uncordon.getByRole("button", { name: "Try it here" }).click();
  await expect(nightly).toContainText("Here it goes to c1.");
  await expect(report(page)).toBeFocused();

  await entry(page, /train/).getByText("Nearest miss").click();
  await entry(page, /train/).getByRole("button", { name: "Show node by node" }).click();
  await expect(reasons(page)).toContainText("Your cluster says");
});

test("a bare message is explained in the dialog, and leads to a lesson", async ({ page }) => {
  await openPlayground(page);
  await button(page, "Import").click();
  await dialog(page).getByRole("textbox").fill("0/5 nodes are available: 5 node(s) didn't have free ports for the requested pod ports.");
  await expect(dialog(page)).toContainText("On 5 nodes, another pod holds a host port");
  await expect(confirmImport(page)).toBeDisabled();
  await expectAccessible(page);
  await dialog(page).getByRole("link", { name: /^Lesson/ }).click();
  await expect(page.getByRole("heading", { name: "A host port has room for one pod" })).toBeVisible();
  await expect(dialog(page)).toHaveCount(0);
});
