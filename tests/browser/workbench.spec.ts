import { cell, destination, editCell, expectAccessible, openPlayground, pod, run } from "./bench";
import { readFileSync } from "node:fs";
import { expect, setEditorText, test } from "./fixtures";

test("editing a cell moves the pod, echoes its command, and can be undone", async ({ page }) => {
  await openPlayground(page);
  await expect(page.locator("td.verdict-column")).toHaveText([/80/, /20/, /zone is north/, /100.*chosen/]);

  await editCell(page, "node4", "label:disktype", "hdd");
  await expect(destination(page)).toHaveText("node1");
  await expect(page.locator(".exchange-command")).toHaveText("kubectl label node node4 disktype=hdd --overwrite");

  await page.getByRole("button", { name: "Undo" }).click();
  await expect(destination(page)).toHaveText("node4");
  await page.getByRole("button", { name: "Redo" }).click();
  await expect(destination(page)).toHaveText("node1");
  await page.getByRole("button", { name: "Timeline" }).click();
  await page.getByRole("button", { name: "The starting cluster" }).click();
  await expect(destination(page)).toHaveText("node4");

  await page.getByRole("button", { name: "Apply" }).click();
  await editCell(page, "node4", "label:zone", "south");
  await expect(destination(page)).toHaveText("node4");
  await expect(page.locator(".why")).toContainText("as things stood then");
});

test("the table is built by keyboard alone, and an input method's Enter is left alone", async ({ page }) => {
  await openPlayground(page);
  const press = async (...keys: string[]) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await page.evaluate(() => new Promise((drawn) => setTimeout(() => setTimeout(drawn))));
    }
  };
  await page.getByRole("button", { name: "Map" }).focus();
  await press("Tab", "ArrowUp", "ArrowRight");
  await press(..."east");
  await page.locator(".inline-field").dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await expect(page.locator(".inline-field")).toHaveValue("east");
  await press("Enter");
  await expect(page.locator(".why")).toContainText("2 nodes tie: node3, node4");

  await press("ArrowRight", "Delete");
  await expect(cell(page, "node3", "label:disktype").getByRole("button")).toHaveAccessibleName("none");
  await press('"', '"', "Enter");
  await expect(cell(page, "node3", "label:disktype")).toHaveText('""');
  await press("x", "Escape");
  await expect(cell(page, "node3", "label:disktype")).toHaveText('""');

  await press("ArrowDown", "ArrowRight", "ArrowRight", "Enter");
  await page.keyboard.type("gpu");
  await press("Enter");
  await expect(cell(page, "node4", "verdict")).toContainText("taint gpu");
  await press("ArrowRight", "8", "Enter", "ArrowRight", "ArrowRight", "Space");
  await expect(cell(page, "node4", "cpu")).toHaveText("8");
  await expect(page.getByLabel("Cordon node4")).toBeChecked();

  await press("Home", "Enter");
  await page.keyboard.type("spare");
  await press("Enter", "Tab", "Enter");
  await expect(page.locator("th.name-column[scope=row]")).toHaveText(["node1", "node2", "node3", "spare", "spare2"]);
  await press("Tab", "Enter");
  await page.keyboard.type("rack");
  await press("Enter", "r", "1", "Enter");
  await expect(cell(page, "spare2", "label:rack")).toHaveText("r1");
});

test("problems and links land on the right text after Chinese comments", async ({ page }) => {
  await openPlayground(page);
  await setEditorText(page, `# 只要有 GPU 的节点 🚀\n${pod("  nodeSelector:\n    # 标签的值\n    gpu: yes\n")}`);
  await expect(page.locator(".cm-lintRange-error")).toHaveText(/^(gpu: )?yes$/);
  await expect(page.locator(".view")).toHaveClass(/stale/);
  await expect(destination(page)).toHaveText("node4");
  await expectAccessible(page);

  await page.keyboard.press("ControlOrMeta+.");
  await expect(page.locator(".cm-line").nth(9)).toHaveText('    gpu: "yes"');
  await expect(destination(page)).toHaveText("node2");

  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("tr.linked th")).toHaveText(["node2", "node3", "node4"]);
  await cell(page, "node1", "verdict").hover();
  await expect(page.locator(".cm-linked")).toHaveText('    gpu: "yes"');

  await setEditorText(page, pod("  nodeName: node1\n  nodeselector: {zone: east}\n"));
  await page.locator(".problems").getByRole("button", { name: /nodeSelector/ }).click();
  await expect(page.locator(".cm-content")).toContainText("nodeSelector: {zone: east}");
});

