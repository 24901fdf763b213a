// An exercise can be read before the engine has arrived, and nothing moves when it does.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { staticFiles } from "../../web/build/server";
import { solve } from "./answers";
import { editor, expectAccessible, nodeNames } from "./bench";
import { exercises } from "./course";
import { DIST, expect, test as base } from "./fixtures";
import { button, go, goal, lesson, link, next, trail } from "./learner";
import { expectSaved } from "./stored";

interface SlowHost {
  url: string;
  /** Sends half of the engine, and the other scripts. */
  sendHalf(): void;
  sendAll(): void;
}

const test = base.extend<{ host: SlowHost }>({
  /** Until it is told otherwise, it sends only the page, its styles, the loader and the early pages. */
  host: async ({ serve }, use) => {
    let [sendHalf, sendRest] = [() => {}, () => {}];
    const [half, rest] = [new Promise<void>((resolve) => (sendHalf = resolve)), new Promise<void>((resolve) => (sendRest = resolve))];
    const files = staticFiles(DIST);
    const engine = readFileSync(join(DIST, "assets", readdirSync(join(DIST, "assets")).find((name) => name.endsWith(".xz"))!));
    const { url } = await serve(async (request, response) => {
      // A browser opens only six connections to a host, so those that wait here must stay fewer.
      if (/^\/assets\/(?!style|loader|early\.)/.test(request.url ?? "")) await half;
      if (!request.url?.endsWith(".xz")) return files(request, response);
      response.write(engine.subarray(0, engine.length / 2));
      await rest;
      response.end(engine.subarray(engine.length / 2));
    });
    await use({ url, sendHalf, sendAll: () => [sendHalf(), sendRest()] });
  },
});

const earlyPage = (page: Page) => page.locator(".early-page");

test("the lesson, the goal and the nodes come first, with the download's progress", async ({ page, host }) => {
  await page.goto(`${host.url}#/exercise/ssd-only`, { waitUntil: "commit" });
  await expect(lesson(page).getByRole("figure").first()).toBeVisible();
  await expect(goal(page)).toContainText("disktype=ssd");
  await expect(nodeNames(page).first()).toBeVisible();
  await expect(button(page, "Hint")).toBeDisabled();
  await expectAccessible(page);
  await lesson(page).getByRole("button", { name: "label" }).first().click();
  await expect(lesson(page).getByRole("note")).toBeVisible();

  host.sendHalf();
  const progress = page.getByRole("progressbar", { name: "Loading…" });
  await expect.poll(() => progress.evaluate((bar: HTMLProgressElement) => bar.position)).toBeCloseTo(0.5);

  host.sendAll();
  await expect(editor(page)).toBeVisible();
  await expect(progress).toHaveCount(0);
  await solve(page, "ssd-only");
});

test("a reader may go on to the next lesson, turn the phone, and keeps their place", async ({ page, host }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${host.url}#/exercise/first-label`, { waitUntil: "commit" });
  const title = await page.locator(".lesson-title").textContent();
  await link(page, "Next").click();
  await expect(page.locator(".lesson-title")).not.toHaveText(title!);
  const text = lesson(page).locator(".lesson-body");
  await text.focus();
  await text.evaluate((body) => body.scrollTo({ top: 120 }));
  await page.setViewportSize({ width: 740, height: 360 });
  await expect(earlyPage(page).locator(".workbench")).toHaveClass(/beside/);
  const top = await text.evaluate((body) => body.scrollTop);
  expect(top).toBeGreaterThan(0);

  host.sendAll();
  await expect(earlyPage(page)).toHaveCount(0);
  await expect(text).toBeFocused();
  expect(await text.evaluate((body) => body.scrollTop)).toBe(top);
});

test("if the engine does not come, the lesson stays beside the message", async ({ page, serve }) => {
  const files = staticFiles(DIST);
  const host = await serve((request, response) => (request.url?.includes("engine-") ? response.writeHead(503).end() : files(request, response)));
  await page.goto(`${host.url}#/exercise/ssd-only`);
  await expect(page.getByRole("alert")).toContainText("HTTP 503");
  await link(page, "Next").click();
  await expect(page).not.toHaveURL(/ssd-only/);
  await expect(lesson(page)).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("HTTP 503");

  host.close();
  await Promise.all([page.waitForEvent("requestfailed"), button(page, "Try again").click()]);
  await expect(button(page, "Try again")).toBeEnabled();
  await expect(lesson(page)).toBeVisible();
});

test("a failure that came on another route is still shown beside a lesson", async ({ page, serve }) => {
  const files = staticFiles(DIST);
  const host = await serve((request, response) => (request.url?.includes("engine-") ? response.writeHead(503).end() : files(request, response)));
  await page.goto(`${host.url}#/course`);
  await expect(page.getByRole("alert")).toContainText("HTTP 503");
  await go(page, "/exercise/ssd-only");
  await expect(earlyPage(page).getByRole("alert")).toContainText("HTTP 503");
  await expect(earlyPage(page).locator(".editor-host > p")).toBeHidden();
});

