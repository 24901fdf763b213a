// For everyone: axe on every route, the course by keyboard alone, and a 360 px phone.

import type { Locator, Page } from "@playwright/test";
import { ANSWERS } from "./answers";
import { editor, expectAccessible, prompt, setEditorText, table } from "./bench";
import { expect, test } from "./fixtures";
import {
  button,
  choice,
  expectPassed,
  expectProgress,
  go,
  goal,
  grade,
  heading,
  importBox,
  lesson,
  link,
  main,
  next,
  pick,
  showVersions,
  takeSolution,
  trail,
  useSolution,
} from "./learner";

async function arrive(page: Page, route: string) {
  const title = await page.title();
  await go(page, route);
  await expect(page).not.toHaveTitle(title);
}

/** Presses Tab until the focus is on `target`, which fails if it can't be reached or the focus is trapped. */
async function tabTo(target: Locator, key = "Tab") {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`Tab never reached ${target}`);
}

async function press(target: Locator, key = "Tab") {
  await tabTo(target, key);
  await target.page().keyboard.press("Enter");
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing on any route, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.goto("./");
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await expectAccessible(page);
    await button(page, "Import").click();
    await importBox(page).fill("name,zone\nnode1,east");
    await expect(page.getByRole("region", { name: "Understood" })).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press("Escape");

    await go(page, "/exercise/zone-disktype-gpu");
    await button(page, /^Hint/).click();
    await setEditorText(page, ANSWERS["ssd-only"]);
    await expect(goal(page).getByRole("img", { name: "Not met" }).first()).toBeVisible();
    await expectAccessible(page);
    await useSolution(page);
    await expectPassed(page);
    await expectAccessible(page);
    await showVersions(page);
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await button(page, "Share").click();
    await page.getByText(/exercises? chosen$/).click();
    await expectAccessible(page);
    await page.keyboard.press("Escape");

    for (const route of ["/course", "/glossary", "/drills", "/drill/taints/easy/predict/1", "/share/1.eJ"]) {
      await arrive(page, route);
      await expectAccessible(page);
    }
    await page.setViewportSize({ width: 720, height: 560 });
    await page.goto("./?embed&exercises=first-label,ssd-only");
    await expect(goal(page)).toBeVisible();
    await expectAccessible(page);
  });
}

test("the terminal, a pick and the editor all answer to the keyboard", async ({ page }) => {
  const { keyboard } = page;
  await page.goto("./?exercises=first-label,read-the-labels,ssd-only");
  await press(button(page, "Show everything"));
  await tabTo(prompt(page));
  await keyboard.type("kubectl label node worker2 disktype=ssd\n");
  await expect(grade(page)).toHaveText("Passed");
  await press(next(page), "Shift+Tab");

  await expect(heading(page)).toBeFocused();
  await tabTo(choice(page, "node1"));
  await keyboard.press("Space");
  for (const node of ["node2", "node3", "node4"]) {
    await keyboard.press("ArrowDown");
    await expect(page.getByLabel(`Pick ${node}`)).toBeFocused();
  }
  await keyboard.press("Space");
  await expect(table(page).getByRole("checkbox", { checked: true })).toHaveCount(2);
  await press(button(page, "Check"), "Shift+Tab");
  await expectPassed(page);
  await press(next(page));

  await tabTo(editor(page));
  await keyboard.press("ControlOrMeta+a");
  await keyboard.insertText(ANSWERS["ssd-only"]);
  await expectPassed(page);
  await keyboard.press("Escape");
  await press(next(page), "Shift+Tab");
  await expectProgress(page, 3, 3);
});

test("the whole course can be walked and passed by keyboard", async ({ page }) => {
  test.slow();
  await page.goto("./#/course");
  const exercises = main(page).getByRole("listitem").filter({ has: page.locator("a[href^='#/exercise/']") });
  await expect(exercises.first()).toBeVisible();
  const total = await exercises.count();
  await press(link(page, "Start the course"));
  for (let number = 1; number <= total; number++) {
    await expect(trail(page).getByText(`${number} / ${total}`, { exact: true })).toBeVisible();
    await expectPassed(page, false);
    await press(button(page, "Solution"));
    await press(takeSolution(page));
    await expectPassed(page);
    await press(next(page));
  }
  await expectProgress(page, total, total);
});

test("on a 360 px phone nothing scrolls sideways, and exercises can be passed", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const expectFits = async () => {
    const boxes = page.locator("html").or(main(page)).or(lesson(page));
    const spills = await boxes.evaluateAll((all) => all.map((box) => box.scrollWidth - box.clientWidth));
    expect(Math.max(...spills), page.url()).toBe(0);
  };
  await page.goto("./#/drills");
  await expect(page).toHaveTitle(/^Drills/);
  for (const route of ["/playground", "/course", "/drills", "/exercise/read-the-labels"]) {
    await arrive(page, route);
    await expectFits();
  }
  await page.getByRole("button", { name: "Nodes", exact: true }).click();
  await pick(page, "node1", "node4");
  await button(page, "Check").click();
  await expectPassed(page);
  await expectAccessible(page);

  await arrive(page, "/exercise/ssd-only");
  await page.getByRole("button", { name: "YAML", exact: true }).click();
  await setEditorText(page, ANSWERS["ssd-only"]);
  await expect(goal(page).getByText("Solved alone")).toBeInViewport();
  await expectFits();
  await button(goal(page), "See why").click();
  await expect(lesson(page).getByRole("heading", { name: "Why it works" })).toBeInViewport();
  await expect(next(page)).toBeInViewport();

  // System fonts differ in width, and readers may space the letters.
  await page.getByRole("banner").evaluate((header) => void (header.style.letterSpacing = "0.12em"));
  await expectFits();
});
