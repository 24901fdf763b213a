// Each form of exercise and drill, answered as a person would: by clicks, taps and keys alone.

import type { Page } from "@playwright/test";
import { expectExercise } from "./answers";
import { cell, destination, editor, prompt, setEditorText, table } from "./bench";
import { expect, test } from "./fixtures";
import { button, choice, expectPassed, go, goal, readSolution, TOPICS } from "./learner";

async function handIn(page: Page, passes: boolean) {
  await button(page, "Check").click();
  await expect(destination(page)).toBeVisible();
  await expectPassed(page, passes);
}

async function typeCommand(page: Page, command: string) {
  await prompt(page).click();
  await page.keyboard.type(`${command}\n`);
}

test("one node is picked by a click, and another click changes the pick", async ({ page }) => {
  await page.goto("./#/exercise/outweighed");
  await choice(page, "node3").click();
  await expect(choice(page, "node3")).toBeChecked();
  await choice(page, "node1").click();
  await expect(choice(page, "node3")).not.toBeChecked();
  await handIn(page, false);
  await expect(goal(page)).toContainText("only 4 points");

  await button(page, "Try again").click();
  await cell(page, "node2", "Pick").locator("label").click({ position: { x: 38, y: 3 } });
  await handIn(page, true);
});

test("nodes are picked with the arrow keys and Space", async ({ page }) => {
  const answers = { outweighed: ["node2"], "read-the-labels": ["node1", "node4"] };
  for (const [id, nodes] of Object.entries(answers)) {
    await page.goto(`./#/exercise/${id}`);
    await expectExercise(page, id);
    await choice(page, "node1").focus();
    for (let row = 1; nodes.length > 0; row++) {
      await expect(choice(page, `node${row}`)).toBeFocused();
      if (nodes[0] === `node${row}`) {
        await page.keyboard.press("Space");
        await expect(choice(page, nodes.shift()!)).toBeChecked();
      }
      await page.keyboard.press("ArrowDown");
    }
    await handIn(page, true);
  }
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("one node is picked by a tap", async ({ page }) => {
    await page.goto("./#/exercise/outweighed");
    await page.getByRole("button", { name: "Nodes", exact: true }).tap();
    await choice(page, "node2").tap();
    await handIn(page, true);
  });
});

test("no node is an answer too", async ({ page }) => {
  await page.goto("./#/exercise/pods-not-nodes");
  await button(page, "No node").click();
  await expectPassed(page);
});

test("a cordon that is ticked and unticked is forgiven, and a wrong node has a way out", async ({ page }) => {
  await page.goto("./#/exercise/first-label");
  const label = async (node: string, value: string) => {
    await cell(page, node, "disktype").getByRole("button").click();
    await expect(table(page).getByRole("textbox")).toBeFocused();
    await page.keyboard.type(`${value}\n`);
  };
  await button(page, "Show everything").click();
  await page.getByLabel("Cordon worker2").click();
  await expect(goal(page)).toContainText("Change it back");
  await page.getByLabel("Cordon worker2").click();
  await expect(page.getByLabel("Cordon worker2")).not.toBeChecked();

  await label("worker3", "ssd");
  await expect(goal(page)).toContainText("Undo back to before");
  await page.getByRole("button", { name: "Undo" }).click();
  await label("worker2", "ssd");
  await expectPassed(page);
});

test("a manifest is mended by keys", async ({ page }) => {
  await page.goto("./#/exercise/one-dash-too-many");
  await editor(page).getByText("Exists").click();
  for (const key of ["Home", "Delete", "Space"]) await page.keyboard.press(key);
  await expectPassed(page);
});

test("a terminal task is typed", async ({ page }) => {
  await page.goto("./#/exercise/budget-blocks-drain");
  await typeCommand(page, "k scale deploy checkout --replicas=2");
  await expect(goal(page)).toContainText("node1 is not cordoned");
  await typeCommand(page, "k drain node1");
  await expectPassed(page);
});

test("a drill of each topic is predicted by clicks, and written into the editor", async ({ page }) => {
  await page.goto("./#/drills");
  for (const topic of TOPICS) {
    await go(page, `/drill/${topic}/medium/predict/7`);
    await expect(goal(page).getByRole("heading")).toContainText("Predict");
    for (const node of (await readSolution(page)).trim().split(" ")) await choice(page, node).click();
    await handIn(page, true);

    await go(page, `/drill/${topic}/medium/write/7`);
    await expect(goal(page).getByRole("heading")).toContainText("Write");
    const manifest = await readSolution(page);
    await expectPassed(page, false);
    await setEditorText(page, manifest);
    await expectPassed(page);
  }
});
