// The course as a learner meets it: each kind of exercise, each language, help, and drills.

import { expectExercise, podSelecting, solve } from "./answers";
import { cell, destination, editCell, editor, nodeNames, run, setEditorText, table } from "./bench";
import { expect, test } from "./fixtures";
import {
  button,
  expectPassed,
  expectProgress,
  go,
  goal,
  grade,
  heading,
  lesson,
  main,
  next,
  notice,
  pick,
  readSolution,
  useSolution,
} from "./learner";

const expression = (key: string, values: string) => `{matchExpressions: [{key: ${key}, operator: In, values: [${values}]}]}`;

test("zone-disktype-gpu is solved by typing, and graded on the way", async ({ page }) => {
  await page.goto("./#/exercise/zone-disktype-gpu");
  await expect(goal(page).getByRole("img", { name: "To do" })).toHaveCount(2);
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
  await expect(goal(page).getByRole("img").first()).toHaveAccessibleName("Met");
  await expect(grade(page)).toContainText("1 of 2 met");

  await type(
    "      preferredDuringSchedulingIgnoredDuringExecution:",
    `      - {weight: 80, preference: ${expression("disktype", "ssd")}}`,
    `      - {weight: 20, preference: ${expression("gpu", '"yes"')}}`,
  );
  await expectPassed(page);
  await expect(grade(page)).toHaveText("Passed");
  await expect(destination(page)).toHaveText("node4");
  await expect(page.getByRole("region", { name: "What if" })).toBeVisible();

  await editCell(page, "node4", "zone", "north");
  await expect(destination(page)).toHaveText("node1");
  await expectPassed(page);

  await setEditorText(page, podSelecting("zone: nowhere"));
  await expect(goal(page)).toContainText("Free play");
  await expect(goal(page).getByRole("img", { name: "Not met" })).toHaveCount(0);
  await button(page, "Back to my answer").click();
  await expect(editor(page)).toContainText("weight: 80");
});

test("a lucky answer gets its message and a counterexample, which is only to look at", async ({ page }) => {
  await page.goto("./#/exercise/ssd-only");
  await expect(nodeNames(page).first()).toBeVisible();
  const own = await nodeNames(page).count();
  await setEditorText(page, podSelecting("kubernetes.io/hostname: node2"));
  await expect(goal(page)).toContainText("by name");
  await button(page, "Show that cluster").click();
  await expect(notice(page, "your answer on another cluster")).toBeVisible();
  await expect(nodeNames(page)).not.toHaveCount(own);
  await expect(goal(page)).toContainText("by name");
  await expect(editor(page)).toHaveAttribute("aria-readonly", "true");
  await setEditorText(page, "# ignored");
  await expect(editor(page)).toContainText("hostname: node2");

  await button(page, "Back to my work").click();
  await expect(nodeNames(page)).toHaveCount(own);
  await expect(editor(page)).toContainText("hostname: node2");
  await solve(page, "ssd-only");
});

test("a fix: hints come in steps, a reset can be undone, and the solution passes", async ({ page }) => {
  await page.goto("./#/exercise/quote-the-values");
  for (const count of [1, 2]) {
    await button(page, /^Hint/).click();
    await expect(lesson(page).getByText(/^Hint \d$/)).toHaveCount(count);
  }
  await setEditorText(page, "# my attempt");
  await button(page, "Reset").click();
  await expect(editor(page)).not.toContainText("my attempt");
  await button(page, "Bring it back").click();
  await expect(editor(page)).toContainText("my attempt");

  await useSolution(page);
  await expectPassed(page);
  await go(page, "/course");
  await expectProgress(page, 1);
});

test("a cluster exercise, in Simplified Chinese, which a switch of language does not undo", async ({ page }) => {
  await page.goto("./?lang=zh-CN#/exercise/first-label");
  await expect(goal(page).getByRole("heading")).toContainText("目标");
  await editCell(page, "worker2", "disktype", "ssd");
  await expectPassed(page);

  await page.getByRole("combobox", { name: "语言" }).selectOption("en");
  await expect(heading(page)).toHaveText("Your first label");
  await expectPassed(page);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(cell(page, "worker2", "disktype")).toContainText("ssd");
});

test.describe("in a browser set to Hong Kong Chinese", () => {
  test.use({ locale: "zh-HK" });

  test("a prediction gives nothing away until it is handed in", async ({ page }) => {
    await page.goto("./#/exercise/read-the-labels");
    await expect(goal(page).getByRole("heading")).toContainText("目標");
    await pick(page, "node1");
    await expect(destination(page)).toHaveCount(0);
    await button(page, "送出").click();
    await expect(goal(page)).toContainText("env: test");
    await expectPassed(page, false);

    await button(page, "再試一次").click();
    await pick(page, "node1", "node4");
    await button(page, "送出").click();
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
  const problem = async () => [await table(page).innerText(), await editor(page).innerText()];
  const first = await problem();
  await page.reload();
  await expect.poll(problem).toEqual(first);

  await pick(page, ...(await readSolution(page)).trim().split(" "));
  await button(page, "Check").click();
  await expectPassed(page);
  await next(page).click();
  await expect(page).toHaveURL(/predict\/43$/);
  await expect.poll(problem).not.toEqual(first);

  await go(page, "/drills");
  await expect(page.getByRole("region", { name: /^Taints/ })).toContainText("1 solved");
  await expect(main(page), "every topic has its text").not.toContainText("-about");
  await page.getByRole("button", { name: "Hard" }).click();
  await page.getByRole("link", { name: "Write: Required node affinity" }).click();
  await expect(page).toHaveURL(/node-affinity\/hard\/write\/\d+$/);
  await expectPassed(page, false);
  await useSolution(page);
  await expectPassed(page);
});

test("an assignment holds just its exercises, and names what the course lacks", async ({ page }) => {
  await page.goto("./?exercises=keep-off,nope,ssd-only");
  await expectExercise(page, "keep-off");
  await expect(page.getByRole("alert")).toContainText("nope");
  await useSolution(page);
  await next(page).click();
  await expectExercise(page, "ssd-only");
  // The link named no exercise, and by now it would open the second.
  await page.reload();
  await expectExercise(page, "ssd-only");
  await page.goBack();
  await expectExercise(page, "keep-off");
  await page.goForward();
  await expectExercise(page, "ssd-only");
  await next(page).click();
  await expectProgress(page, 1, 2);

  for (const route of ["/exercise/nope", "/drill/taints/easy/predict/x", "/%E0%A4%A"]) {
    await go(page, route);
    await expect(heading(page)).toHaveText("There is no such page");
  }
});
