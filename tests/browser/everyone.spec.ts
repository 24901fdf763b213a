// For everyone: axe on every route, the course by keyboard alone, and a 360 px phone.

import AxeBuilder from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { ANSWERS } from "./answers";
import { expect, setEditorText, test } from "./fixtures";
import { button, editor, expectPassed, go, pick, useSolution } from "./learner";

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${page.url()} ${id}: ${html}`))).toEqual([]);
}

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
    await button(page, "import").click();
    await page.locator("textarea[name=import]").fill("name,zone\nnode1,east");
    await expect(page.locator(".understood")).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press("Escape");

    await go(page, "/exercise/zone-disktype-gpu");
    await button(page, "hint").click();
    await setEditorText(page, ANSWERS["ssd-only"]);
    await expect(page.locator(".failure").first()).toBeVisible();
    await expectAccessible(page);
    await useSolution(page);
    await expectPassed(page);
    await expectAccessible(page);
    await button(page, "share").click();
    await page.locator(".chooser summary").click();
    await expectAccessible(page);
    await page.keyboard.press("Escape");

    for (const route of ["/course", "/drills", "/drill/taints/easy/predict/1", "/share/1.eJ"]) {
      await arrive(page, route);
      await expectAccessible(page);
    }
    await page.setViewportSize({ width: 720, height: 560 });
    await page.goto("./?embed&exercises=first-label,ssd-only");
    await expect(page.locator(".exercise")).toBeVisible();
    await expectAccessible(page);
  });
}

test("the terminal, a pick and the editor all answer to the keyboard", async ({ page }) => {
  const { keyboard } = page;
  await page.goto("./?exercises=first-label,read-the-labels,ssd-only");
  await tabTo(page.getByRole("textbox", { name: "Command" }));
  await keyboard.type("kubectl label node worker2 disktype=ssd\n");
  await expect(page.locator("[data-announces=grade]")).toHaveText("Passed");
  await press(button(page, "next"), "Shift+Tab");

  await expect(page.locator("h1")).toBeFocused();
  await tabTo(page.locator('tr[data-node="node1"] input'));
  await keyboard.press("Space");
  for (const node of ["node2", "node3", "node4"]) {
    await keyboard.press("ArrowDown");
    await expect(page.getByLabel(`Pick ${node}`)).toBeFocused();
  }
  await keyboard.press("Space");
  await expect(page.locator("tr input:checked")).toHaveCount(2);
  await press(button(page, "check"), "Shift+Tab");
  await expectPassed(page);
  await press(button(page, "next"));

  await tabTo(editor(page));
  await keyboard.press("ControlOrMeta+a");
  await keyboard.insertText(ANSWERS["ssd-only"]);
  await expectPassed(page);
  await keyboard.press("Escape");
  await press(button(page, "next"), "Shift+Tab");
  await expect(page.locator(".course-progress")).toHaveText("3 of 3 passed");
});

test("the whole course can be walked and passed by keyboard", async ({ page }) => {
  test.slow();
  await page.goto("./#/course");
  await expect(page.locator(".chapter li").first()).toBeVisible();
  const total = await page.locator(".chapter li").count();
  await press(button(page, "start"));
  for (let number = 1; number <= total; number++) {
    await expect(page.locator(".trail-count")).toHaveText(`${number} / ${total}`);
    await expectPassed(page, false);
    await press(button(page, "solution"));
    await press(button(page, "use-solution"));
    await expectPassed(page);
    await press(button(page, "next"));
  }
  await expect(page.locator(".course-progress")).toHaveText(`${total} of ${total} passed`);
});

test("on a 360 px phone nothing scrolls sideways, and exercises can be passed", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const expectFits = async () => {
    const boxes = page.locator("html, .page, .side");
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
  await button(page, "check").click();
  await expectPassed(page);
  await expectAccessible(page);

  await arrive(page, "/exercise/ssd-only");
  await page.getByRole("button", { name: "YAML", exact: true }).click();
  await setEditorText(page, ANSWERS["ssd-only"]);
  await expect(page.locator(".workbench-foot .exercise-status")).toContainText("Passed");
  await expectFits();

  // System fonts differ in width, and readers may space the letters.
  await page.locator(".site-header").evaluate((header) => void (header.style.letterSpacing = "0.12em"));
  await expectFits();
});
