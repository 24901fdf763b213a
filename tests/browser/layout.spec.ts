// The layout rule: on a small laptop and on a phone, in every exercise and language, the goal and its verdict are in
// sight, once, and no text is cut off or hidden.

import type { Page } from "@playwright/test";
import { table } from "./bench";
import { type Exercise, exercises } from "./course";
import { expect, test } from "./fixtures";
import { layoutFaults, visibleControls } from "./geometry";
import { goal, TOPICS } from "./learner";

const SCREENS = { laptop: { width: 1366, height: 657 }, phone: { width: 360, height: 640 } };

interface Place {
  route: string;
  kind: Exercise["kind"];
}

/**
 * Measures each tab of an exercise as it starts, with a wrong answer, and with the solution. It runs in the page, since
 * thousands of clicks from outside would take many minutes.
 */
async function playInPage([{ route, kind }, measure]: readonly [Place, () => string[]]): Promise<string[]> {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const drawn = (selector: string) => all(selector).find((element) => element.checkVisibility());
  const nextTask = () => new Promise((resolve) => setTimeout(resolve));
  // Yew draws a long change over several tasks, and the editor and the table measure themselves in the frame after.
  let hasChanged = false;
  const watcher = new MutationObserver(() => void (hasChanged = true));
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  const until = async (what: string, isSo: () => unknown) => {
    for (const deadline = Date.now() + 30_000; ; ) {
      await nextTask();
      hasChanged = false;
      await new Promise(requestAnimationFrame).then(nextTask);
      if (!hasChanged && isSo() && !drawn(".busy")) return;
      if (Date.now() > deadline) throw new Error(`${route}: waited in vain for ${what}`);
    }
  };
  const faults: string[] = [];
  const onEachTab = async (act: (tab: string) => unknown) => {
    const tabs = all(".workbench-bar > .segments > button");
    if (tabs.length === 0) await act("all panes");
    const inFront = tabs.filter((tab) => tab.ariaPressed === "true");
    for (const tab of new Set([...inFront, ...tabs])) {
      if (tab.ariaPressed !== "true") {
        tab.click();
        await until("a tab", () => tab.ariaPressed === "true");
      }
      if ((await act(tab.innerText)) === true) return;
    }
  };
  const look = (state: string) => onEachTab((tab) => void faults.push(...measure().map((fault) => `${route}, ${state}, ${tab}: ${fault}`)));

  const before = drawn(".goal");
  location.hash = route;
  await until("the exercise", () => drawn(".goal") && drawn(".goal") !== before);
  await look("at the start");

  const enter = (field: HTMLElement, text: string) => {
    field.focus();
    document.execCommand("insertText", false, text);
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  };
  const places = { write: ".cm-content", fix: ".cm-content", cluster: ".cell.editable", terminal: ".prompt textarea", predict: ".prediction > button + button" };
  let hasAnswered = false;
  await onEachTab(async () => {
    const place = drawn(places[kind]);
    if (!place) return false;
    place.click();
    if (kind === "cluster") await until("a field", () => drawn(".inline-field"));
    const text = { write: "# mine\n", fix: "# mine\n", cluster: "3", terminal: "kubectl label nodes --all mine=yes", predict: "" }[kind];
    if (text) enter(drawn(".inline-field") ?? place, text);
    return (hasAnswered = true);
  });
  if (hasAnswered) {
    await until("a grade", () => drawn(".failure, .goal.passed"));
    await look("with a wrong answer");
  }

  // Of the buttons under the lesson, Solution is the first that is never spent.
  all(".lesson-foot > button:not([aria-disabled])")[0]?.click();
  await until("the solution", () => drawn("dialog .primary"));
  drawn("dialog .primary")?.click();
  await until("a pass", () => drawn(".goal.passed") && !drawn("dialog"));
  await look("with the solution");
  watcher.disconnect();
  return faults;
}

async function play(page: Page, language: string, places: Place[]): Promise<string[]> {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`./?lang=${language}#/course`);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
  const measure = await page.evaluateHandle<() => string[]>(`() => (${layoutFaults})()`);
  const faults = [];
  for (const place of places) faults.push(...(await page.evaluate(playInPage, [place, measure] as const)));
  return faults;
}

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use({ viewport });

    for (const language of ["en", "zh-Hans", "zh-Hant"]) {
      test(`every exercise keeps the layout rule, in ${language}`, async ({ page }) => {
        test.slow();
        const places = exercises().map(({ id, kind }) => ({ route: `/exercise/${id}`, kind }));
        expect(await play(page, language, places)).toEqual([]);
      });
    }

    test("a hard prediction of each topic keeps it too", async ({ page }) => {
      const drills = TOPICS.map((topic): Place => ({ route: `/drill/${topic}/hard/predict/1`, kind: "predict" }));
      expect(await play(page, "en", drills)).toEqual([]);
    });
  });
}

test("an embed keeps it too", async ({ page }) => {
  await page.setViewportSize({ width: 720, height: 560 });
  await page.goto("./?embed#/exercise/zone-disktype-gpu");
  await expect(goal(page)).toBeVisible();
  expect(await page.evaluate(layoutFaults)).toEqual([]);
});

test("the measuring catches each kind of fault", async ({ page }) => {
  await page.setViewportSize(SCREENS.laptop);
  await page.goto("./#/exercise/zone-disktype-gpu");
  await expect(table(page)).toBeVisible();
  const planted: [selector: string, style: string, fault: RegExp][] = [
    ["tbody th span", "width: 1.5em; overflow: hidden; text-overflow: ellipsis", /"node1" is cut off at the side/],
    [".cm-content", "white-space: pre; width: 60rem; flex: none; text-align: right", /is cut off at the side/],
    [".lesson-body", "overflow: hidden; max-height: 5rem", /is cut off above or below/],
    ["tbody .verdict-column", "position: absolute; left: 0; z-index: 5; margin-top: -30px; height: 60px", /"node1" is hidden under/],
    ["tbody tr + tr th span", "translate: 0 -36px; position: relative; z-index: 5", /overlaps other text/],
    [".goal-body", "height: 1.5rem", /the goal's .* is out of sight/],
    [".goal", "display: none", /0 goals are drawn/],
    [".goal", "height: 30rem; max-height: none", /px are left for .lesson/],
  ];
  for (const [selector, style, fault] of planted) {
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    const target = page.locator(selector).first();
    const own = await target.evaluate((element, style) => [element.style.cssText, (element.style.cssText += style)][0] ?? "", style);
    expect((await page.evaluate(layoutFaults)).join("\n"), style).toMatch(fault);
    await target.evaluate((element, own) => void (element.style.cssText = own), own);
  }
  await page.locator(".check > p").first().evaluate((check) => document.querySelector(".why")?.append(check.cloneNode(true)));
  expect((await page.evaluate(layoutFaults)).join("\n")).toMatch(/is there twice/);
});

test("the first label is asked for with at most 25 controls", async ({ page }) => {
  await page.setViewportSize(SCREENS.laptop);
  await page.goto("./#/exercise/first-label");
  await expect(table(page)).toBeVisible();
  const controls = await page.evaluate(visibleControls);
  expect(controls.length, controls.join("\n")).toBeLessThanOrEqual(25);
  expect(controls).toContain("Show everything");
});
