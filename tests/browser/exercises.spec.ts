// The course as a learner meets it: each kind of exercise, each language, help, and drills.

import { ANSWERS, podSelecting } from "./answers";
import { cell, destination, editCell, run } from "./bench";
import { expect, setEditorText, test } from "./fixtures";
import { button, editor, expectPassed, go, nodeRows, pick, useSolution } from "./learner";

const expression = (key: string, values: string) => `{matchExpressions: [{key: ${key}, operator: In, values: [${values}]}]}`;

test("zone-disktype-gpu is solved by typing, and graded on the way", async ({ page }) => {
  await page.goto("./#/exercise/zone-disktype-gpu");
  await expect(page.locator(".check[data-state=open]")).toHaveCount(2);
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+End");
  const type = async (...lines: string[]) => {
    for (const line of lines) {
      await page.keyboard.press("Shift+Home");
      await page.keyboard.type(`${line} \n`);
    }
  };
  await type(
    "  affinity:",
    "    nodeAffinity:",
    "      requiredDuringSchedulingIgnoredDuringExecution:",
    `        nodeSelectorTerms: [${expression("zone", "east, west")}]`,
  );
  await expect(page.locator(".check").first()).toHaveAttribute("data-state", "met");
  await expect(page.locator("[data-announces=grade]")).toContainText("1 of 2 met");

  await type(
    "      preferredDuringSchedulingIgnoredDuringExecution:",
    `      - {weight: 80, preference: ${expression("disktype", "ssd")}}`,
    `      - {weight: 20, preference: ${expression("gpu", '"yes"')}}`,
  );
  await expectPassed(page);
  await expect(page.locator("[data-announces=grade]")).toHaveText("Passed");
  await expect(destination(page)).toHaveText("node4");
  await expect(page.locator(".debrief .what-if")).toBeVisible();

  await editCell(page, "node4", "label:zone", "north");
  await expect(destination(page)).toHaveText("node1");
  await expectPassed(page);
});

test("a lucky answer gets its message and a counterexample, which loads and unloads", async ({ page }) => {
  await page.goto("./#/exercise/ssd-only");
  await expect(nodeRows(page).first()).toBeVisible();
  const own = await nodeRows(page).count();
  await setEditorText(page, podSelecting("kubernetes.io/hostname: node2"));
  await expect(page.locator(".mistake")).toContainText("by name");
  await button(page, "counterexample").click();
  await expect(page.locator(".counterexample")).toBeVisible();
  await expect(nodeRows(page)).not.toHaveCount(own);

  await setEditorText(page, ANSWERS["ssd-only"]);
  await expectPassed(page);
  await button(page, "leave-counterexample").click();
  await expect(nodeRows(page)).toHaveCount(own);
  await expect(editor(page)).toContainText("disktype: ssd");
});

test("a fix: hints come in steps, a reset can be undone, and the solution passes", async ({ page }) => {
  await page.goto("./#/exercise/quote-the-values");
  for (const count of [1, 2]) {
    await button(page, "hint").click();
    await expect(page.locator(".hint")).toHaveCount(count);
  }
  await setEditorText(page, "# my attempt");
  await button(page, "reset").click();
  await expect(editor(page)).not.toContainText("my attempt");
  await button(page, "undo-replace").click();
  await expect(editor(page)).toContainText("my attempt");

  await useSolution(page);
  await expectPassed(page);
  await go(page, "/course");
  await expect(page.locator(".course-progress")).toContainText(/^1 of/);
});

test("a cluster exercise, in Simplified Chinese, which a switch of language does not undo", async ({ page }) => {
  await page.goto("./?lang=zh-CN#/exercise/first-label");
  await expect(page.locator(".goal h2")).toContainText("目标");
  await editCell(page, "worker2", "label:disktype", "ssd");
  await expectPassed(page);

  await page.locator("select[name=language]").selectOption("en");
  await expect(page.locator("h1")).toHaveText("Your first label");
  await expectPassed(page);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(cell(page, "worker2", "label:disktype")).toContainText("ssd");
});

test.describe("in a browser set to Hong Kong Chinese", () => {
  test.use({ locale: "zh-HK" });

  test("a prediction gives nothing away until it is handed in", async ({ page }) => {
    await page.goto("./#/exercise/read-the-labels");
    await expect(page.locator(".goal h2")).toContainText("目標");
    await pick(page, "node1");
    await expect(destination(page)).toHaveCount(0);
    await button(page, "check").click();
    await expect(page.locator(".mistake")).toContainText("env: test");
    await expectPassed(page, false);

    await button(page, "again").click();
    await pick(page, "node1", "node4");
    await button(page, "check").click();
    await expectPassed(page);
    await expect(destination(page)).toBeVisible();
  });
});

test("a terminal exercise is graded on the cluster, not on what was typed", async ({ page }) => {
  await page.goto("./#/exercise/cordon-two");
  await run(page, "k cordon node02");
  await run(page, `kubectl patch node node01 -p '{"spec": {"unschedulable": true}}'`);
  await expectPassed(page, false);
  await run(page, "kubectl uncordon node03");
  await expectPassed(page);
});

test("a drill's address decides it, and a solved one is counted", async ({ page }) => {
  await page.goto("./#/drill/taints/medium/predict/42");
  const problem = async () => [await page.locator(".node-table").innerText(), await editor(page).innerText()];
  const first = await problem();
  await page.reload();
  await expect.poll(problem).toEqual(first);

  await button(page, "solution").click();
  const nodes = await page.locator(".solution pre").innerText();
  await page.keyboard.press("Escape");
  await pick(page, ...nodes.split(" "));
  await button(page, "check").click();
  await expectPassed(page);
  await button(page, "next").click();
  await expect(page).toHaveURL(/predict\/43$/);
  await expect.poll(problem).not.toEqual(first);

  await go(page, "/drills");
  await expect(page.locator("[data-topic=taints]")).toContainText("1 solved");
  await expect(page.locator(".topics"), "every topic has its text").not.toContainText("site-topic");
  await page.getByRole("button", { name: "Hard" }).click();
  await page.locator("[data-topic=node-affinity] a").last().click();
  await expect(page).toHaveURL(/node-affinity\/hard\/write\/\d+$/);
  await expectPassed(page, false);
  await useSolution(page);
  await expectPassed(page);
});

test("an assignment holds just its exercises, and names what the course lacks", async ({ page }) => {
  await page.goto("./?exercises=keep-off,nope,ssd-only");
  await expect(page.locator(".exercise")).toHaveAttribute("data-exercise", "keep-off");
  await expect(page.getByRole("alert")).toContainText("nope");
  await useSolution(page);
  await button(page, "next").click();
  await expect(page.locator(".exercise")).toHaveAttribute("data-exercise", "ssd-only");
  await button(page, "next").click();
  await expect(page.locator(".course-progress")).toHaveText("1 of 2 passed");

  for (const route of ["/exercise/nope", "/drill/taints/easy/predict/x", "/%E0%A4%A"]) {
    await go(page, route);
    await expect(page.locator("h1")).toHaveText("There is no such page");
  }
});
