// "What if" on a phone, by keyboard alone.

import { expectAccessible } from "./bench";
import { expect, test } from "./fixtures";

test("a zone is lost, played and drained by keyboard on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("./#/exercise/survive-a-zone");
  const opener = page.getByRole("button", { name: "What if", exact: true });
  await opener.press("Enter");
  const panel = page.getByRole("dialog", { name: "What if" });
  const counts = panel.getByRole("row", { name: /^shop ends short/ }).getByRole("cell");
  await expect(counts).toHaveText(["4", "2", "3"]);
  await panel.getByRole("group", { name: "Cases" }).getByRole("button", { name: "west" }).press("Enter");
  await expect(counts).toHaveText(["4", "3", "3"]);

  const next = panel.getByRole("button", { name: "Next step" });
  await next.press("Enter");
  await expect(panel.getByRole("group", { name: "west1" })).toContainText("down");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(panel.getByRole("group", { name: "west1" })).toContainText("Terminating");
  await expect(next).toBeFocused();
  await expectAccessible(page);
  expect(await panel.locator(".dialog-body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);

  await panel.getByRole("button", { name: "Drain" }).press("Enter");
  await panel.getByLabel("Which nodes").selectOption("the nodes that match a selector");
  await panel.getByRole("textbox", { name: "Selector" }).pressSequentially("node/north1");
  await expect(panel.getByRole("heading", { name: /north1 is drained/ })).toBeVisible();
  await expect(panel.getByRole("textbox", { name: "Selector" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(opener).toBeFocused();
  await opener.press("Enter");
  await expect(panel.getByRole("textbox", { name: "Selector" })).toHaveValue("node/north1");
  await expect(panel.getByRole("button", { name: "Copy the answer" })).toBeVisible();
});