test("homework opens at its first lesson, and shows no place in the whole course", async ({ page, host }) => {
  await page.goto(`${host.url}?exercises=ssd-only,first-label`, { waitUntil: "commit" });
  await expect(goal(page)).toContainText("disktype=ssd");
  await expect(page.locator(".trail-count")).toBeHidden();
  await expect(next(page)).toHaveCount(0);
  const title = await page.locator(".lesson-title").boundingBox();

  host.sendAll();
  await expect(earlyPage(page)).toHaveCount(0);
  await expect(trail(page)).toContainText("1 / 2");
  expect(await page.locator(".lesson-title").boundingBox()).toEqual(title);
  await solve(page, "ssd-only");
  await expectSaved(page, "disktype");

  // Only the engine knows which exercise is the first one not yet passed.
  await page.route(/\.xz$/, () => {});
  await Promise.all([page.waitForRequest(/\.xz$/), page.goto(`${host.url}?exercises=ssd-only,first-label`)]);
  await expect(earlyPage(page)).toHaveCount(0);
});

test("a learner who has work is not shown a first visit's grade", async ({ page, serve }) => {
  await page.goto(`${(await serve(staticFiles(DIST))).url}#/exercise/ssd-only`);
  await expect(editor(page)).toBeVisible();
  await solve(page, "ssd-only");
  await expectSaved(page, "disktype");
  await page.route(/\.xz$/, () => {});
  await page.reload();
  await expect(earlyPage(page).locator(".lesson-title")).toBeVisible();
  expect(await goal(page).innerText()).toBe("");
  await expect(nodeNames(page)).toHaveCount(0);
});

type Placed = [text: string, x: number, y: number];

/** Goes to the exercise, and gives each text on screen with its place, once two frames have drawn the same. */
async function textsInPlace([root, id]: readonly [string, string]): Promise<Placed[]> {
  const goalNow = () => document.querySelector(`${root} .goal`);
  const before = goalNow();
  location.hash = `/exercise/${id}`;
  const look = () => {
    const [texts, range] = [[] as Placed[], document.createRange()];
    const walker = document.createTreeWalker(document.querySelector(root)!, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const parent = node.parentElement!;
      if (!parent.checkVisibility() || parent.closest(".editor-host, .site-tools, .splash, .visually-hidden")) continue;
      // By its element, as parsing joins the texts that Yew keeps apart.
      if (!node.textContent) continue;
      range.selectNodeContents(parent);
      const { x, y } = range.getClientRects()[0] ?? { x: 0, y: 0 };
      texts.push([`${id}: ${parent.textContent.slice(0, 40)}`, x, y]);
    }
    return texts;
  };
  for (let last = ""; ; ) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (!goalNow() || goalNow() === before || document.querySelector(`${root} .busy, ${root} [aria-busy=true]`)) continue;
    const texts = look();
    if (texts.join() === last) return texts;
    last = texts.join();
  }
}

const SCREENS = [
  ["a laptop", 1366, 657, "lang=en"],
  ["a tablet", 820, 1100, "lang=zh-Hant"],
  ["a phone", 360, 640, "lang=zh-Hans"],
  ["an embed", 720, 560, "lang=en&embed"],
] as const;

for (const [turn, [screen, width, height, query]] of SCREENS.entries()) {
  test(`on ${screen}, every text stays where it was when the engine arrives`, async ({ page, host }) => {
    // The screens share the course between them, unless each is to see all of it.
    const [first, ...others] = exercises().filter((_, index) => process.env.PODPLACE_EVERY_EXERCISE || index % SCREENS.length === turn);
    const walk = async (root: string) => {
      const texts = [];
      for (const { id } of [...others, first!]) texts.push(...(await page.evaluate(textsInPlace, [root, id] as const)));
      return texts;
    };
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(`${host.url}?${query}#/exercise/${first!.id}`, { waitUntil: "commit" });
    await expect(goal(page)).toBeVisible();
    const early = await walk(".early-page");
    host.sendAll();
    await expect(earlyPage(page)).toHaveCount(0);
    // An embed has this link only because the test leaves its exercise.
    await page.addStyleTag({ content: ".embed-back { display: none }" });
    const live = await walk("#app");
    const missingFrom = (others: Placed[]) => ([text, x, y]: Placed) => !others.some((it) => it[0] === text && Math.hypot(it[1] - x, it[2] - y) < 1);
    expect(early.length).toBeGreaterThan(others.length * 10);
    expect([...early.filter(missingFrom(live)), ...live.filter(missingFrom(early))]).toEqual([]);
  });
}
