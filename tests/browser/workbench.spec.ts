// The playground's panes together: the table, the editor, the reasons and the timeline.

import { readFileSync } from "node:fs";
import {
  cell,
  completions,
  destination,
  drawn,
  editCell,
  editor,
  editorLines,
  exchanges,
  expectAccessible,
  fixes,
  glance,
  nodeNames,
  nodesPane,
  openPlayground,
  pendingChips,
  pod,
  problems,
  reasons,
  row,
  run,
  setEditorText,
  table,
} from "./bench";
import { expect, test } from "./fixtures";
import { button } from "./learner";

test("editing a cell moves the pod, echoes its command, and can be undone", async ({ page }) => {
  await openPlayground(page);
  for (const [node, verdict] of Object.entries({ node1: /557/, node2: /437/, node3: /zone is north/, node4: /597.*chosen/ })) {
    await expect(cell(page, node, "Verdict")).toHaveText(verdict);
  }

  await editCell(page, "node4", "disktype", "hdd");
  await expect(destination(page)).toHaveText("node1");
  await expect(exchanges(page)).toHaveText([/^kubectl label node node4 disktype=hdd --overwrite\s*node\/node4 labeled/]);

  await page.getByRole("button", { name: "Undo" }).click();
  await expect(destination(page)).toHaveText("node4");
  await page.getByRole("button", { name: "Redo" }).click();
  await expect(destination(page)).toHaveText("node1");
  await page.getByRole("button", { name: "Timeline" }).click();
  await page.getByRole("button", { name: "The starting cluster" }).click();
  await expect(destination(page)).toHaveText("node4");

  await page.getByRole("button", { name: "Apply" }).click();
  await editCell(page, "node4", "zone", "south");
  await expect(destination(page)).toHaveText("node4");
  await expect(reasons(page)).toContainText("as things stood then");
});

test("the table is built by keyboard alone, and an input method's Enter is left alone", async ({ page }) => {
  await openPlayground(page);
  const press = async (...keys: string[]) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await drawn(page);
    }
  };
  await page.getByRole("button", { name: "Scheduler" }).focus();
  await press("Tab", "ArrowUp", "ArrowRight");
  await page.keyboard.type("east");
  await table(page).getByRole("textbox").dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await expect(table(page).getByRole("textbox")).toHaveValue("east");
  await press("Enter");
  await expect(reasons(page)).toContainText("2 nodes tie: node3, node4");

  await press("ArrowRight", "Delete");
  await expect(cell(page, "node3", "disktype").getByRole("button")).toHaveAccessibleName("none");
  await press('"', '"', "Enter");
  await expect(cell(page, "node3", "disktype")).toHaveText('""');
  await press("x", "Escape");
  await expect(cell(page, "node3", "disktype")).toHaveText('""');

  await press("ArrowDown", "ArrowRight", "ArrowRight", "Enter");
  await page.keyboard.type("gpu");
  await press("Enter");
  await expect(cell(page, "node4", "Verdict")).toContainText("taint gpu");
  await press("ArrowRight", "8", "Enter", "ArrowRight", "ArrowRight", "Space");
  await expect(cell(page, "node4", "CPU")).toHaveText("8");
  await expect(page.getByLabel("Cordon node4")).toBeChecked();

  await press("Home", "Enter");
  await page.keyboard.type("spare");
  await press("Enter", "Tab", "Enter");
  await expect(nodeNames(page)).toHaveText(["node1", "node2", "node3", "spare", "spare2"]);
  await press("Tab", "Enter");
  await page.keyboard.type("rack");
  await press("Enter", "r", "1", "Enter");
  await expect(cell(page, "spare2", "rack")).toHaveText("r1");
});

test("problems and links land on the right text after Chinese comments", async ({ page }) => {
  await openPlayground(page);
  await setEditorText(page, `# 只要有 GPU 的节点 🚀\n${pod("  nodeSelector:\n    # 标签的值\n    gpu: yes\n")}`);
  await expect(page.locator(".cm-lintRange-error")).toHaveText(/^(gpu: )?yes$/);
  await expect(nodesPane(page)).toContainText("last valid YAML");
  await expect(destination(page)).toHaveText("node4");
  await expectAccessible(page);

  await page.keyboard.press("ControlOrMeta+.");
  await expect(editorLines(page).nth(9)).toHaveText('    gpu: "yes"');
  await expect(destination(page)).toHaveText("node2");

  await page.keyboard.press("ArrowLeft");
  await expect(row(page, "node1")).not.toContainClass("linked");
  for (const node of ["node2", "node3", "node4"]) await expect(row(page, node)).toContainClass("linked");
  await cell(page, "node1", "Verdict").hover();
  await expect(page.locator(".cm-linked")).toHaveText('    gpu: "yes"');

  await setEditorText(page, pod("  nodeName: node1\n  nodeselector: {zone: east}\n"));
  await problems(page).getByRole("button", { name: /nodeSelector/ }).click();
  await expect(editor(page)).toContainText("nodeSelector: {zone: east}");
});

test("completion offers fields and the table's labels, and Tab can leave the editor", async ({ page }) => {
  await openPlayground(page);
  await setEditorText(page, pod("  "));
  const complete = async (typed: string, wanted: string) => {
    await page.keyboard.type(typed);
    await completions(page).getByRole("option", { name: wanted }).click();
  };
  await complete("nodeSel", "nodeSelector");
  await setEditorText(page, pod("  nodeSelector:\n    "));
  await complete("zo", "zone");
  await complete("no", "north");
  await expect(destination(page)).toHaveText("node3");

  // One Escape both closes the list and frees Tab.
  await page.keyboard.press("Control+Space");
  await expect(completions(page)).toBeVisible();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(editor(page)).not.toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Shift+Tab");
  await expect(page.getByRole("button", { name: "Apply" })).toBeFocused();
});

