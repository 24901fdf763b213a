// The Scheduler panel by mouse and by keyboard, and disks on a phone.

import type { Page } from "@playwright/test";
import { chipsOn, exchanges, expectAccessible, nodesPane, openPlayground } from "./bench";
import { expect, test } from "./fixtures";
import { button } from "./learner";

const spreading = (page: Page) => page.getByRole("slider", { name: /^PodTopologySpread/ });

test("a drag moves the pods before it ends, and is one command", async ({ page }) => {
  await openPlayground(page, "packing");
  await button(page, "Scheduler").click();
  await button(page, "Pack").click();
  await expect(chipsOn(page, "node1")).toHaveCount(7);

  const track = (await spreading(page).boundingBox())!;
  const y = track.y + track.height / 2;
  await page.mouse.move(track.x + track.width * 0.8, y);
  await page.mouse.down();
  await page.mouse.move(track.x, y, { steps: 8 });
  await expect(chipsOn(page, "node1")).toHaveCount(8);
  await page.mouse.up();
  await expect(exchanges(page)).toHaveCount(2);
  const configuration = exchanges(page).last().getByText("schedulerName: packer");
  await expect(configuration).toBeHidden();
  await exchanges(page).last().getByText("kube-scheduler --config").click();
  await expect(configuration).toBeVisible();
  await expectAccessible(page);

  await button(page, "Undo").click();
  await expect(spreading(page)).toHaveValue("2");
});

test("on a phone the panel works by keyboard, and a disk fits its zone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openPlayground(page, "disk");
  await button(page, "Nodes").click();
  await expect(nodesPane(page).getByRole("group", { name: "Disks" })).toBeInViewport({ ratio: 1 });

  await button(page, "Scheduler").press("Enter");
  await spreading(page).press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(spreading(page)).toHaveAttribute("aria-valuetext", "off");
  await expect(spreading(page)).toBeFocused();
  await expect(chipsOn(page, "a1")).toBeInViewport();
  await expectAccessible(page);
});
