// Work that crosses the page's edge: share links, snippets, import and export.

import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { cell, destination, editCell, editor, exchanges, fileTabs, nodeNames, openPlayground, pod, run, setEditorText, terminal } from "./bench";
import { expect, test } from "./fixtures";
import { button, confirmImport, dialog, downloaded, drop, file, filePicker, go, importBox, main, notice, sharedLink, trail } from "./learner";
import { expectSaved } from "./stored";

const linkTo = (json: string) => `/share/1.${deflateSync(json).toString("base64url")}`;
const snippet = (page: Page, name: string) => dialog(page).getByRole("textbox", { name });

const SHOW_LABELS = `[root@master ~]# kubectl get nodes --show-labels
NAME    STATUS   ROLES    AGE   VERSION   LABELS
alpha   Ready    <none>   9d    v1.34.1   disktype=hdd,kubernetes.io/hostname=alpha,zone=east
beta    Ready    <none>   9d    v1.34.1   disktype=ssd,kubernetes.io/hostname=beta,zone=west
`;

test("a link carries the scenario, and leaves the visitor's own draft alone", async ({ page }) => {
  await openPlayground(page);
  await editCell(page, "node1", "zone", "south");
  await setEditorText(page, "# 分享");
  await button(page, "Share").click();
  const address = await sharedLink(page).inputValue();
  await page.keyboard.press("Escape");
  await setEditorText(page, "# my own");

  await page.goto(address);
  await expect(editor(page)).toHaveText("# 分享");
  await expect(cell(page, "node1", "zone")).toContainText("south");
  await setEditorText(page, "# changed as a guest");
  await expectSaved(page, "as a guest");
  await go(page, "/playground");
  await expect(editor(page)).toHaveText("# my own");

  const route = new URL(address).hash;
  for (const [bad, message] of [
    [route.slice(0, -40), "cut short"],
    [route.replace("/2.", "/3."), "newer release"],
    [linkTo("[]"), "damaged"],
    [linkTo(" ".repeat(50 << 20)), "limit of 1 MiB"],
  ]) {
    await go(page, bad);
    await expect(main(page)).toContainText(message);
  }
  await go(page, "/playground");
  await expect(editor(page)).toHaveText("# my own");
});

test("a link holds the history only when that is ticked, and the dialog then shows what was erased", async ({ page }) => {
  await openPlayground(page);
  await setEditorText(page, pod("  # erased later\n"));
  await button(page, "Apply").click();
  await expect(exchanges(page)).toContainText(["pod/app created"]);
  await setEditorText(page, pod(""));
  await button(page, "Share").click();
  const plain = await sharedLink(page).inputValue();
  await page.getByLabel("Include the history").check();
  await dialog(page).getByText("An earlier text of pod.yaml").click();
  await expect(dialog(page).getByText("# erased later")).toBeVisible();
  const withHistory = await sharedLink(page).inputValue();

  await page.goto(withHistory);
  await expect(notice(page, "came from a link")).toBeVisible();
  await expect(button(page, "Undo")).toBeEnabled();
  await page.goto(plain);
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(await run(page, "kubectl get pods")).toContainText(/app +1\/1 +Running/);
});

test("markup in a link's names, labels, files and commands shows as text", async ({ page }) => {
  const markup = "<img src=x onerror=document.title='ran'>";
  const node = (metadata: object) => JSON.stringify({ apiVersion: "v1", kind: "Node", metadata });
  const actions = [{ command: `kubectl label node one "a=${markup}"` }];
  await page.goto(`./#${linkTo(JSON.stringify({ start: node({ name: "one" }), files: { [markup]: markup }, actions }))}`);
  await expect(terminal(page)).toContainText(markup);
  await expect(fileTabs(page)).toHaveText([markup]);
  await expect(main(page).locator("img[src=x]")).toHaveCount(0);

  await go(page, linkTo(JSON.stringify({ start: node({ name: markup, labels: { a: markup } }), files: {}, actions: [] })));
  await expect(main(page)).toContainText(markup);
  await expect(main(page).locator("img[src=x]")).toHaveCount(0);
});