test("a Pending pod gets a warning, and fixes that take one click", async ({ page }) => {
  await openPlayground(page);
  await setEditorText(page, pod("  nodeSelector: {disktype: sdd}\n"));
  await expect(destination(page)).toHaveText("Pending");
  await expect(reasons(page)).toContainText("0/4 nodes are available");
  await expect(reasons(page)).toContainText("Did you mean ssd?");
  await expect(fixes(page).first()).toContainText("Change sdd to ssd");
  await expectAccessible(page);

  await fixes(page).first().getByRole("button").click();
  await expect(editor(page)).toContainText("disktype: ssd");
  await expect(destination(page)).toHaveText("node1");

  await cell(page, "node2", "Verdict").click();
  await fixes(page).filter({ hasText: "Label node2" }).getByRole("button", { name: "Run it" }).click();
  await expect(cell(page, "node2", "disktype")).toHaveText("ssd");
});

test("a workload that is applied, and then scaled, still gets fixes that work", async ({ page }) => {
  await openPlayground(page);
  await setEditorText(page, readFileSync("crates/words/tests/fixtures/five-replicas-apart.yaml", "utf8"));
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(fixes(page)).toContainText([/preferred.*maxUnavailable: 2/, "Add a node", "Scale down to 4"]);

  await run(page, "kubectl scale deployment web --replicas=6");
  await fixes(page).filter({ hasText: "maxUnavailable: 3" }).getByRole("button", { name: "Run it" }).click();
  await expect(await run(page, "kubectl get deployment web")).toContainText(/6\/6\s+6\s+6/);
});

test("a preference that another plugin overturns is said aloud, with the exact scores", async ({ page }) => {
  await openPlayground(page);
  await run(page, "kubectl taint node node4 busy:PreferNoSchedule");
  await expect(destination(page)).toHaveText("node1");
  await expect(reasons(page)).toContainText("The preferences favour node4, but TaintToleration");
  await reasons(page).getByText("Every plugin's score").click();
  await expect(reasons(page).getByRole("row", { name: /^NodeAffinity/ }).getByRole("cell")).toHaveText(["80", "80", "× 2", "160", "200"]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
});

test("the preview gives way to later commands, until the file is edited again", async ({ page }) => {
  await openPlayground(page, "zones");
  await page.getByRole("button", { name: "Apply" }).click();
  await run(page, "kubectl scale deployment cache --replicas=4");
  await expect(pendingChips(page)).toHaveText([/^cache/]);
  await expect(button(page, "live")).toHaveAttribute("aria-pressed", "true");

  await editorLines(page).first().click();
  await page.keyboard.press("End");
  await page.keyboard.press("Space");
  await expect(button(page, "preview")).toHaveAttribute("aria-pressed", "true");
  await expect(pendingChips(page)).toHaveCount(0);
  await button(page, "live").click();
  await expect(pendingChips(page)).toHaveText([/^cache/]);
});

test("every preset opens clean, and the work that one replaces can be brought back", async ({ page }) => {
  await openPlayground(page);
  const presets = page.getByLabel("Choose an example");
  const outcomes = { zones: /^[abc][12]$/, pending: "Pending", neighbours: "master01", workers: "Pending" };
  for (const [preset, outcome] of Object.entries(outcomes)) {
    await presets.selectOption(preset);
    await expect(destination(page)).toHaveText(outcome);
    await expect(problems(page)).toHaveCount(0);
  }
  await editCell(page, "worker07", "disktype", "ssd");
  await presets.selectOption("ranking");
  await expect(destination(page)).toHaveText("node4");
  await expect(presets).toHaveValue("ranking");
  await button(page, "Bring it back").click();
  await expect(destination(page)).toHaveText("worker07");
  await expect(presets).toHaveValue("");
});

test("an exercise's setup can't be undone", async ({ page }) => {
  await page.goto("./#/exercise/drain-a-node");
  await run(page, "kubectl cordon node02");
  await page.getByRole("button", { name: "Reset cluster" }).click();
  await expect(exchanges(page)).toHaveText([/^kubectl uncordon node01/]);
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("markup stays text, and a refused cell changes nothing", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await openPlayground(page);
  await editCell(page, "node1", "zone", markup);
  await expect(table(page).getByRole("alert")).toContainText(markup);
  await page.keyboard.press("Escape");
  await expect(cell(page, "node1", "zone")).toHaveText("east");
  await expect(await run(page, `echo '${markup}' > '<b>.yaml'; cat '<b>.yaml'`)).toContainText(markup);
  await expect(page.getByRole("button", { name: "<b>.yaml", exact: true })).toBeVisible();
  await setEditorText(page, pod(`  "${markup}": 1\n`));
  await page.locator(".cm-lintRange-error").first().hover();
  await expect(page.locator(".cm-diagnostic")).toContainText(markup);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("on a phone the panes are tabs, and the verdicts stay in sight", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openPlayground(page);
  await button(page, "YAML").click();
  await setEditorText(page, pod("  nodeSelector: {zone: west}\n"));
  await expect(glance(page).getByRole("button", { name: "chosen" })).toContainText("node2");
  await glance(page).getByRole("button").first().click();
  await expect(page.getByRole("heading", { name: "Why not node1" })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
});

test("leaving the page while a completion is due raises no error", async ({ page, faults }) => {
  await page.clock.install();
  await openPlayground(page);
  await setEditorText(page, "apiVersion: v1\nkind: Pod\n");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.type("s");
  await page.evaluate(() => void (location.hash = "/drills"));
  await expect(editor(page)).toHaveCount(0);
  const thrown = await page.clock.runFor(1000).catch((error: Error) => error.message);
  expect([thrown, ...faults]).toEqual([undefined]);
});