test("completion offers fields and the table's labels, and Tab can leave the editor", async ({ page }) => {
  await openPlayground(page);
  await setEditorText(page, pod("  "));
  const complete = async (typed: string, wanted: string) => {
    await page.keyboard.type(typed);
    await page.getByRole("option", { name: wanted }).and(page.locator("li")).click();
  };
  await complete("nodeSel", "nodeSelector");
  await setEditorText(page, pod("  nodeSelector:\n    "));
  await complete("zo", "zone");
  await complete("no", "north");
  await expect(destination(page)).toHaveText("node3");

  // One Escape both closes the list and frees Tab.
  await page.keyboard.press("Control+Space");
  await expect(page.locator(".cm-tooltip-autocomplete")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.locator(".cm-content")).not.toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Shift+Tab");
  await expect(page.getByRole("button", { name: "Apply" })).toBeFocused();
});

test("a Pending pod gets a warning, and fixes that take one click", async ({ page }) => {
  await openPlayground(page);
  await setEditorText(page, pod("  nodeSelector: {disktype: sdd}\n"));
  await expect(destination(page)).toHaveText("Pending");
  await expect(page.locator(".why")).toContainText("0/4 nodes are available");
  await expect(page.locator(".doubt")).toContainText("Did you mean ssd?");
  await expect(page.locator(".fix").first()).toContainText("Change sdd to ssd");
  await expectAccessible(page);

  await page.locator(".fix").first().getByRole("button").click();
  await expect(page.locator(".cm-content")).toContainText("disktype: ssd");
  await expect(destination(page)).toHaveText("node1");

  await cell(page, "node2", "verdict").click();
  await page.locator(".fix", { hasText: "Label node2" }).getByRole("button", { name: "Run it" }).click();
  await expect(cell(page, "node2", "label:disktype")).toHaveText("ssd");
});

test("a workload that is applied, and then scaled, still gets fixes that work", async ({ page }) => {
  await openPlayground(page);
  await setEditorText(page, readFileSync("crates/words/tests/fixtures/five-replicas-apart.yaml", "utf8"));
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page.locator(".fix")).toContainText([/preferred.*maxUnavailable: 2/, "Add a node", "Scale down to 4"]);

  await run(page, "kubectl scale deployment web --replicas=6");
  await page.locator(".fix", { hasText: "maxUnavailable: 3" }).getByRole("button", { name: "Run it" }).click();
  await expect(await run(page, "kubectl get deployment web")).toContainText(/6\/6\s+6\s+6/);
});

