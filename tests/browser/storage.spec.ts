// Work is kept: across reloads, tabs, releases and browsers, and whatever state storage is in.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { clusterDump } from "../../bench/workloads";
import { ROOT } from "../../web/build/folders";
import { solve } from "./answers";
import { cell, editCell, editor, nodesPane, openPlayground, report, run, setEditorText, showTable, table } from "./bench";
import { expect, test } from "./fixtures";
import {
  button,
  choice,
  confirmImport,
  dialog,
  downloaded,
  expectPassed,
  expectProgress,
  file,
  filePicker,
  go,
  lesson,
  link,
  notice,
  openVersion,
  showVersions,
} from "./learner";
import { expectSaved, inDatabase, inLocalStorage } from "./stored";

const fixture = (name: string) => readFileSync(join(ROOT, "crates/workbench/tests/formats/fixtures", name), "utf8");
const released = (name: string) => readFileSync(join(ROOT, "tests/released", name), "utf8");
const PLAYGROUND = "podplace:draft:playground:playground:1";

/** Leaves records in `localStorage` before Podplace has ever run, as the first release did. */
async function leaveLocally(page: Page, records: Record<string, string>) {
  await page.goto("./icon.svg");
  await page.evaluate((records) => void Object.assign(localStorage, records), records);
}

/** From now on the database takes no write, and says that it is full. */
function fillDatabase(page: Page) {
  return page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
}

