// Work is kept: across reloads, tabs, releases and browsers, and whatever state storage is in.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../web/build/folders";
import { solve } from "./answers";
import { cell, editCell } from "./bench";
import { expect, setEditorText, test } from "./fixtures";
import { button, downloaded, editor, expectPassed, expectSaved, file, go, notice, stored } from "./learner";

const fixture = (name: string) => readFileSync(join(ROOT, "crates/scenario/tests/stored/fixtures", name), "utf8");
const PLAYGROUND = "podplace:draft:playground:playground:1";

test("a draft, a cluster and progress survive a reload and a closed tab", async ({ page, context }) => {
  await page.goto("./");
  await editCell(page, "node1", "label:zone", "south");
  await setEditorText(page, "草稿: [unfinished");
  await expect(page.locator(".view.stale")).toBeVisible();
  await page.reload();
  await expect(editor(page)).toHaveText("草稿: [unfinished");
  await expect(cell(page, "node1", "label:zone")).toContainText("south");

  await go(page, "/exercise/ssd-only");
  await solve(page, "ssd-only");
  await expectSaved(page, "disktype: ssd}");
  await page.close();
  const later = await context.newPage();
  await later.goto("./#/exercise/ssd-only");
  await expectPassed(later);
  await expect(later.locator(".strip")).toHaveCount(0);
});

test("two tabs keep a draft each, and share their progress", async ({ page: one, context }) => {
  const two = await context.newPage();
  await one.goto("./");
  await setEditorText(one, "# from one");
  await expectSaved(one, "from one");
  await two.goto("./");
  await setEditorText(two, "# from two");
  await expect(notice(one, "another draft")).toBeVisible();
  for (const [page, text] of [[one, "# from one"], [two, "# from two"]] as const) {
    await page.reload();
    await expect(editor(page)).toHaveText(text);
  }
  await button(one, "switch-draft").click();
  await expect(editor(one)).toHaveText("# from two");

  await go(one, "/exercise/ssd-only");
  await go(two, "/exercise/linux-amd64");
  await solve(one, "ssd-only");
  await go(one, "/course");
  await solve(two, "linux-amd64");
  await expect(one.locator(".course-progress")).toContainText(/^2 of/);
});

test("full storage says so, offers a file, and keeps the work for the visit", async ({ page }) => {
  await page.goto("./");
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`filler${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await setEditorText(page, "# no room");
  await expect(notice(page, "doesn't fit")).toBeVisible();
  expect(JSON.parse(await downloaded(page, "save-file")).scenario.files).toEqual({ "pod.yaml": "# no room" });

  await go(page, "/exercise/ssd-only");
  await solve(page, "ssd-only");
  await expect(notice(page, "this pass was not saved")).toBeVisible();
  await go(page, "/playground");
  await expect(editor(page)).toHaveText("# no room");
});

test("blocked storage says so, and progress can still be exported", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await page.goto("./#/exercise/ssd-only");
  await expect(notice(page, "blocks storage")).toBeVisible();
  await solve(page, "ssd-only");
  await go(page, "/course");
  await expect(page.locator(".course-progress")).toContainText(/^1 of/);
  const { builtin } = JSON.parse(await downloaded(page, "export-progress")).courses;
  expect([Object.keys(builtin.passed), Object.keys(builtin.drafts)]).toEqual([["ssd-only"], ["ssd-only"]]);
});

for (const [state, data, message] of [
  ["corrupt", '{"format":"podplace-dr', "can't be read"],
  ["newer", '{"format":"podplace-draft","version":99}', "newer release"],
  ["unplayable", '{"format":"podplace-draft","version":1,"scenario":{"start":"[","files":{},"actions":[]}}', "can't be read"],
]) {
  test(`a draft that is ${state} is reported and left in place`, async ({ page }) => {
    await page.goto("./#/course");
    await page.evaluate(([key, data]) => localStorage.setItem(key, data), [PLAYGROUND, data]);
    await go(page, "/playground");
    await expect(notice(page, message)).toBeVisible();
    await setEditorText(page, "# beside it");
    await expectSaved(page, "beside it");
    await page.reload();
    await expect(editor(page)).toHaveText("# beside it");
    expect((await stored(page))[PLAYGROUND]).toBe(data);
  });
}

test("what the first release stored, under its keys, still opens", async ({ page }) => {
  const records = { [PLAYGROUND]: fixture("draft-1.json"), "podplace:pass:builtin:keep-off:1": fixture("pass-1.json") };
  await page.addInitScript((records) => Object.assign(localStorage, records), records);
  await page.goto("./#/playground");
  await expect(editor(page)).toContainText("只在 SSD 节点上运行");
  await expect(cell(page, "node2", "label:disktype")).toContainText("ssd");
  await go(page, "/course");
  await expect(page.locator(".course-progress")).toContainText(/^1 of/);
});

test("a progress file adds to what is there, and a bad one changes nothing", async ({ page }) => {
  await page.goto("./");
  await setEditorText(page, "# mine");
  await go(page, "/exercise/linux-amd64");
  await solve(page, "linux-amd64");
  await go(page, "/course");
  const picker = page.locator("input[name=progress]");
  await picker.setInputFiles(file("old.json", fixture("progress-1.json")));
  await expect(page.locator(".course-progress")).toContainText(/^2 of/);

  const [before, exported] = [await stored(page), await downloaded(page, "export-progress")];
  for (const [text, message] of [
    [exported.slice(0, 200), "damaged or cut short"],
    [exported.replace('"version":1', '"version":2'), "newer release"],
    ["name,zone", "not a Podplace progress file"],
    [exported, "Imported 2 passes and 3 drafts"],
  ]) {
    await picker.setInputFiles(file("progress.json", text));
    await expect(notice(page, message)).toBeVisible();
  }
  expect(await stored(page)).toEqual(before);

  await go(page, "/playground");
  await expect(editor(page)).toHaveText("# mine");
  await button(page, "switch-draft").click();
  await expect(editor(page)).toContainText("只在 SSD 节点上运行");
});

test("a panic shows the text, and the page can start without its draft", async ({ page, faults }) => {
  await page.goto("./");
  await setEditorText(page, "# precious");
  await expectSaved(page, "precious");
  // Yew panics when the document won't make it an element.
  await page.evaluate(() => {
    const create = document.createElement.bind(document);
    document.createElement = (tag: string) => (tag === "dialog" ? (null as never) : create(tag));
  });
  await button(page, "share").click();
  await expect(page.getByRole("alert")).toHaveText("Podplace has stopped");
  await expect(page.getByLabel("pod.yaml").last()).toHaveValue("# precious");

  await page.getByRole("button", { name: "without opening the draft" }).click();
  await button(page, "switch-draft").click();
  await expect(editor(page)).toHaveText("# precious");
  faults.length = 0;
});