test("the Share dialog names an exercise, a list or a chapter", async ({ page, site }) => {
  await page.goto("./#/exercise/ssd-only");
  await button(page, "Share").click();
  await expect(sharedLink(page)).toHaveValue(`${site}?lang=en#/exercise/ssd-only`);
  await expect(snippet(page, "Embed in a page")).toHaveValue(
    `<script src="${site}embed.js" defer></script>\n<podplace-exercise exercise="ssd-only" lang="en"></podplace-exercise>`,
  );
  expect(await snippet(page, "Embed where scripts are stripped").inputValue()).toContain(`src="${site}?embed&amp;lang=en#/exercise/ssd-only"`);

  await page.getByText(/exercises? chosen$/).click();
  await dialog(page).getByRole("group").getByRole("group").last().getByRole("checkbox").last().check();
  await expect(sharedLink(page)).toHaveValue(/\?lang=en&exercises=ssd-only,[\w-]+$/);
  await page.getByLabel("The whole course").check();
  await page.getByLabel("The whole course").uncheck();
  const chapter = dialog(page).getByRole("group").getByRole("group").nth(1);
  await chapter.getByRole("checkbox").first().check();
  const size = (await chapter.getByRole("checkbox").count()) - 1;
  await expect(sharedLink(page)).toHaveValue(/&chapter=[\w-]+$/);
  await page.goto(await sharedLink(page).inputValue());
  await expect(trail(page).getByText(`1 / ${size}`, { exact: true })).toBeVisible();
});

test("a scenario too large for a link travels as a file", async ({ page }) => {
  await page.goto("./");
  await setEditorText(page, `# large\n# ${"x".repeat(1 << 20)}`);
  await button(page, "Share").click();
  await expect(notice(page, "too large for a link")).toBeVisible();
  const saved = await downloaded(button(dialog(page), "Save as a file"), "podplace-scenario.json");
  await page.keyboard.press("Escape");
  await setEditorText(page, "# since");

  await drop(page, "podplace-scenario.json", saved);
  await confirmImport(page).click();
  await expect(editor(page)).toContainText("xxx");
  await editor(page).press("ControlOrMeta+Home");
  await expect(editor(page)).toContainText("# large");
});

test("pasted nodes are previewed, taken and given back, with no request made", async ({ page }) => {
  await openPlayground(page);
  await editCell(page, "node3", "zone", "south");
  await button(page, "Import").click();
  const requests: string[] = [];
  page.on("request", (request) => void requests.push(request.url()));
  await expect(dialog(page)).toContainText("Nothing leaves your browser");
  await importBox(page).fill("what is this");
  await expect(dialog(page).getByRole("status")).toContainText("This was not recognised");
  await expect(confirmImport(page)).toBeDisabled();

  await importBox(page).fill(SHOW_LABELS);
  await expect(page.getByRole("region", { name: "Understood" }).getByRole("term")).toHaveText(["alpha", "beta"]);
  await expect(page.getByRole("region", { name: "Assumed" })).toContainText(/taint/i);
  await confirmImport(page).click();
  await expect(nodeNames(page)).toHaveText(["alpha", "beta"]);
  await expect(editor(page)).toHaveText("");
  await button(page, "Bring it back").click();
  await expect(destination(page)).toHaveText("node4");
  await expect(button(page, /^Versions/)).toBeFocused();
  await expect(cell(page, "node3", "zone")).toHaveText("south");
  expect(requests).toEqual([]);
});

test("a file as PowerShell saves it imports, and each export imports again", async ({ page }) => {
  await page.goto("./");
  await button(page, "Import").click();
  const utf16 = Buffer.from(`\ufeff${SHOW_LABELS.replaceAll("\n", "\r\n")}`, "utf16le");
  await filePicker(page, "Choose files").setInputFiles(file("nodes.txt", utf16));
  await confirmImport(page).click();
  await expect(nodeNames(page)).toHaveCount(2);

  await button(page, "Export").click();
  const exports = new Map<string, string>();
  for (const [label, name] of [["CSV", "podplace-nodes.csv"], ["Snapshot", "podplace-snapshot.yaml"], ["Scenario", "podplace-scenario.json"]]) {
    exports.set(name, await downloaded(button(dialog(page), label), name));
  }
  await page.keyboard.press("Escape");
  for (const [name, text] of exports) {
    await editCell(page, "beta", "zone", "north");
    await drop(page, name, text);
    await confirmImport(page).click();
    await expect(cell(page, "beta", "zone")).toContainText("west");
  }
});

test("without nodes, running pods join the cluster and a manifest goes to the editor", async ({ page }) => {
  await openPlayground(page);
  await expect(destination(page)).toHaveText("node4");
  await drop(page, "pods.yaml", pod("  nodeName: node2").replace("name: app", "name: resident"));
  await confirmImport(page).click();
  await expect(await run(page, "kubectl get pod resident -o wide")).toContainText("node2");

  await drop(page, "mine.yaml", pod("  # keep this comment"));
  await confirmImport(page).click();
  await expect(await run(page, "cat imported-1.yaml")).toContainText("keep this comment");
  await expect(nodeNames(page)).toHaveCount(4);
});