test("a preference that another plugin overturns is said aloud, with the exact scores", async ({ page }) => {
  await openPlayground(page);
  await run(page, "kubectl taint node node4 busy:PreferNoSchedule");
  await expect(destination(page)).toHaveText("node1");
  await expect(page.locator(".why")).toContainText("The preferences favour node4, but TaintToleration");
  await page.locator(".plugins summary").click();
  await expect(page.locator(".plugins tr", { hasText: "NodeAffinity" }).locator("td")).toHaveText(["80", "80", "× 2", "160", "40"]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
});

test("the preview gives way to later commands, until the file is edited again", async ({ page }) => {
  await openPlayground(page, "zones");
  await page.getByRole("button", { name: "Apply" }).click();
  await run(page, "kubectl scale deployment cache --replicas=4");
  await expect(page.locator(".tray .chip")).toHaveText(["cache"]);
  await expect(page.locator(".headline")).not.toContainText("preview");

  await page.locator(".cm-line").first().click();
  await page.keyboard.press("End");
  await page.keyboard.press("Space");
  await expect(page.locator(".headline")).toContainText("preview");
  await expect(page.locator(".tray .chip")).toHaveCount(0);
});

test("every preset opens clean, and one asks before it replaces work", async ({ page }) => {
  await openPlayground(page);
  const presets = page.getByLabel("Choose an example");
  const outcomes = { zones: /^[abc][12]$/, pending: "Pending", neighbours: "master01", workers: "Pending" };
  for (const [preset, outcome] of Object.entries(outcomes)) {
    await presets.selectOption(preset);
    await expect(destination(page)).toHaveText(outcome);
    await expect(page.locator(".problems")).toHaveCount(0);
  }
  await editCell(page, "worker07", "label:disktype", "ssd");
  await presets.selectOption("ranking");
  await page.getByRole("button", { name: "Close" }).click();
  await expect(presets).toHaveValue("workers");
  await expect(destination(page)).toHaveText("worker07");
  await presets.selectOption("ranking");
  await page.getByRole("button", { name: "Replace my work" }).click();
  await expect(destination(page)).toHaveText("node4");
});

test("an exercise's setup can't be undone", async ({ page }) => {
  await page.goto("./#/exercise/drain-a-node");
  await run(page, "kubectl cordon node02");
  await page.getByRole("button", { name: "Reset cluster" }).click();
  await expect(page.locator(".exchange-command")).toHaveText(["kubectl uncordon node01"]);
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("markup stays text, and a refused cell changes nothing", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await openPlayground(page);
  await editCell(page, "node1", "label:zone", markup);
  await expect(page.locator(".nodes .exchange-error")).toContainText(markup);
  await expect(cell(page, "node1", "label:zone")).toHaveText("east");
  await expect(await run(page, `echo '${markup}' > '<b>.yaml'; cat '<b>.yaml'`)).toContainText(markup);
  await expect(page.getByRole("button", { name: "<b>.yaml" })).toBeVisible();
  await setEditorText(page, pod(`  "${markup}": 1\n`));
  await page.locator(".cm-lintRange-error").first().hover();
  await expect(page.locator(".cm-diagnostic")).toContainText(markup);
  await expect(page.locator(".workbench img[src=x]")).toHaveCount(0);
});

test("a large cluster draws only the rows in sight", async ({ page }) => {
  await openPlayground(page);
  const node = (number: number) => `{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "spare${1000 + number}"}}`;
  const nodes = Array.from({ length: 200 }, (_, number) => node(number)).join(",");
  await run(page, `kubectl create -f - <<'EOF'\n{"apiVersion": "v1", "kind": "List", "items": [${nodes}]}\nEOF`);
  await expect(page.locator(".node-table")).toHaveAttribute("aria-rowcount", "205");
  const rows = page.locator("tr[data-node]");
  expect(await rows.count()).toBeLessThan(30);
  await expect(rows.last()).not.toBeInViewport();
  await expect(rows.first()).toContainText("node4");
  await page.locator(".node-scroll").evaluate((table) => table.scrollTo(0, table.scrollHeight));
  await expect(cell(page, "spare1199", "name")).toBeInViewport();
  await page.getByLabel("Name or label").fill("zone=east");
  await expect(page.locator("th.name-column[scope=row]")).toHaveText(["node4", "node1"]);
});

test("on a phone the panes are tabs, and the verdicts stay in sight", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openPlayground(page);
  await setEditorText(page, pod("  nodeSelector: {zone: west}\n"));
  await expect(page.locator(".glance .chosen")).toContainText("node2");
  await page.locator(".glance button").first().click();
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
  await expect(page.locator(".cm-content")).toHaveCount(0);
  const thrown = await page.clock.runFor(1000).catch((error: Error) => error.message);
  expect([thrown, ...faults]).toEqual([undefined]);
});