function fillLocalStorage(page: Page) {
  return page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`filler${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
}

test("a draft, a cluster and progress survive a reload and a closed tab", async ({ page, context }) => {
  await openPlayground(page);
  await editCell(page, "node1", "zone", "south");
  await setEditorText(page, "草稿: [unfinished");
  await expect(nodesPane(page)).toContainText("last valid YAML");
  await page.reload();
  await expect(editor(page)).toHaveText("草稿: [unfinished");
  await expect(cell(page, "node1", "zone")).toContainText("south");

  await go(page, "/exercise/ssd-only");
  await solve(page, "ssd-only");
  await expectSaved(page, "disktype: ssd}");
  await page.close();
  const later = await context.newPage();
  await later.goto("./#/exercise/ssd-only");
  await expectPassed(later);
  await expect(button(later, "Dismiss")).toHaveCount(0);
});

test("the last keys before a reload are not lost, and make no version", async ({ page }) => {
  await page.goto("./");
  await setEditorText(page, "#");
  let text = "#";
  for (const word of [" one", " two", " three"]) {
    await editor(page).press("ControlOrMeta+End");
    // The reload begins in the task after the last key's, so no timer and no answer of the database comes between.
    await page.evaluate(() => addEventListener("keyup", ({ key }) => key === "!" && location.reload()));
    await Promise.all([page.waitForEvent("load"), page.keyboard.type(`${word}!`)]);
    await expect(editor(page)).toHaveText((text += `${word}!`));
  }
  await expectSaved(page, text);
  await expect.poll(async () => Object.keys(await inLocalStorage(page)).filter((key) => key.includes(":draft:"))).toEqual([]);
  await showVersions(page);
  await expect(dialog(page)).toContainText("There is no version here yet");
});

test("two tabs keep a draft each, and share their progress", async ({ page: one, context }) => {
  const two = await context.newPage();
  await one.goto("./");
  await setEditorText(one, "# from one");
  await expectSaved(one, "from one");
  await two.goto("./");
  await setEditorText(two, "# from two");
  await expect(button(one, /^Versions/)).toHaveAccessibleName("Versions 1");
  for (const [page, text] of [[one, "# from one"], [two, "# from two"]] as const) {
    await page.reload();
    await expect(editor(page)).toHaveText(text);
    await link(page, "Course").click();
    await link(page, "Playground").click();
    await expect(editor(page)).toHaveText(text);
  }
  await openVersion(one, "# from two");
  await expect(editor(one)).toHaveText("# from two");
  await openVersion(two, "# from one");
  await expect(editor(two)).toHaveText("# from one");

  await go(one, "/exercise/ssd-only");
  await go(two, "/exercise/linux-amd64");
  await solve(one, "ssd-only");
  await go(one, "/course");
  await solve(two, "linux-amd64");
  await expectProgress(one, 2);
});

test("a dump too large for localStorage survives a reload, with the keys typed just before it", async ({ page }) => {
  const dump = JSON.parse(clusterDump(1000, 3000)) as { items: { kind: string; metadata: { labels: Record<string, string> } }[] };
  const padding = Object.fromEntries(Array.from({ length: 36 }, (_, index) => [`${"k".repeat(60)}${index}`, "v".repeat(63)]));
  for (const { kind, metadata } of dump.items) if (kind === "Node") Object.assign(metadata.labels, padding);
  await page.goto("./");
  await button(page, "Import").click();
  await filePicker(page, "Choose files").setInputFiles(file("cluster.json", JSON.stringify(dump)));
  await confirmImport(page).click({ timeout: 120_000 });
  await expect(report(page)).toBeVisible({ timeout: 120_000 });
  await showTable(page);
  await expect(table(page)).toHaveAttribute("aria-rowcount", "1001", { timeout: 120_000 });
  await expectSaved(page, "app29-2999");
  expect(Object.values(await inDatabase(page)).join().length).toBeGreaterThan(5_300_000);

  await setEditorText(page, "# beside the dump");
  await page.reload();
  await expect(editor(page)).toHaveText("# beside the dump", { timeout: 120_000 });
  await expect(table(page)).toHaveAttribute("aria-rowcount", "1001");
  await expect(await run(page, "kubectl get pod app29-2999 -o wide")).toContainText("node999");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("where the database is full, work goes to localStorage", async ({ page }) => {
  await page.goto("./");
  await expect(editor(page)).toBeVisible();
  await fillDatabase(page);
  await setEditorText(page, "# diverted");
  await expect.poll(async () => Object.values(await inLocalStorage(page)).join()).toContain("# diverted");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(editor(page)).toHaveText("# diverted");
  await expectSaved(page, "# diverted");
});

test("full storage says so, offers a file, and keeps the work for the visit", async ({ page }) => {
  await page.goto("./");
  await expect(editor(page)).toBeVisible();
  await fillDatabase(page);
  await fillLocalStorage(page);
  await setEditorText(page, "# no room");
  await expect(notice(page, "doesn't fit")).toBeVisible();
  const saved = await downloaded(button(page, "Save as a file"), "podplace-scenario.json");
  expect(JSON.parse(saved).scenario.files).toEqual({ "pod.yaml": "# no room" });

  await page.getByLabel("Choose an example").selectOption("zones");
  await expect(dialog(page)).toHaveAccessibleName("Your work can't be kept");
  await page.keyboard.press("Escape");
  await expect(editor(page)).toHaveText("# no room");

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
    Object.defineProperties(window, { indexedDB: { get }, localStorage: { get }, sessionStorage: { get } });
  });
  await page.goto("./#/exercise/ssd-only");
  await expect(notice(page, "blocks storage")).toBeVisible();
  await solve(page, "ssd-only");
  await go(page, "/course");
  await expectProgress(page, 1);
  const { builtin } = JSON.parse(await downloaded(button(page, "Export progress"), "podplace-progress.json")).courses;
  expect([Object.keys(builtin.passed), Object.keys(builtin.drafts)]).toEqual([["ssd-only"], ["ssd-only"]]);
});

for (const [state, data, message] of [
  ["corrupt", '{"format":"podplace-dr', "can't be read"],
  ["newer", '{"format":"podplace-draft","version":99}', "newer release"],
]) {
  test(`a draft that is ${state} is reported and left in place`, async ({ page }) => {
    await leaveLocally(page, { [PLAYGROUND]: data });
    await openPlayground(page);
    await expect(notice(page, message)).toBeVisible();
    await setEditorText(page, "# beside it");
    await expectSaved(page, "beside it");
    await page.reload();
    await expect(editor(page)).toHaveText("# beside it");
    expect((await inLocalStorage(page))[PLAYGROUND]).toBe(data);
  });
}

test("a draft whose cluster is refused shows its files, and stays stored", async ({ page }) => {
  const scenario = { start: "[unplayable", files: { "pod.yaml": "# still mine" }, actions: [] };
  await leaveLocally(page, { [PLAYGROUND]: JSON.stringify({ format: "podplace-draft", version: 1, scenario }) });
  await openPlayground(page);
  await expect(notice(page, "cluster can't be opened")).toBeVisible();
  await expect(editor(page)).toHaveText("# still mine");
  await setEditorText(page, "# beside it");
  await expectSaved(page, "beside it");
  await page.reload();
  await expect(editor(page)).toHaveText("# beside it");
  await expectSaved(page, "[unplayable");
});

test("what the first release stored, under its keys, still opens, and moves to the database", async ({ page }) => {
  await leaveLocally(page, {
    [PLAYGROUND]: released("workloads.draft.json"),
    "podplace:draft:playground:playground:2": fixture("draft-1.json").replace(/"savedAt":\d+/, '"savedAt":1'),
    "podplace:draft:builtin:same-rack:1": released("same-rack.draft.json"),
    "podplace:pass:builtin:keep-off:1": fixture("pass-1.json"),
  });
  await openPlayground(page);
  await expect(await run(page, "kubectl get pods -A -o wide --show-labels")).toContainText(released("workloads.expected.txt"));
  await expect.poll(() => inLocalStorage(page)).toEqual({});

  await page.reload();
  await openVersion(page, "只在 SSD 节点上运行");
  await expect(editor(page)).toContainText("只在 SSD 节点上运行");
  await expect(cell(page, "node2", "disktype")).toContainText("ssd");
  await go(page, "/exercise/same-rack");
  for (const node of ["node1", "node2"]) await expect(choice(page, node)).toBeChecked();
  await expect(lesson(page).getByText(/^Hint \d$/)).toHaveCount(2);
  await go(page, "/course");
  await expectProgress(page, 1);
});

test("a progress file adds to what is there, and a bad one changes nothing", async ({ page }) => {
  await page.goto("./");
  await setEditorText(page, "# mine");
  await go(page, "/exercise/linux-amd64");
  await solve(page, "linux-amd64");
  await go(page, "/course");
  const picker = filePicker(page, "Import progress");
  await picker.setInputFiles(file("old.json", fixture("progress-1.json")));
  await expectProgress(page, 2);

  const exported = await downloaded(button(page, "Export progress"), "podplace-progress.json");
  const before = await inDatabase(page);
  for (const [text, message] of [
    [exported.slice(0, 200), "damaged or cut short"],
    [exported.replace(/"version":\d+/, '"version":99'), "newer release"],
    ["name,zone", "not a Podplace progress file"],
    [exported, "Imported 2 passes and 3 drafts"],
  ]) {
    await picker.setInputFiles(file("progress.json", text));
    await expect(notice(page, message)).toBeVisible();
  }
  expect(await inDatabase(page)).toEqual(before);

  await go(page, "/playground");
  await expect(editor(page)).toHaveText("# mine");
  await openVersion(page, "From a progress file");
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
  await button(page, "Share").click();
  await expect(page.getByRole("alert")).toHaveText("Podplace has stopped");
  await expect(page.getByRole("textbox", { name: "pod.yaml" })).toHaveValue("# precious");

  await page.getByRole("button", { name: "without opening the draft" }).click();
  await expect(notice(page, "Your draft was not opened")).toBeVisible();
  await openVersion(page, "# precious");
  await expect(editor(page)).toHaveText("# precious");
  faults.length = 0;
});
