// The node table under a hand that slips: double clicks, refused values, and where the focus goes.

import {
  cell,
  destination,
  editCell,
  editor,
  exchanges,
  expectAccessible,
  fixes,
  nodeNames,
  openPlayground,
  pod,
  prompt,
  reasons,
  setEditorText,
  table,
} from "./bench";
import { expect, test } from "./fixtures";
import { button, dialog } from "./learner";

test("a double click on Remove deletes one node, and leaves the focus in the table", async ({ page }) => {
  await openPlayground(page);
  await cell(page, "node2", "Verdict").click();
  await button(page, "Remove").dblclick();
  await expect(nodeNames(page)).toHaveText(["node1", "node3", "node4"]);
  await expect(exchanges(page)).toHaveText([/^kubectl delete node node2/]);

  await cell(page, "node3", "Verdict").click();
  await button(page, "Remove").press("Enter");
  await expect(nodeNames(page)).toHaveText(["node1", "node4"]);
  await expect(table(page).locator(":focus")).toHaveCount(1);
});

for (const viewport of [{ width: 1440, height: 900 }, { width: 360, height: 740 }]) {
  test(`a refused cell keeps its text, with the reason under it, at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await openPlayground(page);
    if (viewport.width === 360) await button(page, "Nodes").click();
    const [field, refusal] = [table(page).getByRole("textbox"), table(page).getByRole("alert")];
    for (const [column, bad, reason, good] of [
      ["zone", "far east", /Invalid value|invalid label value/, "south"],
      ["Memory", "lots", /quantit/, "3Gi"],
      ["Node", "Big Node", /RFC 1123/, "node9"],
    ] as const) {
      await editCell(page, "node4", column, bad);
      await expect(field).toHaveAccessibleDescription(reason);
      await expect(field).toHaveValue(bad);
      await expect(field).toBeFocused();
      await expect(field).toBeInViewport({ ratio: 0.9 });
      await expect(refusal).toBeInViewport({ ratio: 0.9 });
      if (column === "zone") await expectAccessible(page);

      await field.fill(good);
      await field.press("Enter");
      await expect(refusal).toHaveCount(0);
      await expect(cell(page, column === "Node" ? good : "node4", column)).toContainText(good);
    }
  });
}

test("a refused taint keeps what was typed", async ({ page }) => {
  await openPlayground(page);
  const opener = cell(page, "node4", "Taints").getByRole("button");
  await opener.click();
  const [key, value, effect] = [page.getByLabel("Key", { exact: true }), page.getByLabel("Value (optional)"), page.getByLabel("Effect")];
  await key.fill("gpu");
  await value.fill("not valid!");
  await effect.selectOption("NoExecute");
  await button(page, "Add taint").click();
  await expect(dialog(page).getByRole("alert")).toContainText("not valid!");
  for (const [field, text] of [[key, "gpu"], [value, "not valid!"], [effect, "NoExecute"]] as const) await expect(field).toHaveValue(text);

  await value.fill("valid");
  await value.press("Enter");
  await expect(dialog(page)).toHaveCount(0);
  await expect(opener).toHaveText("gpu=valid:NoExecute");
  await expect(opener).toBeFocused();
});

test("Tab goes from a cell's field to the next cell, and Escape back to its own", async ({ page }) => {
  await openPlayground(page);
  const field = table(page).getByRole("textbox");
  const control = (node: string, column: string) => cell(page, node, column).getByRole("button");
  await control("node1", "zone").click();
  await expect(field).toBeFocused();
  await page.keyboard.type("south");
  await page.keyboard.press("Tab");
  await expect(control("node1", "disktype")).toBeFocused();
  await expect(control("node1", "zone")).toHaveText("south");

  await page.keyboard.type("nvme");
  await expect(field).toHaveValue("nvme");
  await page.keyboard.press("Escape");
  await expect(control("node1", "disktype")).toBeFocused();
  await expect(control("node1", "disktype")).toHaveText("ssd");

  await control("node1", "Memory").click();
  await field.press("Tab");
  await expect(control("node2", "Node")).toBeFocused();
  await page.keyboard.press("Enter");
  await field.press("Shift+Tab");
  await expect(control("node1", "Memory")).toBeFocused();
});

test("a new label's key is refused in its field, and Escape gives the focus to the table", async ({ page }) => {
  await openPlayground(page);
  await button(page, "Label").click();
  const key = page.getByRole("textbox", { name: "Label key" });
  await expect(key).toBeFocused();
  await page.keyboard.type("two words\n");
  await expect(key).toHaveAccessibleDescription(/can't be a label's key/);
  await expect(key).toHaveValue("two words");
  await page.keyboard.press("Escape");
  await expect(table(page).locator(":focus")).toHaveCount(1);
});

test("the focus stays among the reasons when a fix that has run is gone", async ({ page }) => {
  await openPlayground(page);
  await setEditorText(page, pod("  nodeSelector: {disktype: nvme}\n"));
  await button(fixes(page).filter({ hasText: "Label node" }).first(), "Run it").press("Enter");
  await expect(destination(page)).toHaveText(/^node\d$/);
  await expect(reasons(page)).toBeFocused();
});

test("Ctrl+Z undoes typing only where the text has the focus, and elsewhere the cluster's last step", async ({ page }) => {
  await openPlayground(page);
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("# mine");
  const box = page.getByLabel("Cordon node2");
  await box.check();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(box).not.toBeChecked();
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(box).toBeChecked();
  await prompt(page).press("ControlOrMeta+z");
  await expect(editor(page)).toContainText("# mine");

  await prompt(page).pressSequentially("kubectl get");
  await button(page, "Power off").click();
  await expect(button(page, "Power on")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(button(page, "Power off")).toBeVisible();
  await expect(prompt(page)).toHaveValue("kubectl get");

  await editor(page).press("ControlOrMeta+z");
  await expect(editor(page)).not.toContainText("# mine");
  await expect(box).toBeChecked();
});
